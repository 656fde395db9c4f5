//! Ascent's rules, from the one rule to whole runs.

mod birds;
mod book;
mod bosses;
mod builds;
mod crowds;
mod kinds;
mod pinned;
mod progress;
mod rule;
mod runs;
mod scene;
mod score;
mod skies;
mod traits;
mod twists;
mod upgrades;
