//! The JSON of TexturePacker, as it is written. Aseprite, PixiJS and Phaser each add to it.

use super::model;
use crate::json::{Entries, Flag, List, NO, Number, Whole, Word, YES};
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
#[serde(expecting = "an object with `frames`")]
pub struct Export {
    #[serde(default)]
    pub frames: Entries<Frame>,
    pub meta: Option<Meta>,
    /// PixiJS's clips, as lists of frames' names.
    pub animations: Option<Entries<Vec<Word>>>,
    /// Phaser's pages.
    #[serde(default)]
    pub textures: List<Page>,
}

#[derive(Deserialize)]
pub struct Page {
    pub image: Option<String>,
    pub size: Option<Size>,
    pub scale: Option<Number>,
    pub frames: Entries<Frame>,
    #[serde(rename = "normalMap")]
    pub normal_map: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub app: Word,
    pub image: Option<String>,
    pub size: Option<Size>,
    pub scale: Option<Number>,
    pub frame_tags: List<Tag>,
    pub layers: List<Layer>,
    pub slices: List<Slice>,
    #[serde(rename = "related_multi_packs")]
    pub related_multi_packs: List<String>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame: an object with `frame`")]
pub struct Frame {
    #[serde(default)]
    pub filename: Word,
    pub frame: Rect,
    pub rotated: Option<Flag>,
    pub trimmed: Option<Flag>,
    pub sprite_source_size: Option<Bounds>,
    pub source_size: Option<Size>,
    pub duration: Option<Whole>,
    /// Shares of the untrimmed size.
    pub anchor: Option<Point>,
    pub pivot: Option<Point>,
    #[serde(alias = "scale9Borders")]
    pub borders: Option<IgnoredAny>,
    pub vertices: Option<IgnoredAny>,
}

#[derive(Clone, Deserialize)]
pub struct Tag {
    #[serde(default)]
    pub name: Word,
    pub from: Whole,
    pub to: Whole,
    pub direction: Option<String>,
    pub repeat: Option<Whole>,
    pub data: Option<Word>,
}

#[derive(Deserialize)]
pub struct Layer {
    pub name: Word,
    #[serde(rename = "blendMode")]
    pub blend_mode: Option<String>,
    pub data: Option<IgnoredAny>,
    #[serde(default)]
    pub cels: List<Cel>,
}

#[derive(Deserialize)]
pub struct Cel {
    pub data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Slice {
    #[serde(default)]
    pub name: Word,
    #[serde(default)]
    pub keys: Vec<SliceKey>,
    pub data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct SliceKey {
    #[serde(default)]
    pub frame: Whole,
    pub bounds: Bounds,
    /// From the corner of `bounds`.
    pub pivot: Option<Point>,
    pub center: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rect {
    pub x: Whole,
    pub y: Whole,
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Bounds {
    pub x: Number,
    pub y: Number,
    #[serde(default)]
    pub w: Number,
    #[serde(default)]
    pub h: Number,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl Export {
    /// Aseprite signs its sheets, and times their frames. An atlas names its frames.
    pub fn is_atlas(&self) -> bool {
        let mut frames = self.frames.0.iter();
        let (is_signed, has_tags) = self.meta.as_ref().map_or((false, false), |meta| {
            (meta.app.contains("aseprite"), !meta.frame_tags.is_empty())
        });
        let has_clips = self.animations.as_ref().is_some_and(|clips| !clips.0.is_empty());
        let is_named_and_untimed = frames.all(|(key, frame)| {
            frame.duration.is_none() && (key.is_some() || !frame.filename.is_empty())
        });
        !self.textures.is_empty() || !has_tags && (has_clips || !is_signed && is_named_and_untimed)
    }
}

/// Gives each frame of an object its key as its name.
pub fn named(frames: &Entries<Frame>) -> Vec<Frame> {
    let name = |(key, frame): &(Option<String>, Frame)| Frame {
        filename: key.clone().map_or_else(|| frame.filename.clone(), Word),
        ..frame.clone()
    };
    frames.0.iter().map(name).collect()
}

impl Size {
    pub fn pair(self) -> [u32; 2] {
        [self.w.0, self.h.0]
    }
}

impl Frame {
    /// As PixiJS and Phaser do, this believes `trimmed: false` over the sizes beside it.
    pub fn without_false_trim(self) -> Self {
        match self.trimmed {
            NO => Self { sprite_source_size: None, source_size: None, ..self },
            _ => self,
        }
    }

    /// The point of the untrimmed frame that sits on the bone, unless a slice says otherwise.
    pub fn origin(&self) -> [f64; 2] {
        let share = self.anchor.or(self.pivot).map_or([0.5; 2], |at| [at.x.0, at.y.0]);
        [0, 1].map(|axis| self.whole()[axis] * share[axis])
    }

    fn whole(&self) -> [f64; 2] {
        self.source_size.map_or([self.frame.w.0, self.frame.h.0], Size::pair).map(f64::from)
    }

    /// The pivot is the same point of every untrimmed frame, so trimming moves nothing.
    pub fn placed(&self, name: String, [across, down]: [f64; 2]) -> model::Frame {
        let (Rect { x, y, w, h }, trim) = (self.frame, self.sprite_source_size.unwrap_or_default());
        model::Frame {
            name,
            page: 0,
            at: [x.0, y.0],
            size: [w.0, h.0],
            rotated: self.rotated == YES,
            pivot: [across - trim.x.0, down - trim.y.0],
            whole: self.whole(),
            scale: 1.0,
        }
    }
}
