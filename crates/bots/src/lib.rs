//! Bots that play Ascent, for tests and balance. An unpublished internal of the game.
//!
//! A bot knows where its own bird is, but sees everything else 250 ms late and has to guess how
//! far it has moved since. Its aim wanders, and it overlooks some dangers.

pub mod balance;
mod bot;
mod career;
mod dodge;
mod patience;
mod plan;
pub mod recording;
mod shipped;
mod sight;
mod style;
mod team;

pub use bot::Bot;
pub use career::Career;
pub use shipped::{book, sources};
pub use style::Style;
pub use team::play_together;
