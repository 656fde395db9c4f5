//! The format's enums: a word such as `"pingPong"`, or a word with data such as `{"repeat": 3}`.

use super::schema::{self, Definitions};
use super::shape::{Shape, expected, inside};
use super::value::{Value, camel};
use crate::error::{Error, Step, unknown};
use crate::source::{self, Bend, BlendKind, BlendMode, Ease, Exact, Exit, Mode, Motion, Play};

/// Which of some variants a value names, and its data. Each comes with whether it takes any.
#[inline(never)]
pub(super) fn chosen<'a>(
    value: &'a Value,
    variants: &[(&'static str, bool)],
) -> Result<(&'static str, &'a Value), Error> {
    let names: Vec<_> = variants.iter().map(|(name, _)| camel(name)).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let (word, data) = match value {
        Value::Text(word) => (word, None),
        Value::Map(entries) if entries.len() == 1 => (&entries[0].0, Some(&entries[0].1)),
        _ => return Err(expected(&format!("one of {}", names.join(", ")), value)),
    };
    let Some(index) = names.iter().position(|name| name == word) else {
        return Err(Error::new(unknown("choice", word, &names)));
    };
    match (variants[index], data) {
        ((_, true), None) => Err(Error::new(format!("it needs a value: {{\"{word}\": …}}"))),
        ((_, false), Some(_)) => Err(Error::new(format!("it takes no value: \"{word}\""))),
        ((name, _), data) => Ok((name, data.unwrap_or(value))),
    }
}

pub(super) fn data<T: Shape>(variant: &str, value: &Value) -> Result<T, Error> {
    T::read(value).map_err(|error| inside(Step::Name(camel(variant)), error))
}

/// `Enum { words; variants with data }`. Writing matches on them all, so none can be forgotten.
macro_rules! choices {
    ($($name:ident { $($word:ident),* $(; $($variant:ident($($field:ident: $type:ty),*)),*)? })*) => {$(
        #[allow(unused_parens, unused_variables, reason = "variants hold no, one or many values")]
        impl Shape for $name {
            fn read(value: &Value) -> Result<Self, Error> {
                let variants = &[$((stringify!($word), false),)* $($((stringify!($variant), true),)*)?];
                let (name, inner) = chosen(value, variants)?;
                match name {
                    $(stringify!($word) => Ok(Self::$word),)*
                    $($(stringify!($variant) => {
                        data(name, inner).map(|($($field),*)| Self::$variant($($field),*))
                    })*)?
                    _ => Err(expected("a choice", value)),
                }
            }

            fn write(&self) -> Value {
                match self.clone() {
                    $(Self::$word => Value::Text(camel(stringify!($word))),)*
                    $($(Self::$variant($($field),*) => {
                        Value::map([(&camel(stringify!($variant)), ($($field),*).write())])
                    })*)?
                }
            }

            fn schema(definitions: &mut Definitions) -> Value {
                definitions.named(stringify!($name), |definitions| schema::choice(vec![
                    $((stringify!($word), None),)*
                    $($((stringify!($variant), Some(<($($type),*)>::schema(definitions))),)*)?
                ]))
            }
        }
    )*};
}

type Outline = source::Shape;

choices! {
    Play { Loop, Once, PingPong; Repeat(passes: u32) }
    Mode { Override, Additive }
    BlendKind { Fade, Frozen, Inertial }
    Exit { End; Phase(phase: f32), Ms(ms: u32) }
    Motion {
        Nothing;
        Clip(clip: String),
        Blend1d(x: String, clips: Vec<(f32, String)>),
        Blend2d(x: String, y: String, clips: Vec<(f32, f32, String)>),
        Directions(x: String, y: String, clips: Vec<String>)
    }
    Ease {
        Linear, Step, In, Out, InOut, InCubic, OutCubic, InOutCubic, InBack, OutBack, InOutBack,
        OutElastic, OutBounce;
        Bezier(x1: Exact, y1: Exact, x2: Exact, y2: Exact)
    }
    Bend { Clockwise, Anticlockwise }
    BlendMode { Normal, Additive }
    Outline {
        ;
        Rect(left: f32, top: f32, width: f32, height: f32),
        Ellipse(x: f32, y: f32, radius_x: f32, radius_y: f32),
        Polygon(corners: Vec<(f32, f32)>)
    }
}
