//! The systems that `step` runs, and the few verbs that they share.

mod air;
pub mod attacks;
pub mod boss;
pub mod bursts;
pub mod course;
pub mod dives;
pub mod flight;
pub mod lesson;
pub mod motion;
pub mod offers;
pub mod pigs;
pub mod reactions;
mod rules;
pub mod scoring;
pub mod shots;
pub mod stages;
mod tells;
pub mod updraft;
pub mod waves;
pub mod wounds;

pub use rules::Rules;
