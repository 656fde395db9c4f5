//! More short forms: events with any number of values, a mesh's keys, and a matrix.

use super::schema::{self, Definitions, any_of, of_type};
use super::shape::{Shape, expected, item};
use super::value::Value;
use crate::error::Error;
use crate::source::{self, DeformKey, Ease, Exact, ValueEvent};

impl Shape for Exact {
    fn read(value: &Value) -> Result<Self, Error> {
        f32::read(value).map(Self::from)
    }

    fn write(&self) -> Value {
        f32::from(*self).write()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        f32::schema(definitions)
    }
}

type Matrix = (f32, f32, f32, f32, f32, f32);

impl Shape for [f32; 6] {
    fn read(value: &Value) -> Result<Self, Error> {
        Matrix::read(value).map(Self::from)
    }

    fn write(&self) -> Value {
        Matrix::from(*self).write()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        Matrix::schema(definitions)
    }
}

impl Shape for source::Value {
    fn read(value: &Value) -> Result<Self, Error> {
        match value {
            Value::Number(number) => Ok((*number as f32).into()),
            Value::Text(text) => Ok(text.as_str().into()),
            _ => Err(expected("a number, or a text in quotes", value)),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Number(number) => number.write(),
            Self::Text(text) => text.write(),
        }
    }

    fn schema(_: &mut Definitions) -> Value {
        any_of(vec![of_type("number"), of_type("string")])
    }
}

impl Shape for ValueEvent {
    fn read(value: &Value) -> Result<Self, Error> {
        let Value::List(items) = value else {
            return Err(expected(r#"an event like [ms, "name", 12, "text"]"#, value));
        };
        let mut event = Self { ms: item(items, 0)?, name: item(items, 1)?, values: Vec::new() };
        for index in 2..items.len() {
            event.values.push(item(items, index)?);
        }
        Ok(event)
    }

    fn write(&self) -> Value {
        let values = self.values.iter().map(Shape::write);
        Value::List([self.ms.write(), self.name.write()].into_iter().chain(values).collect())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions.named("ValueEvent", |inner| {
            of_type("array")
                .with("minItems", Value::Number(2.0))
                .with("items", Value::List(vec![u32::schema(inner), String::schema(inner)]))
                .with("additionalItems", source::Value::schema(inner))
        })
    }
}

impl Shape for DeformKey {
    fn read(value: &Value) -> Result<Self, Error> {
        match value {
            Value::List(items) if (2..=3).contains(&items.len()) => {
                Ok(Self { ms: item(items, 0)?, offsets: item(items, 1)?, ease: item(items, 2)? })
            }
            _ => {
                Err(expected("a key like [ms, [[vertex, x, y]]], which may end in an ease", value))
            }
        }
    }

    fn write(&self) -> Value {
        let ease = self.ease.iter().map(Ease::write);
        Value::List([self.ms.write(), self.offsets.write()].into_iter().chain(ease).collect())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions.named("DeformKey", |inner| {
            let offsets = Vec::<(u16, f32, f32)>::schema(inner);
            schema::tuple(vec![u32::schema(inner), offsets, Ease::schema(inner)], 2)
        })
    }
}
