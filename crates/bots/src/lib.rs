//! Bots that play Ascent, for tests and balance. An unpublished internal of the game.
//!
//! A bot knows where its own bird is, but sees everything else 250 ms late and has to guess how
//! far it has moved since. Its aim wanders, and it overlooks some dangers.

pub mod balance;
mod bot;
mod dodge;
mod patience;
mod plan;
pub mod recording;
mod shipped;
mod sight;
mod style;

pub use bot::Bot;
pub use shipped::{book, sources};
pub use style::Style;
