//! Finds the `.aseprite` files that went into one sheet, and which tags are whose.
//!
//! The export lists each file's frames and then each file's tags, which count from 0 in their own
//! file. Nothing but the frames' names and the tags' numbers says where a file ends.

use super::timeline::{is_named_after, title};
use crate::import::list;
use crate::names::{JOINTS, stem_and_number};
use crate::sheet::json::{Frame, Tag};
use std::collections::HashMap;
use std::ops::Range;

/// More titles than this are taken for a naming scheme that only looks like files.
const MAX_SOURCES: usize = 1024;

pub struct Source<'a> {
    pub title: &'a str,
    /// Its places in the export's list.
    pub frames: Range<usize>,
    pub tags: &'a [Tag],
}

pub fn split<'a>(frames: &'a [Frame], tags: &'a [Tag], notes: &mut Vec<String>) -> Vec<Source<'a>> {
    let whole = vec![Source { title: "", frames: 0..frames.len(), tags }];
    let mut sources = by_title(frames, tags);
    let has_default_names = frames
        .iter()
        .all(|frame| frame.filename.ends_with(".aseprite") || frame.filename.ends_with(".ase"));
    let starts_again = tags.windows(2).any(|pair| pair[1].from.0 <= pair[0].from.0);
    if !(2..=MAX_SOURCES).contains(&sources.len()) || !(has_default_names || starts_again) {
        return whole;
    }
    let Some(owners) = owners(tags, &sources, frames) else {
        if has_default_names {
            let titles = list(sources.iter().map(|source| source.title));
            notes.push(format!(
                "the tags do not fit the files {titles} in that order, so they count from the sheet's \
                 first frame: if clips look wrong, export each file by itself"
            ));
        }
        return whole;
    };
    for (index, source) in sources.iter_mut().enumerate() {
        let before = |index: usize| owners.partition_point(|&owner| owner < index);
        source.tags = &tags[before(index)..before(index + 1)];
    }
    let holdings = sources.iter().filter(|source| !source.tags.is_empty()).map(|source| {
        format!("{} with {}", list([source.title]), list(source.tags.iter().map(|tag| &*tag.name)))
    });
    let holdings: Vec<String> = holdings.collect();
    notes.push(match holdings.is_empty() {
        true => format!("the sheet holds {} files, and each becomes a clip", sources.len()),
        false => format!("the sheet is read as several files: {}", holdings.join("; ")),
    });
    sources
}

/// Runs of frames whose names differ only in their tag, layer and number.
fn by_title<'a>(frames: &'a [Frame], tags: &'a [Tag]) -> Vec<Source<'a>> {
    let mut titles = HashMap::new();
    let mut sources: Vec<Source> = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let title = *titles
            .entry(title(&frame.filename))
            .or_insert_with(|| without_tag(&frame.filename, tags));
        match sources.last_mut() {
            Some(source) if source.title == title => source.frames.end = index + 1,
            _ => sources.push(Source { title, frames: index..index + 1, tags: &[] }),
        }
    }
    sources
}

fn without_tag<'a>(name: &'a str, tags: &[Tag]) -> &'a str {
    let title = title(name);
    // In Aseprite's own scheme a tag comes after `#`, so `walk 0.aseprite` is of a file `walk`.
    if name.ends_with(".aseprite") || name.ends_with(".ase") {
        return title;
    }
    let named = tags.iter().filter(|tag| is_named_after(title, &tag.name));
    match named.map(|tag| tag.name.len()).max() {
        // `--tagname-format {title}_{tag}` puts the title in the tag's name.
        Some(length) if length == title.len() => title.rsplit_once(JOINTS).map_or("", |it| it.0),
        Some(length) => title[..title.len() - length].trim_end_matches(JOINTS),
        None => title.trim_end_matches(JOINTS),
    }
}

/// The likeliest file for each tag. Files keep their order, and each file's tags are sorted.
fn owners(tags: &[Tag], sources: &[Source], frames: &[Frame]) -> Option<Vec<usize>> {
    let lengths: Vec<usize> = sources.iter().map(|it| length(&frames[it.frames.clone()])).collect();
    let first_name = |source: &Source| stem_and_number(&frames[source.frames.start].filename).0;
    let first_names: Vec<&str> = sources.iter().map(first_name).collect();
    // For each tag and each file: the best score with the tag there, and the file of the tag before.
    let mut table: Vec<Vec<Option<(i32, usize)>>> = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        let mut row = Vec::new();
        let mut best_earlier = (index == 0).then_some((0, 0));
        for (place, source) in sources.iter().enumerate() {
            let previous = table.last().and_then(|row| row[place]).map(|(score, _)| score);
            let opens =
                best_earlier.map(|(score, from)| (score + i32::from(tag.from.0 == 0), from));
            let follows =
                previous.and_then(|score| Some((score + fit(&tags[index - 1], tag)?, place)));
            let (to, length) = (tag.to.0 as usize, lengths[place]);
            let is_named = !source.title.is_empty() && tag.name.starts_with(source.title)
                || is_named_after(first_names[place], &tag.name);
            let bonus = i32::from(to == length - 1) + 4 * i32::from(is_named);
            let best = opens.max(follows).filter(|_| to < length);
            row.push(best.map(|(score, from)| (score + bonus, from)));
            if previous > best_earlier.map(|(score, _)| score) {
                best_earlier = previous.map(|score| (score, place));
            }
        }
        table.push(row);
    }
    let Some(last) = table.last() else { return Some(Vec::new()) };
    let mut place = (0..sources.len()).rev().max_by_key(|&place| last[place].map(|it| it.0))?;
    let mut owners = Vec::new();
    for row in table.iter().rev() {
        owners.push(place);
        place = row[place]?.1;
    }
    owners.reverse();
    Some(owners)
}

/// How well a tag follows another in one file, if it can. Most tags do not overlap.
fn fit(before: &Tag, tag: &Tag) -> Option<i32> {
    (tag.from.0 >= before.from.0).then_some(if tag.from.0 > before.to.0 { 2 } else { -1 })
}

/// How long a file's timeline may be. Split Tags numbers the frames anew in each tag.
fn length(frames: &[Frame]) -> usize {
    let numbers = frames.iter().filter_map(|frame| stem_and_number(&frame.filename).1);
    let numbered = numbers.max().map_or(0, |last| last.min(u64::from(u16::MAX)) as usize + 1);
    let is_layered = frames.iter().all(|frame| frame.filename.contains(" ("));
    let is_tagged = frames.iter().any(|frame| frame.filename.contains(" #"));
    let from_zero = frames.iter().any(|frame| stem_and_number(&frame.filename).1 == Some(0));
    match () {
        () if is_layered && !is_tagged && numbered > 0 => numbered,
        () if from_zero => numbered.max(frames.len()),
        () => frames.len(),
    }
}
