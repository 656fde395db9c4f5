//! More short forms that serde cannot derive: events with any number of values, and a mesh's keys.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shapes::KeyTime;
use crate::source::{DeformKey, Value, ValueEvent};

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueReader)
    }
}

struct ValueReader;

impl Visitor<'_> for ValueReader {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, or a text in quotes")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok((number as f32).into())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok((number as f32).into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        Ok((number as f32).into())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }
}

impl Serialize for ValueEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(2 + self.values.len())?;
        tuple.serialize_element(&self.ms)?;
        tuple.serialize_element(&self.name)?;
        self.values.iter().try_for_each(|value| tuple.serialize_element(value))?;
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for ValueEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, EventReader)
    }
}

struct EventReader;

impl<'de> Visitor<'de> for EventReader {
    type Value = ValueEvent;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"an event like (ms, "name", 12, "text")"#)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tuple: A) -> Result<ValueEvent, A::Error> {
        let KeyTime(ms) = tuple.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let name = tuple.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        let values = std::iter::from_fn(|| tuple.next_element().transpose());
        Ok(ValueEvent { ms, name, values: values.collect::<Result<_, _>>()? })
    }
}

impl Serialize for DeformKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.ease {
            Some(ease) => (self.ms, &self.offsets, ease).serialize(serializer),
            None => (self.ms, &self.offsets).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for DeformKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, DeformReader)
    }
}

struct DeformReader;

impl<'de> Visitor<'de> for DeformReader {
    type Value = DeformKey;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key like (ms, [(vertex, x, y)]) or (ms, [(vertex, x, y)], Ease)")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tuple: A) -> Result<DeformKey, A::Error> {
        let KeyTime(ms) = tuple.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let offsets = tuple.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        Ok(DeformKey { ms, offsets, ease: tuple.next_element()? })
    }
}
