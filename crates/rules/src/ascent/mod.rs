//! Ascent: pigs are balloons. Shots from below swell them, and a dive from above bursts them
//! and bounces the bird on.
//!
//! A [`Rulebook`] says what there is, a [`State`] where it has got to, and [`step`] plays one
//! tick of [`Command`]s. Start reading at `step.rs`. `docs/ascent.md` gives the design.

#[cfg(feature = "bake")]
pub mod bake;
pub mod book;
mod event;
mod exhibit;
mod feats;
mod measure;
mod setup;
mod stage;
mod state;
mod step;
mod systems;

pub use book::{
    AttackId, BirdId, DifficultyId, FamilyId, Guard, Kind, Number, Rulebook, SkyId, UpgradeId,
};
pub use event::{Cause, Event, Events, Who};
pub use exhibit::{Exhibit, Subject};
pub use feats::Feats;
pub use measure::{FIELD, Timer};
pub use setup::{Command, Setup};
pub use stage::{Stage, Start};
pub use state::*;
pub use step::step;
