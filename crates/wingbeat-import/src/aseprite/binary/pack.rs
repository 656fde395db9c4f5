//! Trims frames, drops repeats, and lays the rest out in rows on PNG pages.

use super::blend::Rgba;
use crate::limits;
use std::cmp::Reverse;
use std::collections::HashMap;

/// What every phone's GPU takes. A larger frame makes its page larger.
const PAGE_SIDE: u32 = 4096;
/// Keeps a neighbour from bleeding in when a frame is smoothed.
const GAP: u32 = 1;

#[derive(Default)]
pub struct Packer {
    /// The different pictures, each with its number.
    cuttings: HashMap<Cutting, usize>,
    pixels: u64,
    /// For each frame, its cutting and where on the canvas that lay.
    frames: Vec<(usize, [u32; 2])>,
}

#[derive(Default, PartialEq, Eq, Hash)]
struct Cutting {
    size: [u32; 2],
    pixels: Vec<Rgba>,
}

#[derive(Clone, Copy, Default)]
pub struct Placed {
    pub page: usize,
    pub at: [u32; 2],
    pub size: [u32; 2],
    /// How much was cut from the canvas's left and top.
    pub trim: [u32; 2],
}

pub struct Pages {
    pub pngs: Vec<Vec<u8>>,
    pub first_size: [u32; 2],
    pub frames: Vec<Placed>,
}

impl Packer {
    pub fn add(&mut self, canvas: &[Rgba], width: usize) -> Result<(), String> {
        let (cutting, trim) = trimmed(canvas, width).unwrap_or_default();
        let (pixels, next) = (cutting.pixels.len() as u64, self.cuttings.len());
        let number = *self.cuttings.entry(cutting).or_insert(next);
        self.pixels += if number == next { pixels } else { 0 };
        self.frames.push((number, trim));
        if self.pixels > limits::PACKED_PIXELS {
            return Err(format!("the frames, trimmed, have over {} pixels", limits::PACKED_PIXELS));
        }
        Ok(())
    }

    pub fn pack(self) -> Result<Pages, String> {
        let mut cuttings: Vec<_> = self.cuttings.into_iter().collect();
        cuttings.sort_by_key(|(cutting, number)| (Reverse(cutting.size[1]), *number));
        let area = |size: [u32; 2]| u64::from(size[0] + GAP) * u64::from(size[1] + GAP);
        let area: u64 = cuttings.iter().map(|(cutting, _)| area(cutting.size)).sum();
        let widest = cuttings.iter().map(|(cutting, _)| cutting.size[0]).max().unwrap_or(0);
        let width = (area.isqrt() as u32 * 5 / 4).min(PAGE_SIDE).max(widest);

        let (mut places, mut sizes) = (vec![Placed::default(); cuttings.len()], vec![[1, 1]]);
        let (mut x, mut y, mut next_row) = (0, 0, 0);
        for &(Cutting { size, .. }, number) in cuttings.iter().filter(|it| !it.0.pixels.is_empty())
        {
            if x + size[0] > width {
                (x, y) = (0, next_row);
            }
            if y > 0 && y + size[1] > PAGE_SIDE {
                sizes.push([1, 1]);
                (x, y, next_row) = (0, 0, 0);
            }
            let page = sizes.len() - 1;
            places[number] = Placed { page, at: [x, y], size, trim: [0, 0] };
            sizes[page] = [sizes[page][0].max(x + size[0]), sizes[page][1].max(y + size[1])];
            (x, next_row) = (x + size[0] + GAP, next_row.max(y + size[1] + GAP));
        }
        let png = |(page, &size): (usize, &[u32; 2])| {
            let placed = cuttings
                .iter()
                .map(|(cutting, number)| (cutting, places[*number].page, places[*number].at));
            let own = placed.filter(|it| it.1 == page).map(|(cutting, _, at)| (cutting, at));
            encode(size, own).map_err(|error| format!("the picture cannot be written: {error}"))
        };
        Ok(Pages {
            pngs: sizes.iter().enumerate().map(png).collect::<Result<_, _>>()?,
            first_size: sizes[0],
            frames: self.frames.iter().map(|&(at, trim)| Placed { trim, ..places[at] }).collect(),
        })
    }
}

/// `None` if nothing shows.
fn trimmed(canvas: &[Rgba], width: usize) -> Option<(Cutting, [u32; 2])> {
    let shows = |pixel: &Rgba| pixel[3] > 0;
    let top = canvas.iter().position(shows)? / width;
    let bottom = canvas.iter().rposition(shows)? / width + 1;
    let rows = || canvas[top * width..bottom * width].chunks(width);
    let left = rows().filter_map(|row| row.iter().position(shows)).min()?;
    let right = rows().filter_map(|row| row.iter().rposition(shows)).max()? + 1;
    let pixels = rows().map(|row| &row[left..right]).collect::<Vec<_>>().concat();
    let size = [right - left, bottom - top].map(|side| side as u32);
    Some((Cutting { size, pixels }, [left as u32, top as u32]))
}

fn encode<'a>(
    [width, height]: [u32; 2],
    cuttings: impl Iterator<Item = (&'a Cutting, [u32; 2])>,
) -> Result<Vec<u8>, png::EncodingError> {
    /// Above this many pixels, packing well would take seconds.
    const SMALL: usize = 1 << 20;
    let mut page = vec![[0; 4]; width as usize * height as usize];
    for (cutting, [left, top]) in cuttings {
        for (y, row) in (top..).zip(cutting.pixels.chunks(cutting.size[0].max(1) as usize)) {
            page[(y * width + left) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    if page.len() > SMALL {
        encoder.set_compression(png::Compression::Fast);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(page.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
