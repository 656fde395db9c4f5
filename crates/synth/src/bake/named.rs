//! A RON map that keeps its order, refuses a repeated name, and explains a missing one.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use super::refusal::{Baked, refuse};

pub struct Named<T>(pub Vec<(String, T)>);

impl<T> Named<T> {
    /// `kind` says what the values are, for the error.
    pub fn get(&self, kind: &str, name: &str) -> Baked<&T> {
        if let Some(value) = self.find(name) {
            return Ok(value);
        }
        let known: Vec<&str> = self.0.iter().map(|(known, _)| known.as_str()).collect();
        refuse(format!("there is no {kind} `{name}` (known: {})", known.join(", ")))
    }

    pub fn find(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = Named<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map with quoted names")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Named<T>, A::Error> {
        let mut named = Named::default();
        while let Some(name) = map.next_key::<String>()? {
            if named.find(&name).is_some() {
                return Err(A::Error::custom(format!("`{name}` is given twice")));
            }
            named.0.push((name, map.next_value()?));
        }
        Ok(named)
    }
}
