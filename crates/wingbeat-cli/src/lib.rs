//! What the `wingbeat` command shares with the animation lab: reading files, importing Aseprite
//! sheets and drawing state machines.
//!
//! Only the command is a public interface. This library may change in any release.
#![doc(hidden)]

pub mod aseprite;
pub mod diagram;
mod problem;
pub mod rig_file;
pub mod text;

pub use problem::{Position, Problem};
