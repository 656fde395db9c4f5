//! The systems that `step` runs, and the few verbs that they share.

mod air;
pub mod attacks;
mod borrows;
pub mod boss;
pub mod bursts;
pub mod course;
pub mod flight;
mod lesson;
mod motion;
pub mod offers;
pub mod pigs;
pub mod shots;
mod tells;
mod waves;
pub mod wounds;

pub use borrows::{Arena, Rules};
