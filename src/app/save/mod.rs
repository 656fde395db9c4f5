//! What is kept between visits: lines of text, the same in storage and in an exported file. See
//! `docs/saves.md`.

pub mod contents;
pub mod daily;
pub mod fields;
pub mod journal;
pub mod progress;
pub mod read;
pub mod runs;
pub mod settings;
pub mod store;
pub mod unfinished;
mod unknown;
mod version_1;
pub mod write;
