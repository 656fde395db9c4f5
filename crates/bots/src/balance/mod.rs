//! Measures Ascent's balance: bots play it over many seeds, and each target passes or fails.

mod play;
mod sample;
mod targets;
mod upgrades;

pub use play::{Bench, HEADINGS};
pub use targets::Target;

/// Each part prints its rows and returns its targets.
pub const PARTS: [fn(&Bench) -> Vec<Target>; 4] =
    [targets::skill, targets::difficulty, targets::cheats, upgrades::worth];
