//! A list of named things, in which an id is a place.

use std::marker::PhantomData;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// One file of the rulebook. Its art, sounds and texts are found by its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry<T> {
    /// The file's name, without `.ron`.
    pub name: String,
    pub rules: T,
}

impl<T> Deref for Entry<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.rules
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table<Id, T>(pub Vec<Entry<T>>, #[serde(skip)] PhantomData<Id>);

impl<Id: From<u8>, T> Table<Id, T> {
    pub fn new(entries: Vec<Entry<T>>) -> Self {
        Self(entries, PhantomData)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<Id, T> {
        (0..self.0.len()).map(|index| Id::from(index as u8))
    }

    pub fn find(&self, name: &str) -> Option<Id> {
        self.0.iter().position(|entry| entry.name == name).map(|index| Id::from(index as u8))
    }
}

impl<Id, T> Deref for Table<Id, T> {
    type Target = [Entry<T>];

    fn deref(&self) -> &[Entry<T>] {
        &self.0
    }
}
