//! The format's short forms: maps, one name or many, parameters, amounts and keys.

use super::choices::{chosen, data};
use super::schema::{self, Definitions, any_of, of_type};
use super::shape::{Shape, entries, expected, inside, item};
use super::value::Value;
use crate::error::{Error, Step};
use crate::source::{Amount, Ease, Key, Named, Names, Param};

impl<T: Shape> Shape for Named<T> {
    fn read(value: &Value) -> Result<Self, Error> {
        let mut map = Self::default();
        for (name, value) in entries(value)? {
            let entry = T::read(value).map_err(|error| inside(Step::Name(name.clone()), error))?;
            map.push((name.clone(), entry));
        }
        Ok(map)
    }

    fn write(&self) -> Value {
        Value::Map(self.iter().map(|(name, entry)| (name.clone(), entry.write())).collect())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        of_type("object").with("additionalProperties", T::schema(definitions))
    }
}

impl Shape for Names {
    fn read(value: &Value) -> Result<Self, Error> {
        match value {
            Value::Text(name) => Ok(Self(vec![name.clone()])),
            Value::List(_) => Vec::read(value).map(Self),
            _ => Err(expected("a name, or a list of them", value)),
        }
    }

    fn write(&self) -> Value {
        match self.0.as_slice() {
            [only] => only.write(),
            _ => self.0.write(),
        }
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions
            .named("Names", |inner| any_of(vec![of_type("string"), Vec::<String>::schema(inner)]))
    }
}

impl Shape for Param {
    fn read(value: &Value) -> Result<Self, Error> {
        match *value {
            Value::Bool(start) => Ok(Self::Bool(start)),
            Value::Number(start) => Ok(Self::Number(start as f32)),
            Value::Text(_) | Value::Map(_) => {
                match chosen(value, &[("Trigger", false), ("Buffered", true)]) {
                    Ok(("Trigger", _)) => Ok(Self::Trigger),
                    Ok((name, ms)) => data(name, ms).map(Self::Buffered),
                    Err(mut error) => {
                        error.0.message += " (a number or a boolean is written as its first value)";
                        Err(error)
                    }
                }
            }
            _ => Err(expected(r#"a number, true, false, "trigger" or {"buffered": ms}"#, value)),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Bool(start) => start.write(),
            Self::Number(start) => start.write(),
            Self::Trigger => Value::text("trigger"),
            Self::Buffered(ms) => Value::map([("buffered", ms.write())]),
        }
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions.named("Param", |inner| {
            let buffered = ("Buffered", Some(u32::schema(inner)));
            let triggers = schema::choice(vec![("Trigger", None), buffered]);
            any_of(vec![of_type("number"), of_type("boolean"), triggers])
        })
    }
}

impl Shape for Amount {
    fn read(value: &Value) -> Result<Self, Error> {
        match value {
            Value::Number(constant) => Ok((*constant as f32).into()),
            Value::Text(param) => Ok(param.as_str().into()),
            Value::List(_) => Shape::read(value).map(|(param, factor)| Self { param, factor }),
            _ => Err(expected(r#"a number, a "parameter", or ["parameter", factor]"#, value)),
        }
    }

    fn write(&self) -> Value {
        match (self.param.as_str(), self.factor) {
            ("", constant) => constant.write(),
            (param, 1.0) => Value::text(param),
            (param, factor) => Value::List(vec![Value::text(param), factor.write()]),
        }
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions.named("Amount", |inner| {
            any_of(vec![of_type("number"), of_type("string"), <(String, f32)>::schema(inner)])
        })
    }
}

impl<const N: usize> Shape for Key<N> {
    fn read(value: &Value) -> Result<Self, Error> {
        let mut key = Self::new(0, [0.0; N]);
        (key.ms, key.ease) = read_key(value, &mut key.value)?;
        Ok(key)
    }

    fn write(&self) -> Value {
        let numbers = [self.ms.write()].into_iter().chain(self.value.iter().map(f32::write));
        Value::List(numbers.chain(self.ease.iter().map(Ease::write)).collect())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        definitions.named(&format!("Key{N}"), |inner| {
            let items =
                [vec![u32::schema(inner)], vec![of_type("number"); N], vec![Ease::schema(inner)]];
            schema::tuple(items.concat(), N + 1)
        })
    }
}

#[inline(never)]
fn read_key(value: &Value, numbers: &mut [f32]) -> Result<(u32, Option<Ease>), Error> {
    let count = numbers.len();
    match value {
        Value::List(items) if (count + 1..=count + 2).contains(&items.len()) => {
            let ms = item(items, 0)?;
            for (index, number) in numbers.iter_mut().enumerate() {
                *number = item(items, index + 1)?;
            }
            Ok((ms, item(items, count + 1)?))
        }
        _ => {
            let values = match count {
                1 => "value",
                2 => "x, y",
                _ => "r, g, b",
            };
            Err(expected(&format!("a key like [ms, {values}] or [ms, {values}, ease]"), value))
        }
    }
}
