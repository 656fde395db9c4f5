//! Reading and writing a rig's object form as JSON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::input::accepted;
use crate::Rig;
use crate::error::{Error, Position};
use crate::object::Value;
use crate::source::RigSource;

impl Rig {
    /// Reads and compiles a rig written as JSON. Errors carry a line and a column.
    ///
    /// ```
    /// let text = r#"{"bones": {"body": {}, "head": {"parent": "bdoy"}}}"#;
    /// assert_eq!(
    ///     wingbeat::Rig::from_json(text).unwrap_err().to_string(),
    ///     "line 1, column 43: bone `head`: there is no bone `bdoy`; did you mean `body`?",
    /// );
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        RigSource::from_json(text)?.compile().map_err(|error| error.located(text))
    }
}

impl RigSource {
    /// Reads a rig written as JSON without compiling it, so its names are not checked yet.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = &*accepted(text, "{}")?;
        let object = serde_json::from_str(text).map_err(|error| explain(&error, text))?;
        Self::from_object(&object).map_err(|error| error.located(text))
    }

    /// Writes the rig as JSON, leaving out every field that is at its default.
    pub fn to_json(&self) -> String {
        self.to_object().to_json()
    }
}

fn explain(error: &serde_json::Error, text: &str) -> Error {
    let (line, bytes) = (error.line().max(1), error.column());
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let column = written.char_indices().take_while(|(at, _)| *at < bytes).count().max(1);
    let said = error.to_string();
    let cause = match said.split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => "the text ends before its brackets are closed",
        _ if written.chars().nth(column - 1) == Some('/') => "JSON has no comments",
        "trailing comma" => "JSON allows no comma before a closing bracket",
        "key must be a string" => "in JSON a field's name stands in double quotes",
        cause if cause.starts_with("control character") => "a closing quote is missing",
        cause => cause,
    };
    // The parser has stepped over the line break that ended the string.
    let line = if bytes == 0 && !error.is_eof() { line.max(2) - 1 } else { line };
    Error::new(cause).placed(Position { line, column })
}

impl Value {
    /// As JSON for people to edit: whatever fits on a line stands on one.
    pub fn to_json(&self) -> String {
        self.laid_out("", 0) + "\n"
    }

    /// `taken` is how much of the first line its name takes.
    fn laid_out(&self, indent: &str, taken: usize) -> String {
        const WIDTH: usize = 100;
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let inner = format!("{indent}  ");
        let (open, items, close): (_, Vec<_>, _) = match self {
            Self::Bool(flag) => return flag.to_string(),
            Self::Number(number) if number.is_finite() => return number.to_string(),
            Self::Number(_) | Self::Null => return "null".into(),
            Self::Text(text) => return quoted(text),
            Self::List(items) => {
                ('[', items.iter().map(|item| item.laid_out(&inner, 0)).collect(), ']')
            }
            Self::Map(entries) => {
                let entry = |(name, value): &(String, Self)| {
                    format!("{}: {}", quoted(name), value.laid_out(&inner, name.len() + 4))
                };
                ('{', entries.iter().map(entry).collect(), '}')
            }
        };
        let line = format!("{open}{}{close}", items.join(", "));
        let is_numbers = matches!(self, Self::List(items) if items.iter().all(|item| matches!(item, Self::Number(_))));
        if is_numbers
            || items.is_empty()
            || indent.len() + taken + line.len() < WIDTH && !line.contains('\n')
        {
            return line;
        }
        format!("{open}\n{inner}{}\n{indent}{close}", items.join(&format!(",\n{inner}")))
    }
}

/// Unlike `serde_json::Value`, it keeps the order of a map and any name that is written twice.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Value::Map)
    }
}
