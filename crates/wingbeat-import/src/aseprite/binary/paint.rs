//! Flattens each frame's cels as Aseprite's export does.

use super::blend::{Rgba, multiply, over};
use super::document::{Document, Layer, damaged};
use super::pixels::Unpacker;
use crate::limits;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};

/// A cel that shows, with its link followed.
struct Shown<'a> {
    cel: &'a CelChunk<'a>,
    layer: &'a Layer,
}

/// Hands over each frame's whole canvas in turn.
pub fn frames(
    document: &Document,
    mut take: impl FnMut(&[Rgba]) -> Result<(), String>,
) -> Result<(), String> {
    let mut unpacker = Unpacker::new(document)?;
    let area = usize::from(document.header.width) * usize::from(document.header.height);
    let frames = (0..document.frames.len()).map(|frame| shown(document, frame));
    let frames: Vec<Vec<Shown>> = frames.collect::<Result<_, _>>()?;
    let mut work = area as u64 * frames.len() as u64;
    for Shown { cel, layer } in frames.iter().flatten() {
        let (width, height) = unpacker.size(&cel.content, layer)?;
        work += u64::from(width) * u64::from(height);
    }
    if work > limits::PAINTED_PIXELS {
        let limit = limits::PAINTED_PIXELS;
        return Err(format!("the frames and cels have {work} pixels: the limit is {limit}"));
    }
    let mut canvas = vec![[0; 4]; area];
    for (frame, cels) in document.frames.iter().zip(&frames) {
        unpacker.change_palette(&frame.palettes);
        canvas.fill([0; 4]);
        for shown in cels {
            lay(shown, &unpacker, &mut canvas, document.header.width.into())?;
        }
        take(&canvas)?;
    }
    Ok(())
}

/// From back to front.
fn shown<'a>(document: &'a Document, frame: usize) -> Result<Vec<Shown<'a>>, String> {
    let mut cels: Vec<&CelChunk> = document.frames[frame].cels.iter().collect();
    cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
    let mut shown = Vec::new();
    for cel in cels {
        let layer = document.layers.get(usize::from(cel.layer_index));
        let layer = layer.ok_or_else(|| damaged("a cel has no layer"))?;
        let original = match cel.content {
            CelContent::LinkedCel { frame_position } => {
                document.frames.get(usize::from(frame_position)).and_then(|frame| {
                    let place =
                        frame.cels.binary_search_by_key(&cel.layer_index, |it| it.layer_index);
                    frame.cels.get(place.ok()?)
                })
            }
            _ => Some(cel),
        };
        let cel = original.ok_or_else(|| damaged("a cel is linked to nothing"))?;
        if layer.is_shown {
            shown.push(Shown { cel, layer });
        }
    }
    Ok(shown)
}

/// Whatever lies off the canvas is cut away.
fn lay(
    &Shown { cel, layer }: &Shown,
    unpacker: &Unpacker,
    canvas: &mut [Rgba],
    width: usize,
) -> Result<(), String> {
    let (cel_width, cel_height) = unpacker.size(&cel.content, layer)?;
    if cel_width.min(cel_height) == 0 {
        return Ok(());
    }
    let (pixels, opacity) =
        (unpacker.cel(&cel.content, layer)?, multiply(layer.opacity, cel.opacity));
    let ahead = |by: i32| by.max(0) as usize;
    let (x, y) = (i32::from(cel.x), i32::from(cel.y));
    let rows = pixels.chunks(cel_width.into()).skip(ahead(-y));
    for (under, row) in canvas.chunks_mut(width).skip(ahead(y)).zip(rows) {
        for (back, &front) in under.iter_mut().skip(ahead(x)).zip(row.iter().skip(ahead(-x))) {
            if front[3] > 0 {
                *back = over(*back, front, opacity, layer.blend_mode);
            }
        }
    }
    Ok(())
}
