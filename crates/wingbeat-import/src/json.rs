//! Reads JSON as exporters write it: numbers and booleans may be quoted, and lists may be `null`.

use crate::text::is_remark;
use crate::{Position, Problem};
use serde::Deserialize;
use serde::de::{self, DeserializeOwned, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::error::Category;
use std::fmt;
use std::ops::Deref;

/// `what` names the format, for a file that is JSON of the wrong shape.
pub fn parse<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, Problem> {
    // Remarks are blanked and not dropped, so that lines keep their numbers.
    let lines = text.lines().map(|line| if is_remark(line) { "" } else { line });
    let mut tidy = lines.collect::<Vec<_>>().join("\n");
    if serde_json::from_str::<IgnoredAny>(&tidy).is_err() {
        // A missing quote would look the same, so the repair stands only if it mends everything.
        let repaired = with_breaks_escaped(text);
        if serde_json::from_str::<IgnoredAny>(&repaired).is_ok() {
            tidy = repaired;
        }
    }
    serde_json::from_str(&tidy).map_err(|error| {
        let whole = error.to_string();
        let cause = whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause);
        let message = match error.classify() {
            Category::Eof => "the JSON stops short of its end".to_owned(),
            Category::Data => format!("not a usable {what}: {cause:.200}"),
            _ => format!("damaged JSON: {cause}"),
        };
        // serde_json counts bytes.
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count();
        Problem { message, at: Some(Position { line: error.line(), column: column.max(1) }) }
    })
}

/// Aseprite writes line breaks and tabs in user data as they are, which JSON forbids.
fn with_breaks_escaped(text: &str) -> String {
    let mut repaired = String::with_capacity(text.len());
    let (mut in_string, mut is_escaped, mut breaks_owed) = (false, false, 0);
    for line in text.lines() {
        let line = if !in_string && is_remark(line) { "" } else { line };
        for letter in line.chars().chain(['\n']) {
            in_string ^= letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            if in_string && letter < ' ' {
                repaired += &format!("\\u{:04x}", u32::from(letter));
                breaks_owed += usize::from(letter == '\n');
            } else {
                repaired.push(letter);
            }
        }
        if !in_string {
            repaired += &"\n".repeat(std::mem::take(&mut breaks_owed));
        }
    }
    repaired
}

fn unexpected<E: de::Error>(wanted: &str, found: &Value) -> E {
    E::custom(format!("expected {wanted}, and found {:.40}", found.to_string()))
}

#[derive(Clone, Copy, Default)]
pub struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let finite = number.filter(|number| number.is_finite());
        finite.map(Self).ok_or_else(|| unexpected("a number", &value))
    }
}

/// A number that may be left out.
pub trait Or {
    fn or_else_is(self, default: f64) -> f64;
}

impl Or for Option<Number> {
    fn or_else_is(self, default: f64) -> f64 {
        self.map_or(default, |number| number.0)
    }
}

/// Scripts that rewrite a file may add `.0`.
#[derive(Clone, Copy, Default)]
pub struct Whole(pub u32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Number::deserialize(deserializer)?.0 {
            number if f64::from(number as u32) == number => Ok(Self(number as u32)),
            number => Err(de::Error::custom(format!(
                "expected a whole number, 0 or more, and found {number}"
            ))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flag(pub bool);

pub const YES: Option<Flag> = Some(Flag(true));
pub const NO: Option<Flag> = Some(Flag(false));

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Word(word) = Word::deserialize(deserializer)?;
        match &*word.to_lowercase() {
            "true" | "1" | "1.0" => Ok(Self(true)),
            "false" | "0" | "0.0" | "" => Ok(Self(false)),
            _ => Err(unexpected("true or false", &word.into())),
        }
    }
}

/// A name, which some exporters write as a number if it looks like one. `null` is empty.
#[derive(Clone, Default)]
pub struct Word(pub String);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(word) => Ok(Self(word)),
            Value::Null => Ok(Self::default()),
            value @ (Value::Number(_) | Value::Bool(_)) => Ok(Self(value.to_string())),
            value => Err(unexpected("a name", &value)),
        }
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// `null` is empty.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct List<T>(Option<Vec<T>>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// In file order, from an object or from an array, which has no keys. Repeated keys are all kept.
pub struct Entries<T>(pub Vec<(Option<String>, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push((None, item));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, item)) = entries.next_entry()? {
            self.0.push((Some(key), item));
        }
        Ok(self)
    }
}
