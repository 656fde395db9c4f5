//! Where in the source the compiler is, so that each error can say so, and its tables of names.

use crate::decimal::Decimal;
use crate::error::{Error, Step, suggestion};
use crate::limits;
use crate::source::Named;

/// A place in the source: in words for the message, and as a path for finding its line.
#[derive(Clone, Default)]
pub(super) struct Place(Box<Trail>);

/// Boxed for the same reason as an error's details.
#[derive(Clone, Default)]
struct Trail {
    words: String,
    path: Vec<Step>,
}

impl Place {
    pub fn step(&self, step: Step) -> Self {
        let mut inner = self.clone();
        inner.0.path.push(step);
        inner
    }

    pub fn field(&self, name: &str) -> Self {
        self.step(Step::Name(name.into()))
    }

    pub fn item(&self, index: usize) -> Self {
        self.step(Step::Item(index))
    }

    /// Adds to the words that start each message.
    pub fn called(mut self, words: &str) -> Self {
        if !self.0.words.is_empty() {
            self.0.words += ", ";
        }
        self.0.words += words;
        self
    }

    /// An entry of the map that holds this kind of thing: for a `bone`, of `bones`.
    pub fn entry(&self, kind: &str, name: &str) -> Self {
        self.field(&map_of(kind)).field(name).called(&format!("{kind} `{name}`"))
    }

    pub fn error(&self, cause: &str) -> Error {
        let separator = if self.0.words.is_empty() { "" } else { ": " };
        Error::at(self.0.path.clone(), format!("{}{separator}{cause}", self.0.words))
    }

    pub fn ensure(&self, holds: bool, cause: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.error(cause)) }
    }

    pub fn at_most(&self, count: usize, limit: usize, things: &str) -> Result<(), Error> {
        if count <= limit {
            return Ok(());
        }
        Err(self.error(&format!("there are {count} {things}; the limit is {limit}")))
    }

    pub fn time(&self, ms: u32) -> Result<u32, Error> {
        if ms <= limits::TIME_MS {
            return Ok(ms);
        }
        Err(self.error(&format!("{ms} ms is too long; the limit is {} ms", limits::TIME_MS)))
    }

    /// A field's value, which must be from 0 to `most`.
    pub fn ranged(&self, field: &str, value: f32, most: f32) -> Result<f32, Error> {
        let cause = format!("its `{field}` must be from 0 to {}", most as u32);
        self.field(field).ensure((0.0..=most).contains(&value), &cause).map(|()| value)
    }

    pub fn numbers<const N: usize>(&self, numbers: [f32; N]) -> Result<[f32; N], Error> {
        let limit = limits::NUMBER;
        match numbers.iter().find(|number| !(-limit..=limit).contains(*number)) {
            None => Ok(numbers),
            Some(number) => Err(self.error(&format!(
                "{} is not a number from -{1} to {1}",
                Decimal(*number),
                Decimal(limit)
            ))),
        }
    }
}

/// The field that holds a kind of thing.
fn map_of(kind: &str) -> String {
    if kind == "IK" { "ik".into() } else { plural(kind) }
}

fn plural(kind: &str) -> String {
    format!("{kind}{}", if kind.ends_with('x') { "es" } else { "s" })
}

/// The names of one kind of thing, each with its index.
pub(super) struct Table {
    kind: &'static str,
    limit: usize,
    /// Sorted by name. No limit is high enough for a tree to repay its code.
    indices: Vec<(String, usize)>,
}

impl Table {
    pub fn new(kind: &'static str, limit: usize) -> Self {
        Self { kind, limit, indices: Vec::new() }
    }

    /// The names of a map inside `owner`, each of which must be different.
    pub fn of<T>(
        kind: &'static str,
        limit: usize,
        map: &Named<T>,
        owner: &Place,
    ) -> Result<Self, Error> {
        Self::within(kind, limit, map, &owner.field(&map_of(kind)))
    }

    /// Likewise for a map that is at `place` itself.
    pub fn within<T>(
        kind: &'static str,
        limit: usize,
        map: &Named<T>,
        place: &Place,
    ) -> Result<Self, Error> {
        Self::listing(kind, limit, &mut map.iter().map(|(name, _)| name), place)
    }

    /// One body for every kind of map.
    fn listing(
        kind: &'static str,
        limit: usize,
        names: &mut dyn ExactSizeIterator<Item = &String>,
        place: &Place,
    ) -> Result<Self, Error> {
        place.at_most(names.len(), limit, &plural(kind))?;
        let mut table = Self::new(kind, limit);
        for (index, name) in names.enumerate() {
            if table.add(name, &place.item(index))? != index {
                let second = place.step(Step::Repeated(name.clone()));
                return Err(second.error(&format!("the {kind} `{name}` is written twice")));
            }
        }
        Ok(table)
    }

    /// The index of a name, which is added if it is new.
    pub fn add(&mut self, name: &str, place: &Place) -> Result<usize, Error> {
        let slot = match self.search(name) {
            Ok(slot) => return Ok(self.indices[slot].1),
            Err(slot) => slot,
        };
        let index = self.indices.len();
        place.ensure(!name.is_empty(), &format!("every {} needs a name", self.kind))?;
        place.at_most(name.len(), limits::NAME_BYTES, "bytes in this name")?;
        place.at_most(index + 1, self.limit, &format!("{}s", self.kind))?;
        self.indices.insert(slot, (name.into(), index));
        Ok(index)
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.search(name).ok().map(|slot| self.indices[slot].1)
    }

    fn search(&self, name: &str) -> Result<usize, usize> {
        self.indices.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    /// The index of a name that must exist.
    pub fn find(&self, name: &str, place: &Place) -> Result<usize, Error> {
        self.get(name).ok_or_else(|| {
            let hint = suggestion(name, self.indices.iter().map(|(known, _)| known.as_str()));
            place.error(&format!("there is no {} `{name}`{hint}", self.kind))
        })
    }

    /// The names in order of index.
    pub fn names(&self) -> Vec<String> {
        let mut names = vec![String::new(); self.indices.len()];
        self.indices.iter().for_each(|(name, index)| names[*index].clone_from(name));
        names
    }
}
