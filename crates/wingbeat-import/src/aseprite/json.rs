//! The JSON that Aseprite exports, as it is written.

use crate::text::is_remark;
use crate::{Position, Problem};
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

#[derive(Deserialize)]
#[serde(expecting = "an Aseprite sheet: an object with `frames`")]
pub struct Export {
    pub frames: Frames,
    pub meta: Option<Meta>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Meta {
    pub image: Option<String>,
    pub size: Option<Size>,
    pub frame_tags: Option<Vec<Tag>>,
    pub layers: Option<Vec<Layer>>,
    pub slices: Option<Vec<Slice>>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame: an object with `frame` and `duration`")]
pub struct Frame {
    #[serde(default)]
    pub filename: String,
    pub frame: Rect,
    pub rotated: Option<bool>,
    pub sprite_source_size: Option<Point>,
    pub source_size: Option<Size>,
    pub duration: Option<Whole>,
}

#[derive(Deserialize)]
pub struct Tag {
    pub name: Option<String>,
    pub from: Whole,
    pub to: Whole,
    pub direction: Option<String>,
    pub repeat: Option<Whole>,
}

#[derive(Deserialize)]
pub struct Layer {
    pub name: String,
}

#[derive(Deserialize)]
pub struct Slice {
    #[serde(default)]
    pub keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
pub struct SliceKey {
    pub bounds: Point,
    pub pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rect {
    pub x: Whole,
    pub y: Whole,
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Point {
    #[serde(deserialize_with = "number")]
    pub x: f64,
    #[serde(deserialize_with = "number")]
    pub y: f64,
}

pub fn parse(text: &str) -> Result<Export, Problem> {
    // Remarks are blanked and not dropped, so that lines keep their numbers.
    let lines = text.lines().map(|line| if is_remark(line) { "" } else { line });
    serde_json::from_str(&lines.collect::<Vec<_>>().join("\n")).map_err(|error| {
        let whole = error.to_string();
        let cause = whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause);
        let message = match error.classify() {
            serde_json::error::Category::Eof => "the JSON stops short of its end".to_owned(),
            serde_json::error::Category::Data => format!("not a usable Aseprite sheet: {cause}"),
            _ => format!("damaged JSON: {cause}"),
        };
        // serde_json counts bytes.
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count();
        Problem { message, at: Some(Position { line: error.line(), column: column.max(1) }) }
    })
}

/// In file order, from an array or an object. Frames that share a key are all kept.
pub struct Frames(pub Vec<Frame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Frames(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array or an object of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(frame) = items.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = entries.next_entry::<String, Frame>()? {
            self.0.push(Frame { filename, ..frame });
        }
        Ok(self)
    }
}

/// Aseprite quotes some of its numbers.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let wrong =
        || de::Error::custom(format!("expected a number, and found {:.40}", value.to_string()));
    number.filter(|number| number.is_finite()).ok_or_else(wrong)
}

/// Scripts that rewrite a sheet may add `.0`.
#[derive(Clone, Copy)]
pub struct Whole(pub u32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match number(deserializer)? {
            number if f64::from(number as u32) == number => Ok(Self(number as u32)),
            number => Err(de::Error::custom(format!(
                "expected a whole number, 0 or more, and found {number}"
            ))),
        }
    }
}
