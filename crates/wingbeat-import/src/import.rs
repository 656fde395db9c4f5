//! What every importer takes and gives.

use crate::sheet::Sheet;
use std::collections::BTreeSet;
use wingbeat::source::RigSource;

/// Gives the bytes of a neighbouring file, from its path relative to the first file's folder.
pub type Read<'a> = dyn FnMut(&str) -> Result<Vec<u8>, String> + 'a;

/// What a rig was made from.
#[non_exhaustive]
pub enum Origin {
    /// A rig, in RON or JSON.
    Rig,
    /// An Aseprite sheet, or Aseprite's own file.
    Aseprite(Sheet),
    Atlas(Sheet),
    #[non_exhaustive]
    DragonBones {
        armature: String,
        /// All that the file has.
        armatures: Vec<String>,
    },
}

/// An image that the importer made, under the name that the rig's sprites give it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Picture {
    pub name: String,
    pub png: Vec<u8>,
}

/// One file as a rig, with its `base` unread.
pub struct Import {
    pub source: RigSource,
    pub origin: Origin,
    pub notes: Vec<String>,
    pub pictures: Vec<Picture>,
}

/// Gathers what was assumed or left out: one note for each remark, with the names that it is about.
#[derive(Default)]
pub struct Notes(Vec<(String, BTreeSet<String>)>);

impl Notes {
    pub fn about(&mut self, name: &str, remark: &str) {
        match self.0.iter_mut().find(|(other, _)| other == remark) {
            Some((_, names)) => drop(names.insert(name.to_owned())),
            None => self.0.push((remark.to_owned(), [name.to_owned()].into())),
        }
    }

    pub fn finish(self) -> Vec<String> {
        self.0.into_iter().map(|(remark, names)| format!("{remark}: {}", list(names))).collect()
    }
}

/// Quotes the first few names, and counts the rest.
pub fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const LISTED: usize = 8;
    let mut names = names.into_iter();
    let quoted = names.by_ref().take(LISTED).map(|name| format!("`{:.80}`", name.as_ref()));
    let first = quoted.collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

/// `whole` is the subject of the sentence, as in "the sheet".
pub fn at_most(whole: &str, count: usize, things: &str, limit: usize) -> Result<(), String> {
    if count > limit {
        return Err(format!("{whole} has {count} {things}: the limit is {limit}"));
    }
    Ok(())
}
