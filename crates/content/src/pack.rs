//! A pack: one download's worth of baked content.

use crate::looks::Looks;
use crate::scenery::Scenery;
use serde::{Deserialize, Serialize};
use stage::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rig,
    Song,
    Effect,
    Rulebook,
    Texts,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Pack<'a> {
    pub sheets: Vec<Sheet>,
    pub sceneries: Vec<Scenery>,
    /// Empty, but in Ascent's pack.
    pub looks: Looks,
    /// Each file's [`Kind`], name and baked bytes.
    #[serde(borrow)]
    pub(crate) files: Vec<(u8, &'a str, &'a [u8])>,
}

impl<'a> Pack<'a> {
    /// `None` if the bytes are cut off or are not a pack.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok().filter(|pack: &Self| !pack.files.is_empty())
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = (&'a str, &'a [u8])> {
        self.files.iter().filter(move |file| file.0 == kind as u8).map(|file| (file.1, file.2))
    }

    pub fn find(&self, kind: Kind, name: &str) -> Option<&'a [u8]> {
        self.all(kind).find(|file| file.0 == name).map(|file| file.1)
    }
}
