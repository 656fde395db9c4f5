//! A whole rig to and from its object form.

use super::schema::Definitions;
use super::shape::Shape;
use super::value::Value;
use crate::compile::check_version;
use crate::error::{Error, Step};
use crate::source::RigSource;

impl RigSource {
    /// Reads a rig's object form without compiling it, so its names are not checked yet.
    ///
    /// ```
    /// use wingbeat::{object::Value, source::RigSource};
    ///
    /// let slip = Value::Map(vec![("bnoes".into(), Value::Map(Vec::new()))]);
    /// assert_eq!(
    ///     RigSource::from_object(&slip).unwrap_err().to_string(),
    ///     "bnoes: there is no field `bnoes` here; did you mean `bones`?",
    /// );
    /// ```
    pub fn from_object(object: &Value) -> Result<Self, Error> {
        // A newer rig may have fields that this version would stumble over, so ask it first.
        if let Some(Ok(version)) = object.get("version").map(u32::read) {
            check_version(version)?;
        }
        Self::read(object).map_err(|error| {
            let mut place = String::new();
            for step in &error.0.path {
                let dot = if place.is_empty() { "" } else { "." };
                place += &match step {
                    Step::Name(name) | Step::Repeated(name) => format!("{dot}{name}"),
                    Step::Item(index) | Step::Byte(index) => format!("[{index}]"),
                };
            }
            let place = if place.is_empty() { "the rig" } else { &place };
            let message = format!("{place}: {}", error.message());
            Error::at(error.0.path, message)
        })
    }

    /// The rig's object form, leaving out every field that is at its default.
    pub fn to_object(&self) -> Value {
        self.write()
    }
}

/// The JSON Schema of the object form. The crate's `rig.schema.json` is a copy of it.
pub fn schema() -> Value {
    let mut definitions = Definitions::default();
    RigSource::schema(&mut definitions);
    let (_, rig) = definitions.0.remove(0);
    let fields = rig.get("properties").cloned().unwrap_or(Value::Null);
    Value::map([
        ("$schema", Value::text("http://json-schema.org/draft-07/schema#")),
        ("title", Value::text("A wingbeat rig")),
        ("type", Value::text("object")),
        ("properties", fields.with("$schema", String::schema(&mut definitions))),
        ("additionalProperties", Value::Bool(false)),
        ("definitions", Value::Map(definitions.0)),
    ])
}
