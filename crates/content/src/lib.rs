//! The game's content as it ships. An unpublished internal with no stable API.
//!
//! The files in `assets/` are checked and baked into two packs: one inside the wasm for the menu
//! and Classic, and one that is fetched for Ascent. A pack is only ever read by the build that
//! made it, so it has no version.

#[cfg(feature = "bake")]
pub mod bake;

use serde::{Deserialize, Serialize};
use stage::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rig,
    Song,
    Effect,
    Waves,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Pack<'a> {
    pub sheets: Vec<Sheet>,
    /// Each file's [`Kind`], name and baked bytes.
    #[serde(borrow)]
    files: Vec<(u8, &'a str, &'a [u8])>,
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
