//! Makes a clip of each tag.

use super::sources::Source;
use super::timeline::{Column, Timeline};
use crate::import::Notes;
use crate::limits;
use crate::names::Names;
use crate::sheet::json::{Frame, Tag};
use crate::sheet::{Clip, DEFAULT_MS, Direction, Step};

/// Names and orders clips, for both of Aseprite's formats.
#[derive(Default)]
pub struct Clips {
    clips: Vec<Clip>,
    names: Names,
    steps: usize,
    notes: Notes,
}

impl Clips {
    pub fn add_untagged(&mut self, name: &str, steps: Vec<Step>) {
        self.clips.push(Clip::looping(self.names.unique(name, '-'), steps));
    }

    pub fn add(&mut self, tag: &Tag, mut steps: Vec<Step>) -> Result<(), String> {
        let numbered = format!("tag-{}", self.clips.len() + 1);
        let name =
            self.names.unique(if tag.name.trim().is_empty() { &numbered } else { &tag.name }, '-');
        if name != *tag.name {
            self.notes.about(&name, "tags with an empty or repeated name are called");
        }
        let word = tag.direction.as_deref().unwrap_or("forward");
        let direction = Direction::named(word).ok_or_else(|| {
            let known = Direction::ALL.map(Direction::name).join(", ");
            format!("tag `{name}` has the direction `{word}`, which is not one of {known}")
        })?;
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            steps.reverse();
        }
        self.steps += steps.len();
        if self.steps > limits::STEPS {
            return Err(format!("the tags play more than {} frames in all", limits::STEPS));
        }
        let data = tag.data.clone().map(|data| data.0).filter(|data| !data.is_empty());
        if data.is_some() {
            self.notes
                .about(&name, "the user data of tags is listed by `info`, but not in the rig");
        }
        let repeat = tag.repeat.map(|passes| passes.0).filter(|&passes| passes > 0);
        self.clips.push(Clip { name, direction, repeat, data, steps });
        Ok(())
    }

    pub fn finish(self, notes: &mut Vec<String>) -> Vec<Clip> {
        notes.extend(self.notes.finish());
        self.clips
    }
}

/// The clips of an exported sheet, and its layers.
pub fn clips(
    frames: &[Frame],
    sources: &[Source],
    listed_layers: &[&str],
    notes: &mut Vec<String>,
) -> Result<(Vec<Clip>, Vec<String>), String> {
    let (mut clips, mut layers) = (Clips::default(), Vec::<String>::new());
    let has_tags = sources.iter().any(|source| !source.tags.is_empty());
    let mut has_gaps = false;
    for source in sources {
        let own = &frames[source.frames.clone()];
        if has_tags && source.tags.is_empty() {
            let remark = "these files have no tags, and their frames are kept as sprites";
            clips.notes.about(source.title, remark);
            continue;
        }
        let last_tagged = source.tags.iter().map(|tag| tag.to.0 as usize).max().unwrap_or(0);
        let timeline = Timeline::new(own, listed_layers, last_tagged);
        has_gaps |= timeline.has_gaps();
        let places: Vec<usize> = timeline.layers.iter().map(|it| place(&mut layers, it)).collect();
        let step = |(number, column): (usize, Column)| {
            let ms = column.iter().flatten().find_map(|&index| own[index].duration);
            let shown = places.iter().zip(column);
            let frames = shown.filter_map(|(&layer, at)| Some((layer, source.frames.start + at?)));
            Step { frames: frames.collect(), ms: ms.map_or(DEFAULT_MS, |ms| ms.0), number }
        };
        let finder = Finder::new(&timeline, source.tags, last_tagged);
        if source.tags.is_empty() {
            let name = Some(source.title).filter(|title| !title.is_empty()).unwrap_or("default");
            clips.add_untagged(name, finder.columns.iter().cloned().map(step).collect());
        }
        for tag in source.tags {
            match finder.columns(tag).map_err(|fault| format!("tag `{}` {fault}", tag.name.0))? {
                Some(columns) => clips.add(tag, columns.into_iter().map(step).collect())?,
                None => clips.notes.about(&tag.name, "these tags' frames were not exported"),
            }
        }
    }
    if layers.len() > 1 {
        notes.push(format!("split layers are stacked: {}", layers.join(", ")));
    }
    if has_gaps {
        notes
            .push("the frames' names skip numbers: if tags look wrong, untick Ignore Empty".into());
    }
    Ok((clips.finish(notes), layers))
}

fn place(layers: &mut Vec<String>, name: &str) -> usize {
    layers.iter().position(|layer| layer == name).unwrap_or_else(|| {
        layers.push(name.to_owned());
        layers.len() - 1
    })
}

/// Finds a tag's frames in one file.
struct Finder<'a> {
    timeline: &'a Timeline<'a>,
    columns: Vec<(usize, Column)>,
    /// Whether frames are missing, and each is named after a tag: one with none was not exported.
    is_split: bool,
    /// Exporting one tag still lists them all. It is the only one as long as the sheet.
    only_tag: Option<&'a Tag>,
}

impl<'a> Finder<'a> {
    fn new(timeline: &'a Timeline<'a>, tags: &'a [Tag], last_tagged: usize) -> Self {
        let columns: Vec<_> = timeline.columns(last_tagged).into_iter().collect();
        let is_short = tags.len() > 1 && columns.len() <= last_tagged && !timeline.has_gaps();
        let mut fitting = tags.iter().filter(|tag| is_short && length(tag) == columns.len());
        let only_tag = fitting.next().filter(|_| fitting.next().is_none());
        // In a whole export a frame is named after its innermost tag, and an outer one has none.
        let is_split = columns.len() <= last_tagged && timeline.is_split_by(tags);
        Self { timeline, is_split, only_tag, columns }
    }

    /// With their numbers on the timeline. `None` if the tag was not exported.
    fn columns(&self, tag: &Tag) -> Result<Option<Vec<(usize, Column)>>, String> {
        let (from, to) = (tag.from.0 as usize, tag.to.0 as usize);
        if from > to {
            return Err(format!("starts at frame {from}, after its end at frame {to}"));
        }
        let counted = |columns: Vec<Column>| Some((from..=to).zip(columns).collect());
        let (named, is_certain) = self.timeline.named_after(&tag.name);
        if named.len() == length(tag) || is_certain && (1..length(tag)).contains(&named.len()) {
            return Ok(counted(named));
        }
        let last = self.columns.last().map_or(0, |(number, _)| *number);
        if named.is_empty() && self.is_split {
            return Ok(None);
        }
        if let Some(only) = self.only_tag {
            let all = self.columns.iter().map(|(_, column)| column.clone());
            return Ok(std::ptr::eq(only, tag).then(|| all.collect()).and_then(counted));
        }
        if to > last {
            return Err(format!("ends at frame {to}, but the sheet's last frame is {last}"));
        }
        let before = |end: usize| self.columns.partition_point(|(number, _)| *number < end);
        match &self.columns[before(from)..before(to + 1)] {
            [] => Err(format!("needs frames {from} to {to}, which the export left out")),
            columns => Ok(Some(columns.to_vec())),
        }
    }
}

fn length(tag: &Tag) -> usize {
    (tag.to.0.saturating_sub(tag.from.0) as usize).saturating_add(1)
}
