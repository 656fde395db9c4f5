//! What happens in Space Escape. An unpublished internal of the game, with no stable API.
//!
//! The rules are exact: whole numbers only, one command a tick and no clock, so a seed and a
//! list of commands give the same state on every machine.
#![deny(clippy::float_arithmetic)]

pub mod ascent;
pub mod assist;
pub mod challenge;
pub mod classic;
mod dice;
mod field;
mod hash;
mod point;
pub mod replay;
mod steer;

pub use dice::Dice;
pub use field::Field;
pub use hash::StateHash;
pub use point::{Point, UNIT};
pub use steer::Steer;

pub const TICKS_PER_SECOND: u32 = 60;
