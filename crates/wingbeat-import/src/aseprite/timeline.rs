//! Puts an export's flat list of frames back on Aseprite's timeline.
//!
//! "Split Layers", "Split Tags" and "Ignore Empty" each reorder or thin that list, while tags go
//! on counting the timeline's frames. Only the frames' names tell what was done.

use crate::names::{JOINTS, stem_and_number, without_extension};
use crate::sheet::json::{Frame, Tag};
use std::collections::BTreeMap;

/// One frame of the timeline: for each layer, its place in the export's list.
pub type Column = Vec<Option<usize>>;

/// More layers than this are taken for a naming scheme that only looks like layers.
const MAX_LAYERS: usize = 64;

pub struct Timeline<'a> {
    frames: &'a [Frame],
    /// One unnamed layer, unless the export was split.
    pub layers: Vec<&'a str>,
    layer_of: Vec<usize>,
    /// The frames' names without their numbers.
    stems: Vec<&'a str>,
}

impl<'a> Timeline<'a> {
    /// `last_tagged` is the highest frame number that any tag names.
    pub fn new(frames: &'a [Frame], listed_layers: &[&'a str], last_tagged: usize) -> Self {
        let split = Self::split_by(frames, bracketed).into_iter();
        let listed = |name: &'a str| {
            let named = listed_layers.iter().take(MAX_LAYERS).filter(|layer| name.contains(*layer));
            named.max_by_key(|layer| layer.len()).copied()
        };
        let split =
            split.chain(Self::split_by(frames, listed)).find(|it| it.is_plausible(last_tagged));
        match split {
            Some(timeline) => timeline.stacked_as(listed_layers),
            None => {
                Self { layers: vec![""], layer_of: vec![0; frames.len()], ..Self::bare(frames) }
            }
        }
    }

    fn bare(frames: &'a [Frame]) -> Self {
        let stems = frames.iter().map(|frame| stem(&frame.filename)).collect();
        Self { frames, layers: Vec::new(), layer_of: Vec::new(), stems }
    }

    /// The list of layers keeps their order, even where a tool has sorted the frames by name.
    fn stacked_as(mut self, listed: &[&str]) -> Self {
        let height = |layer: &&str| listed.iter().position(|other| other == layer);
        if self.layers.iter().all(|layer| height(layer).is_some()) {
            let old = self.layers.clone();
            self.layers.sort_by_cached_key(height);
            for layer in &mut self.layer_of {
                *layer = self.layers.iter().position(|name| *name == old[*layer]).unwrap_or(0);
            }
        }
        self
    }

    /// Every frame, by its number on the timeline.
    pub fn columns(&self, last_tagged: usize) -> BTreeMap<usize, Column> {
        let all: Vec<usize> = (0..self.frames.len()).collect();
        let by_order = self.by_order(&all);
        let thinned =
            by_order.len() <= last_tagged || by_order.values().flatten().any(Option::is_none);
        thinned.then(|| self.by_number(&all)).flatten().unwrap_or(by_order)
    }

    /// The frames that are named after a tag, and whether that is certain. It is where "Split Tags"
    /// named them, as in `hero #walk 0.aseprite`; `hero_walk_0` could be of a file `hero_walk`.
    pub fn named_after(&self, tag: &str) -> (Vec<Column>, bool) {
        let suffix = format!(" #{tag}");
        let matching = |is_named: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..self.frames.len()).filter(|&index| is_named(self.stems[index])).collect()
        };
        let mut chosen = matching(&|stem| stem.ends_with(&suffix));
        let is_certain = !chosen.is_empty();
        if !is_certain {
            chosen = matching(&|stem| is_named_after(stem, tag));
        }
        let columns = self.by_number(&chosen).unwrap_or_else(|| self.by_order(&chosen));
        (columns.into_values().collect(), is_certain)
    }

    /// Whether every frame is named after one of these tags.
    pub fn is_split_by(&self, tags: &[Tag]) -> bool {
        let is_named = |stem: &str| tags.iter().any(|tag| is_named_after(stem, &tag.name));
        self.stems.chunk_by(PartialEq::eq).all(|run| is_named(run[0]))
    }

    fn split_by(frames: &'a [Frame], layer: impl Fn(&'a str) -> Option<&'a str>) -> Option<Self> {
        let mut timeline = Self::bare(frames);
        for frame in frames {
            let name = layer(&frame.filename)?;
            let known = timeline.layers.iter().position(|&other| other == name);
            timeline.layer_of.push(known.unwrap_or(timeline.layers.len()));
            if known.is_none() {
                timeline.layers.push(name);
            }
            if timeline.layers.len() > MAX_LAYERS {
                return None;
            }
        }
        (timeline.layers.len() > 1).then_some(timeline)
    }

    /// Real layers reach as far as the tags do, and agree on how long each frame lasts.
    fn is_plausible(&self, last_tagged: usize) -> bool {
        let columns = self.columns(last_tagged);
        let agrees = |column: &Column| {
            let mut times =
                column.iter().flatten().map(|&at| self.frames[at].duration.map(|ms| ms.0));
            times.next().is_some_and(|first| times.all(|time| time == first))
        };
        columns.keys().last().is_some_and(|&last| last >= last_tagged)
            && columns.values().all(agrees)
    }

    fn by_order(&self, chosen: &[usize]) -> BTreeMap<usize, Column> {
        let mut counts = vec![0; self.layers.len()];
        let mut columns = BTreeMap::new();
        for &index in chosen {
            let layer = self.layer_of[index];
            self.cell(&mut columns, counts[layer], layer).replace(index);
            counts[layer] += 1;
        }
        columns
    }

    /// `None` unless every name ends in a number that its layer uses once.
    fn by_number(&self, chosen: &[usize]) -> Option<BTreeMap<usize, Column>> {
        let mut columns = BTreeMap::new();
        for &index in chosen {
            let (_, number) = title_and_number(&self.frames[index].filename);
            if self.cell(&mut columns, number?, self.layer_of[index]).replace(index).is_some() {
                return None;
            }
        }
        Some(columns)
    }

    fn cell<'c>(
        &self,
        columns: &'c mut BTreeMap<usize, Column>,
        number: usize,
        layer: usize,
    ) -> &'c mut Option<usize> {
        &mut columns.entry(number).or_insert_with(|| vec![None; self.layers.len()])[layer]
    }

    /// Whether the frames' names skip numbers, as they do when empty frames were left out.
    pub fn has_gaps(&self) -> bool {
        let all: Vec<usize> = (0..self.frames.len()).collect();
        self.by_number(&all).is_some_and(|columns| {
            columns.keys().zip(columns.keys().skip(1)).any(|(number, next)| next - number > 1)
        })
    }
}

/// The layer in `hero (Arm) 3.aseprite`. In `hero (2).png` the brackets hold a copy's number.
fn bracketed(name: &str) -> Option<&str> {
    let (before, _) = name.rsplit_once(')')?;
    let (_, layer) = before.rsplit_once(" (")?;
    layer.parse::<u32>().is_err().then_some(layer)
}

/// Splits Aseprite's default name for a frame, `hero 3.aseprite`.
fn title_and_number(name: &str) -> (&str, Option<usize>) {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    match stem.rsplit_once(' ').and_then(|(title, number)| Some((title, number.parse().ok()?))) {
        Some((title, number)) => (title, Some(number)),
        None => (stem, None),
    }
}

/// A frame's name without its number. In `hero #hit2.aseprite` the figure is part of the tag.
fn stem(name: &str) -> &str {
    match title_and_number(name) {
        (title, Some(_)) => title,
        _ if name.ends_with(".aseprite") || name.ends_with(".ase") => without_extension(name),
        _ => stem_and_number(name).0,
    }
}

/// The file's part of a frame's name: `hero` in `hero (Arm) #walk 3.aseprite`.
pub fn title(name: &str) -> &str {
    let stem = stem(name);
    let stem = stem.split_once(" #").map_or(stem, |(title, _)| title);
    stem.split_once(" (").filter(|_| bracketed(stem).is_some()).map_or(stem, |(title, _)| title)
}

/// Whether a frame's name, without its number, ends in a tag's as a word of its own.
pub fn is_named_after(stem: &str, tag: &str) -> bool {
    let before = stem.strip_suffix(tag).filter(|_| !tag.is_empty());
    before.is_some_and(|before| before.is_empty() || before.ends_with(JOINTS))
}
