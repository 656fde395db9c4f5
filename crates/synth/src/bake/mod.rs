//! Reads songs and effects written in RON, checks them, and bakes them for the game.

mod effect;
mod instrument;
mod named;
pub mod notation;
mod refusal;
mod song;

pub use refusal::BakeError;

use crate::score::Score;
use refusal::{Baked, parse, refuse};

/// Bakes the text of a song into bytes for `Song::from_baked`.
pub fn bake_song(ron: &str) -> Result<Vec<u8>, BakeError> {
    encode(&parse::<song::Song>(ron)?.score()?)
}

/// Bakes the text of an effect into bytes for `Effect::from_baked`.
pub fn bake_effect(ron: &str) -> Result<Vec<u8>, BakeError> {
    encode(&parse::<effect::Effect>(ron)?.score()?)
}

fn encode(score: &Score) -> Baked<Vec<u8>> {
    postcard::to_allocvec(score).or_else(|error| refuse(error.to_string()))
}
