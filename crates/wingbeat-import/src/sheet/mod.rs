//! Frame animation, whichever format it came in: frames in images, and clips that show them in turn.

mod boxes;
pub mod json;
mod model;
mod rig;

pub use model::{Clip, DEFAULT_MS, Direction, Frame, Sheet, Slice, SliceKey, Step};
pub use rig::{picture, to_source};
