//! Reads the JSON data of an Aseprite sprite sheet, and writes a rig from it.

mod json;
mod rig;
mod timeline;

use crate::Problem;
use json::{Frame, Meta};
use std::collections::{BTreeMap, HashSet};
use timeline::{Column, Timeline};

/// A rig holds this many sprites, and a layer this many states.
const MAX_FRAMES: usize = 4096;
const MAX_TAGS: usize = 1024;
/// What Aseprite gives a new frame.
const DEFAULT_MS: u32 = 100;

pub struct Sheet {
    pub image: String,
    /// Of the image, if the sheet says.
    pub size: Option<[u32; 2]>,
    pub clips: Vec<Clip>,
    /// What had to be assumed or renamed.
    pub notes: Vec<String>,
    frames: Vec<Frame>,
    layers: Vec<String>,
    /// The point of the untrimmed frame that sits on the bone, if a slice gives one.
    pivot: Option<[f64; 2]>,
}

pub struct Clip {
    pub name: String,
    pub direction: Direction,
    /// How many passes it plays. With `None` it loops.
    pub repeat: Option<u32>,
    /// The first pass, in the order it is played.
    steps: Vec<Step>,
}

#[derive(Clone)]
struct Step {
    frames: Column,
    ms: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Forward, Self::Reverse, Self::PingPong, Self::PingPongReverse];

    pub fn name(self) -> &'static str {
        ["forward", "reverse", "pingpong", "pingpong_reverse"][self as usize]
    }

    fn named(name: &str) -> Option<Self> {
        let letters = |word: &str| word.replace(['_', '-', ' '], "").to_lowercase();
        Self::ALL.into_iter().find(|direction| letters(direction.name()) == letters(name))
    }

    fn turns_back(self) -> bool {
        matches!(self, Self::PingPong | Self::PingPongReverse)
    }
}

impl Clip {
    pub fn frame_count(&self) -> usize {
        self.steps.len()
    }

    /// One cycle. A ping-pong's is there and back, and shows its end frames once.
    pub fn duration_ms(&self) -> u64 {
        let sum = |steps: &[Step]| steps.iter().map(|step| u64::from(step.ms)).sum::<u64>();
        match &self.steps[..] {
            [_, middle @ .., _] if self.direction.turns_back() => sum(&self.steps) + sum(middle),
            all => sum(all),
        }
    }
}

impl Sheet {
    /// `stem` is the file's name without its extension, for a sheet that names no image.
    pub fn from_json(text: &str, stem: &str) -> Result<Self, Problem> {
        let export = json::parse(text)?;
        let (frames, meta) = (export.frames.0, export.meta.unwrap_or_default());
        check_frames(&frames, &meta)?;
        let tags = meta.frame_tags.as_deref().unwrap_or_default();
        if tags.len() > MAX_TAGS {
            return Err(
                format!("the sheet has {} tags: the limit is {MAX_TAGS}", tags.len()).into()
            );
        }
        let listed: Vec<&str> = meta.layers.iter().flatten().map(|layer| &*layer.name).collect();
        let last_tagged = tags.iter().map(|tag| tag.to.0 as usize).max().unwrap_or(0);
        let timeline = Timeline::new(&frames, &listed, last_tagged);
        let mut reader = ClipReader {
            columns: timeline.columns(last_tagged),
            timeline: &timeline,
            frames: &frames,
            names: Names::default(),
            notes: assumptions(&frames, &meta, &timeline, stem),
        };
        let clips = match tags {
            [] => vec![reader.whole_sheet()],
            _ => (1..).zip(tags).map(|(n, tag)| reader.clip(n, tag)).collect::<Result<_, _>>()?,
        };
        let mut keys = meta.slices.iter().flatten().flat_map(|slice| &slice.keys);
        Ok(Self {
            image: meta.image().map_or_else(|| format!("{stem}.png"), relative),
            size: meta.size.map(|size| [size.w.0, size.h.0]),
            clips,
            notes: reader.notes,
            layers: timeline.layers.iter().map(|&name| name.to_owned()).collect(),
            pivot: keys
                .find_map(|key| key.pivot.map(|at| [key.bounds.x + at.x, key.bounds.y + at.y])),
            frames,
        })
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }
}

impl Frame {
    fn is_rotated(&self) -> bool {
        self.rotated == Some(true)
    }

    /// Where it is in the image. A rotated frame gives its size as it was before it was turned.
    fn region(&self) -> [u32; 4] {
        let json::Rect { x, y, w, h } = self.frame;
        if self.is_rotated() { [x.0, y.0, h.0, w.0] } else { [x.0, y.0, w.0, h.0] }
    }
}

impl Meta {
    fn image(&self) -> Option<&str> {
        self.image.as_deref().filter(|path| !path.trim().is_empty())
    }
}

/// On any system, since the sheet may have come from another.
fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..])
}

/// Older exports give the image's whole path on the artist's machine.
fn relative(image: &str) -> String {
    let path = image.replace('\\', "/");
    match path.rsplit_once('/') {
        Some((_, name)) if is_absolute(image) => name.to_owned(),
        _ => path,
    }
}

fn check_frames(frames: &[Frame], meta: &Meta) -> Result<(), String> {
    match frames.len() {
        0 => return Err("the sheet has no frames".into()),
        1..=MAX_FRAMES => {}
        count => return Err(format!("the sheet has {count} frames: the limit is {MAX_FRAMES}")),
    }
    let Some(size) = meta.size else { return Ok(()) };
    let outside = |frame: &Frame| {
        let [x, y, width, height] = frame.region();
        x.saturating_add(width) > size.w.0 || y.saturating_add(height) > size.h.0
    };
    frames.iter().position(outside).map_or(Ok(()), |index| {
        Err(format!("frame {index} reaches outside the {}×{} image", size.w.0, size.h.0))
    })
}

fn assumptions(frames: &[Frame], meta: &Meta, timeline: &Timeline, stem: &str) -> Vec<String> {
    let mut notes = Vec::new();
    match meta.image() {
        None => notes.push(format!("the sheet names no image, so it is taken to be `{stem}.png`")),
        Some(path) if is_absolute(path) => {
            notes.push(format!("the image `{path}` is taken to be beside the rig"));
        }
        Some(_) => {}
    }
    if frames.iter().any(|frame| frame.duration.is_none()) {
        notes.push(format!("frames with no duration last {DEFAULT_MS} ms"));
    }
    if timeline.layers.len() > 1 {
        notes.push(format!("split layers are stacked: {}", timeline.layers.join(", ")));
    }
    if let Some([first, second]) = timeline.out_of_order() {
        notes.push(format!(
            "`{first}` comes before `{second}`, and frames play in file order: \
             if a tool has sorted them, export again"
        ));
    }
    if timeline.has_gaps() {
        notes
            .push("the frames' names skip numbers: if tags look wrong, untick Ignore Empty".into());
    }
    notes
}

struct ClipReader<'a> {
    timeline: &'a Timeline<'a>,
    columns: BTreeMap<usize, Column>,
    frames: &'a [Frame],
    names: Names,
    notes: Vec<String>,
}

impl ClipReader<'_> {
    fn whole_sheet(&self) -> Clip {
        let steps = self.columns.values().map(|column| self.step(column)).collect();
        Clip { name: "default".into(), direction: Direction::Forward, repeat: None, steps }
    }

    fn clip(&mut self, number: usize, tag: &json::Tag) -> Result<Clip, String> {
        let written = tag.name.as_deref().unwrap_or_default();
        let wanted = if written.trim().is_empty() { &format!("tag-{number}") } else { written };
        let name = self.names.unique(wanted, '-');
        if name != written {
            self.notes.push(format!("tag {number}, `{written}`, is called `{name}`"));
        }
        let word = tag.direction.as_deref().unwrap_or("forward");
        let direction = Direction::named(word).ok_or_else(|| {
            let known = Direction::ALL.map(Direction::name).join(", ");
            format!("tag `{name}` has the direction `{word}`, which is not one of {known}")
        })?;
        let mut steps = self.steps(tag).map_err(|fault| format!("tag `{name}` {fault}"))?;
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            steps.reverse();
        }
        let repeat = tag.repeat.map(|passes| passes.0).filter(|&passes| passes > 0);
        Ok(Clip { name, direction, repeat, steps })
    }

    fn steps(&self, tag: &json::Tag) -> Result<Vec<Step>, String> {
        let (from, to) = (tag.from.0 as usize, tag.to.0 as usize);
        if from > to {
            return Err(format!("starts at frame {from}, after its end at frame {to}"));
        }
        let named = self.timeline.named_after(tag.name.as_deref().unwrap_or_default());
        if (1..=to - from + 1).contains(&named.len()) {
            return Ok(named.iter().map(|column| self.step(column)).collect());
        }
        let last = self.columns.keys().last().copied().unwrap_or(0);
        if to > last {
            return Err(format!("ends at frame {to}, but the sheet's last frame is {last}"));
        }
        let steps: Vec<Step> = self.columns.range(from..=to).map(|(_, at)| self.step(at)).collect();
        if steps.is_empty() {
            return Err(format!("needs frames {from} to {to}, which the export left out"));
        }
        Ok(steps)
    }

    fn step(&self, column: &Column) -> Step {
        let ms = column.iter().flatten().find_map(|&index| self.frames[index].duration);
        Step { frames: column.clone(), ms: ms.map_or(DEFAULT_MS, |ms| ms.0) }
    }
}

/// Hands out each name once, and numbers it when it is wanted again.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    fn unique(&mut self, wanted: &str, joint: char) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while !self.0.insert(name.clone()) {
            number += 1;
            name = format!("{wanted}{joint}{number}");
        }
        name
    }
}
