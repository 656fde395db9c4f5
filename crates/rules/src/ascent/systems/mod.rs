//! The systems that `step` runs, and the few verbs that they share.

mod air;
pub mod attacks;
mod blasts;
pub mod boss;
pub mod bursts;
pub mod course;
pub mod dives;
pub mod flight;
pub mod forks;
mod formations;
pub mod interlude;
pub mod lesson;
pub mod meetings;
pub mod motion;
pub mod offers;
pub mod pigs;
pub mod pulls;
pub mod puzzles;
pub mod reactions;
pub mod ripeness;
mod rules;
pub mod scoring;
pub mod shots;
pub mod stages;
mod tells;
pub mod updraft;
pub mod waves;
pub mod wounds;

pub use rules::Rules;
