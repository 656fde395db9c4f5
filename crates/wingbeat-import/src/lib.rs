#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod aseprite;
mod file;
mod problem;
pub mod rig_file;
pub mod text;

pub use file::{File, Opened, Options, Picture, Read};
pub use problem::{Position, Problem};
