//! How a type is read from a value, written as one, and described; and that for the plain types.
//!
//! Serde would do the first two, but its derived readers would be a large share of a JavaScript
//! game's download. Here every record shares one reader, driven by a table.

use super::schema::{self, Definitions, of_type};
use super::value::{Value, camel};
use crate::error::{Error, Step, unknown};

pub(crate) trait Shape: Sized {
    /// An error's path leads from `value` to the mistake.
    fn read(value: &Value) -> Result<Self, Error>;
    fn write(&self) -> Value;
    fn schema(definitions: &mut Definitions) -> Value;
}

/// A field of a record that is being read.
pub(crate) trait Slot {
    fn fill(&mut self, value: &Value) -> Result<(), Error>;
}

impl<T: Shape> Slot for T {
    fn fill(&mut self, value: &Value) -> Result<(), Error> {
        T::read(value).map(|read| *self = read)
    }
}

#[inline(never)]
pub(crate) fn expected(wanted: &str, found: &Value) -> Error {
    Error::new(format!("expected {wanted}, but found {}", found.described()))
}

#[inline(never)]
pub(crate) fn inside(step: Step, mut error: Error) -> Error {
    error.0.path.insert(0, step);
    error
}

pub(crate) fn entries(value: &Value) -> Result<&[(String, Value)], Error> {
    match value {
        Value::Map(entries) => Ok(entries),
        _ => Err(expected("an object", value)),
    }
}

pub(crate) fn item<T: Shape>(items: &[Value], index: usize) -> Result<T, Error> {
    T::read(items.get(index).unwrap_or(&Value::Null))
        .map_err(|error| inside(Step::Item(index), error))
}

#[inline(never)]
fn exactly(count: usize, value: &Value) -> Result<&[Value], Error> {
    match value {
        Value::List(items) if items.len() == count => Ok(items),
        _ => Err(expected(&format!("a list of {count}"), value)),
    }
}

#[inline(never)]
pub(crate) fn read_record(
    value: &Value,
    names: &[&str],
    slots: &mut [&mut dyn Slot],
) -> Result<(), Error> {
    let names: Vec<_> = names.iter().map(|name| camel(name)).collect();
    let mut is_filled = vec![false; names.len()];
    for (key, value) in entries(value)?.iter().filter(|(key, _)| key != "$schema") {
        let here = |error| inside(Step::Name(key.clone()), error);
        let Some(index) = names.iter().position(|name| name == key) else {
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            return Err(here(Error::new(unknown("field", key, &names))));
        };
        if std::mem::replace(&mut is_filled[index], true) {
            return Err(inside(Step::Repeated(key.clone()), Error::new("it is written twice")));
        }
        if !matches!(value, Value::Null) {
            slots[index].fill(value).map_err(here)?;
        }
    }
    Ok(())
}

impl Shape for bool {
    fn read(value: &Value) -> Result<Self, Error> {
        match *value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(expected("true or false", value)),
        }
    }

    fn write(&self) -> Value {
        Value::Bool(*self)
    }

    fn schema(_: &mut Definitions) -> Value {
        of_type("boolean")
    }
}

impl Shape for f32 {
    fn read(value: &Value) -> Result<Self, Error> {
        match *value {
            Value::Number(number) => Ok(number as Self),
            _ => Err(expected("a number", value)),
        }
    }

    /// By way of its digits, so that 0.1 does not become 0.10000000149011612.
    fn write(&self) -> Value {
        let short = self.to_string().parse().ok().filter(|&short: &f64| short as Self == *self);
        Value::Number(short.unwrap_or(f64::from(*self)))
    }

    fn schema(_: &mut Definitions) -> Value {
        of_type("number")
    }
}

macro_rules! integers {
    ($($type:ty: $wanted:literal,)*) => {$(
        impl Shape for $type {
            fn read(value: &Value) -> Result<Self, Error> {
                match *value {
                    Value::Number(number) if f64::from(number as Self) == number => Ok(number as Self),
                    _ => Err(expected($wanted, value)),
                }
            }

            fn write(&self) -> Value {
                Value::Number(f64::from(*self))
            }

            fn schema(_: &mut Definitions) -> Value {
                of_type("integer").with("minimum", Self::MIN.write())
            }
        }
    )*};
}

integers! {
    u32: "a whole number from 0 (times are in milliseconds)",
    u16: "a whole number from 0 to 65535",
    i32: "a whole number",
}

impl Shape for String {
    fn read(value: &Value) -> Result<Self, Error> {
        match value {
            Value::Text(text) => Ok(text.clone()),
            _ => Err(expected("text in quotes", value)),
        }
    }

    fn write(&self) -> Value {
        Value::text(self)
    }

    fn schema(_: &mut Definitions) -> Value {
        of_type("string")
    }
}

impl<T: Shape> Shape for Option<T> {
    fn read(value: &Value) -> Result<Self, Error> {
        if matches!(value, Value::Null) { Ok(None) } else { T::read(value).map(Some) }
    }

    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }

    fn schema(definitions: &mut Definitions) -> Value {
        T::schema(definitions)
    }
}

impl<T: Shape> Shape for Vec<T> {
    fn read(value: &Value) -> Result<Self, Error> {
        let Value::List(items) = value else { return Err(expected("a list", value)) };
        let mut list = Self::with_capacity(items.len());
        for index in 0..items.len() {
            list.push(item(items, index)?);
        }
        Ok(list)
    }

    fn write(&self) -> Value {
        Value::List(self.iter().map(T::write).collect())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        of_type("array").with("items", T::schema(definitions))
    }
}

macro_rules! tuples {
    ($($count:literal: ($($index:tt $type:ident)*);)*) => {$(
        impl<$($type: Shape),*> Shape for ($($type),*) {
            fn read(value: &Value) -> Result<Self, Error> {
                let items = exactly($count, value)?;
                Ok(($(item(items, $index)?),*))
            }

            fn write(&self) -> Value {
                Value::List(vec![$(self.$index.write()),*])
            }

            fn schema(definitions: &mut Definitions) -> Value {
                schema::tuple(vec![$($type::schema(definitions)),*], $count)
            }
        }
    )*};
}

tuples! {
    2: (0 A 1 B);
    3: (0 A 1 B 2 C);
    4: (0 A 1 B 2 C 3 D);
    6: (0 A 1 B 2 C 3 D 4 E 5 F);
}
