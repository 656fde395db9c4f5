//! The short forms of the format that serde cannot derive: ordered maps, one name or a list of
//! them, amounts, and keys whose ease may be left out.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::source::{Amount, Key, Named, Names};

/// Reads the short form of a `T`.
struct Reader<T>(PhantomData<T>);

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Reader::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<Named<T>> {
    type Value = Named<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map of names")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Named)
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_slice() {
            [only] => only.serialize(serializer),
            names => names.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader::<Self>(PhantomData))
    }
}

impl<'de> Visitor<'de> for Reader<Names> {
    type Value = Names;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name in quotes, or a list of them")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Names, E> {
        Ok(Names(vec![name.into()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Names, A::Error> {
        std::iter::from_fn(|| list.next_element::<String>().transpose()).collect()
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.param.as_str(), self.factor) {
            ("", constant) => constant.serialize(serializer),
            (param, 1.0) => param.serialize(serializer),
            scaled => scaled.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader::<Self>(PhantomData))
    }
}

impl<'de> Visitor<'de> for Reader<Amount> {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a number, a "parameter", or ("parameter", factor)"#)
    }

    fn visit_f64<E: Error>(self, constant: f64) -> Result<Amount, E> {
        Ok((constant as f32).into())
    }

    fn visit_i64<E: Error>(self, constant: i64) -> Result<Amount, E> {
        Ok((constant as f32).into())
    }

    fn visit_u64<E: Error>(self, constant: u64) -> Result<Amount, E> {
        Ok((constant as f32).into())
    }

    fn visit_str<E: Error>(self, param: &str) -> Result<Amount, E> {
        Ok(param.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Amount, A::Error> {
        let param = pair.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let factor = pair.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        Ok(Amount { param, factor })
    }
}

impl<const N: usize> Serialize for Key<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(1 + N + usize::from(self.ease.is_some()))?;
        tuple.serialize_element(&self.ms)?;
        self.value.iter().try_for_each(|number| tuple.serialize_element(number))?;
        self.ease.iter().try_for_each(|ease| tuple.serialize_element(ease))?;
        tuple.end()
    }
}

impl<'de, const N: usize> Deserialize<'de> for Key<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(N + 2, Reader::<Self>(PhantomData))
    }
}

impl<'de, const N: usize> Visitor<'de> for Reader<Key<N>> {
    type Value = Key<N>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values = match N {
            1 => "value",
            2 => "x, y",
            _ => "r, g, b",
        };
        write!(f, "a key like (ms, {values}) or (ms, {values}, Ease)")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tuple: A) -> Result<Key<N>, A::Error> {
        let misshapen = || Error::custom(format!("expected {}", &self as &dyn serde::de::Expected));
        let KeyTime(ms) = tuple.next_element()?.ok_or_else(misshapen)?;
        let mut value = [0.0; N];
        for number in &mut value {
            *number = tuple.next_element().ok().flatten().ok_or_else(misshapen)?;
        }
        Ok(Key { ms, value, ease: tuple.next_element()? })
    }
}

/// Read as any number, so that a time in seconds is told so, and not that a comma is missing.
pub(super) struct KeyTime(pub u32);

impl<'de> Deserialize<'de> for KeyTime {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            ms if f64::from(ms as u32) == ms => Ok(Self(ms as u32)),
            ms => {
                Err(Error::custom(format!("a key's time is whole milliseconds from 0, not {ms}")))
            }
        }
    }
}
