//! Space Escape's synthesiser: songs and effects in, plain samples out.
//!
//! This is an unpublished internal with no stable API. Songs and effects are written in RON and
//! baked at build time (feature `bake`); the game ships only the baked bytes and the player.
//! `docs/sound.md` describes the notation.

#[cfg(feature = "bake")]
mod bake;
mod effect;
#[cfg(all(test, feature = "bake"))]
mod harmony;
mod math;
#[cfg(feature = "bake")]
pub mod measure;
mod player;
mod room;
mod score;
mod song;
mod source;
mod voice;

#[cfg(feature = "bake")]
pub use bake::{BakeError, bake_effect, bake_song};
pub use effect::Effect;
pub use player::Player;
pub use song::Song;
