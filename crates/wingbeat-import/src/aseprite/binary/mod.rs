//! Reads Aseprite's own files, and packs their frames into pictures.

mod blend;
mod document;
mod pack;
mod paint;
mod pixels;

use super::slices;
use super::tags::Clips;
use crate::import::{Notes, Picture};
use crate::sheet::{Frame, Sheet, Step};
use document::Document;

/// `stem` is the file's name without its extension.
pub fn read(bytes: &[u8], stem: &str) -> Result<(Sheet, Vec<Picture>), String> {
    let mut dropped = Notes::default();
    let document = Document::parse(bytes, &mut dropped)?;
    let mut packer = pack::Packer::default();
    paint::frames(&document, |canvas| packer.add(canvas, document.header.width.into()))?;
    let pages = packer.pack()?;
    // Not `hero.png`, which is likely to be the artist's own export.
    let name = |page: usize| match page {
        0 => format!("{stem}.packed.png"),
        _ => format!("{stem}.packed-{}.png", page + 1),
    };

    let whole = [document.header.width, document.header.height].map(f64::from);
    let origin = slices::pivot(&document.slices).unwrap_or(whole.map(|side| side / 2.0));
    let frame = |(index, placed): (usize, &pack::Placed)| Frame {
        name: format!("frame-{index}"),
        page: placed.page,
        at: placed.at,
        size: placed.size,
        rotated: false,
        pivot: [0, 1].map(|axis| origin[axis] - f64::from(placed.trim[axis])),
        whole,
        scale: 1.0,
    };
    let mut notes = Vec::new();
    let sheet = Sheet {
        image: name(0),
        more_images: (1..pages.pngs.len()).map(name).collect(),
        size: Some(pages.first_size),
        clips: clips(&document)?.finish(&mut notes),
        frames: pages.frames.iter().enumerate().map(frame).collect(),
        layers: vec![String::new()],
        slices: slices::read(&document.slices, origin, &mut dropped)?,
        notes: [notes, document.notes, dropped.finish()].concat(),
    };
    let pictures = (0..).zip(pages.pngs).map(|(page, png)| Picture { name: name(page), png });
    Ok((sheet, pictures.collect()))
}

fn clips(document: &Document) -> Result<Clips, String> {
    let last = document.frames.len() - 1;
    let step =
        |number: usize| Step { frames: vec![(0, number)], ms: document.frames[number].ms, number };
    let mut clips = Clips::default();
    if document.tags.is_empty() {
        clips.add_untagged("default", (0..=last).map(step).collect());
    }
    for tag in &document.tags {
        let (from, to) = (tag.from.0 as usize, tag.to.0 as usize);
        if from > last {
            return Err(format!("tag `{}` starts after the last frame", tag.name.0));
        }
        // Aseprite lets a tag reach past the end, and stops it there.
        clips.add(tag, (from..=to.min(last)).map(step).collect())?;
    }
    Ok(clips)
}
