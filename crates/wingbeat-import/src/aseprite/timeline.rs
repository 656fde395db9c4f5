//! Puts an export's flat list of frames back on Aseprite's timeline.
//!
//! "Split Layers", "Split Tags" and "Ignore Empty" each reorder or thin that list, while tags go
//! on counting the timeline's frames. Only the frames' names tell what was done.

use super::json::Frame;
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
}

impl<'a> Timeline<'a> {
    /// `last_tagged` is the highest frame number that any tag names.
    pub fn new(frames: &'a [Frame], listed_layers: &[&'a str], last_tagged: usize) -> Self {
        let split = Self::split_by(frames, bracketed).into_iter();
        let listed = |name: &'a str| {
            let named = listed_layers.iter().take(MAX_LAYERS).filter(|layer| name.contains(*layer));
            named.max_by_key(|layer| layer.len()).copied()
        };
        split
            .chain(Self::split_by(frames, listed))
            .find(|timeline| timeline.is_plausible(last_tagged))
            .unwrap_or(Self { frames, layers: vec![""], layer_of: vec![0; frames.len()] })
    }

    /// Every frame, by its number on the timeline.
    pub fn columns(&self, last_tagged: usize) -> BTreeMap<usize, Column> {
        let all: Vec<usize> = (0..self.frames.len()).collect();
        let by_order = self.by_order(&all);
        let thinned =
            by_order.len() <= last_tagged || by_order.values().flatten().any(Option::is_none);
        thinned.then(|| self.by_number(&all)).flatten().unwrap_or(by_order)
    }

    /// The frames that "Split Tags" named after this tag, as in `hero #walk 0.aseprite`.
    pub fn named_after(&self, tag: &str) -> Vec<Column> {
        let suffix = format!(" #{tag}");
        let named = |&index: &usize| {
            let (title, _) = title_and_number(&self.frames[index].filename);
            title.ends_with(&suffix)
        };
        let chosen: Vec<usize> = (0..self.frames.len()).filter(named).collect();
        self.by_number(&chosen).unwrap_or_else(|| self.by_order(&chosen)).into_values().collect()
    }

    fn split_by(frames: &'a [Frame], layer: impl Fn(&'a str) -> Option<&'a str>) -> Option<Self> {
        let mut timeline = Self { frames, layers: Vec::new(), layer_of: Vec::new() };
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

    /// Two neighbours whose names count down, as `10` and `2` do once a tool has sorted the keys.
    pub fn out_of_order(&self) -> Option<[&'a str; 2]> {
        let mut pairs = self.frames.windows(2).map(|pair| [&*pair[0].filename, &*pair[1].filename]);
        pairs.find(|names| match names.map(stem_and_count) {
            [Some((stem, count)), Some((next_stem, next))] => stem == next_stem && count > next,
            _ => false,
        })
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

/// Splits a name of any scheme, such as `hero_12.png`, at its last number.
fn stem_and_count(name: &str) -> Option<(&str, usize)> {
    let counted = name.trim_end_matches(|c: char| !c.is_ascii_digit());
    let stem = counted.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, counted[stem.len()..].parse().ok()?))
}
