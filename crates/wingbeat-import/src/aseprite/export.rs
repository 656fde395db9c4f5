//! Reads what File > Export Sprite Sheet writes.

use super::{slices, sources, tags};
use crate::import::{Notes, at_most};
use crate::json::{Whole, YES};
use crate::names::stem_and_number;
use crate::sheet::json::{Export, Frame, Meta, Size, named};
use crate::sheet::{DEFAULT_MS, Sheet};
use crate::{limits, paths};
use std::collections::HashMap;

pub fn read(export: Export, stem: &str) -> Result<Sheet, String> {
    let meta = export.meta.unwrap_or_default();
    if export.frames.0.is_empty() {
        return Err("the sheet has no frames".into());
    }
    at_most("the sheet", export.frames.0.len(), "frames", limits::FRAMES)?;
    at_most("the sheet", meta.frame_tags.len(), "tags", limits::CLIPS)?;
    let mut notes = Vec::new();
    let image = paths::image(meta.image.as_deref(), stem, &mut notes);
    let mut frames: Vec<Frame> = named(&export.frames).into_iter().map(unpadded).collect();
    if frames.iter().any(|frame| frame.duration.is_none()) {
        notes.push(format!("frames with no duration last {DEFAULT_MS} ms"));
    }
    if export.animations.is_some_and(|animations| !animations.0.is_empty()) {
        notes.push("`animations` is left out, since the sheet has tags".into());
    }
    let has_keys = export.frames.0[0].0.is_some();
    notes.extend(restore_order(&mut frames, has_keys));

    let (size, pivot) = (meta.size.map(Size::pair), slices::pivot(&meta.slices));
    let place = |(index, frame): (usize, &Frame)| {
        let placed = frame.placed(format!("frame-{index}"), pivot.unwrap_or(frame.origin()));
        placed.check_inside(&index.to_string(), size).map(|()| placed)
    };
    let placed = frames.iter().enumerate().map(place).collect::<Result<_, _>>()?;
    let sources = sources::split(&frames, &meta.frame_tags, &mut notes);
    let listed: Vec<&str> = meta.layers.iter().map(|layer| &*layer.name).collect();
    let (clips, layers) = tags::clips(&frames, &sources, &listed, &mut notes)?;

    let mut dropped = left_out(&meta, layers.len() > 1);
    let mut slices = slices::read(&meta.slices, pivot.unwrap_or(frames[0].origin()), &mut dropped)?;
    if sources.len() > 1 {
        for slice in slices.drain(..) {
            dropped.about(
                &slice.name,
                "slices are left out, as the sheet does not say whose they are",
            );
        }
    }
    notes.extend(dropped.finish());
    let more_images = Vec::new();
    Ok(Sheet { image, size, clips, notes, more_images, frames: placed, layers, slices })
}

/// Inner Padding makes `frame` larger than the art, by the same margin on every side.
fn unpadded(mut frame: Frame) -> Frame {
    let Some(art) = frame.sprite_source_size.filter(|_| frame.rotated != YES) else { return frame };
    let rect = &mut frame.frame;
    let margin = (f64::from(rect.w.0) - art.w.0) / 2.0;
    let is_even = margin.fract() == 0.0 && f64::from(rect.h.0) - art.h.0 == 2.0 * margin;
    if margin > 0.0 && is_even && art.w.0 > 0.0 && art.h.0 > 0.0 {
        let inside = |edge: Whole| Whole(edge.0.saturating_add(margin as u32));
        (rect.x, rect.y) = (inside(rect.x), inside(rect.y));
        (rect.w, rect.h) = (Whole(art.w.0 as u32), Whole(art.h.0 as u32));
    }
    frame
}

/// Aseprite numbers frames upwards, but tools that rewrite JSON may sort an object's keys, which
/// puts `10` before `2`. Returns a note if the frames were out of order.
fn restore_order(frames: &mut [Frame], has_keys: bool) -> Option<String> {
    let (mut stems, mut latest, mut note) = (HashMap::new(), HashMap::new(), None);
    let mut places = Vec::new();
    for frame in frames.iter() {
        let (stem, number) = stem_and_number(&frame.filename);
        let count = stems.len();
        places.push((*stems.entry(stem).or_insert(count), number));
        if let Some((before, name)) = latest.insert(stem, (number, &*frame.filename))
            && number.is_some_and(|number| Some(number) < before)
        {
            note.get_or_insert_with(|| format!("`{name}` comes before `{}`", frame.filename.0));
        }
    }
    let note = note?;
    let mut sorted: Vec<_> = places.into_iter().zip(frames.to_vec()).collect();
    sorted.sort_by_key(|(place, _)| *place);
    if !has_keys || sorted.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return Some(format!(
            "{note}, and frames play in file order: if a tool has sorted them, export again"
        ));
    }
    // The files, layers or tags are out of order too. Most sheets lay them out as they should go.
    let mut runs: Vec<_> = sorted.chunk_by(|a, b| a.0.0 == b.0.0).collect();
    runs.sort_by_key(|run| (run[0].1.frame.y.0, run[0].1.frame.x.0));
    let sorted = runs.concat();
    frames.iter_mut().zip(sorted).for_each(|(frame, (_, sorted))| *frame = sorted);
    Some(format!("{note}, so the frames are put back in the order of their numbers"))
}

fn left_out(meta: &Meta, is_split: bool) -> Notes {
    let mut notes = Notes::default();
    for layer in meta.layers.iter() {
        if is_split && layer.blend_mode.as_deref().is_some_and(|mode| mode != "normal") {
            notes.about(&layer.name, "the blend modes of split layers are left out");
        }
        if layer.data.is_some() || layer.cels.iter().any(|cel| cel.data.is_some()) {
            notes.about(&layer.name, "the user data of layers and their cels is left out");
        }
    }
    notes
}
