//! Ascent's rules, from the one rule to whole runs.

mod book;
mod bosses;
mod builds;
mod crowds;
mod kinds;
mod pinned;
mod rule;
mod runs;
mod scene;
mod score;
mod skies;
mod traits;
mod twists;
mod upgrades;
