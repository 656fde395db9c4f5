//! A project's files, as the page last gave them.

use crate::paths::{self, Found};
use std::collections::BTreeMap;
use wingbeat_import::text;

#[derive(Clone, Default)]
pub struct Folder(pub BTreeMap<String, Vec<u8>>);

impl Folder {
    pub fn find(&self, from: &str, wanted: &str) -> Option<Found<'_>> {
        // `hero.ron` may be built on `base/hero.ron`, but never on itself by a guess.
        let exact = paths::beside(from, wanted);
        let others = self.0.keys().map(String::as_str).filter(|it| *it != from || *it == exact);
        paths::find(others, from, wanted)
    }

    /// With `\n` for every line break. `None` for a binary file.
    pub fn text(&self, path: &str) -> Option<String> {
        let bytes = self.0.get(path)?;
        // What cannot be read as a rig, such as an empty file, can still be shown and mended.
        let lossy = || String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        text::decode(bytes).ok().or_else(|| (!bytes.contains(&0)).then(lossy))
    }

    /// A new text for a file, with the line breaks and any UTF-8 byte order mark that it has now.
    pub fn encode(&self, path: &str, text: &str) -> Vec<u8> {
        const MARK: &str = "\u{FEFF}";
        let old = self.0.get(path).map_or(&[][..], Vec::as_slice);
        let mark = if old.starts_with(MARK.as_bytes()) { MARK } else { "" };
        let end = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        (mark.to_owned() + &text.replace('\n', end)).into_bytes()
    }
}
