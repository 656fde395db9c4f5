#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod aseprite;
mod atlas;
mod dragonbones;
mod file;
mod foreign;
mod format;
mod import;
mod json;
pub mod limits;
mod machine;
mod names;
mod paths;
mod problem;
pub mod report;
pub mod rig_file;
mod sheet;
pub mod text;
mod write;

pub use file::{File, HEADING, Opened, Options};
pub use import::{Origin, Picture, Read};
pub use machine::remove as remove_machine;
pub use problem::{Position, Problem};
pub use sheet::{Clip, Direction, Sheet};
pub use write::to_ron;
