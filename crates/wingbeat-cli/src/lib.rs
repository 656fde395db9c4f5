//! The paths that this library was released with. New programs should use the crates
//! `wingbeat-import` and `wingbeat-graph`.
#![doc(hidden)]

pub mod diagram;

pub use wingbeat_import::{Position, Problem, aseprite, rig_file, text};
