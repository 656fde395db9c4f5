//! Ascent: pigs are balloons. Shots from below swell them, and a dive from above bursts them
//! and bounces the bird on.
//!
//! [`World`] holds all the state, and each module here adds one part of its tick. `docs/ascent.md`
//! gives the design and the reasons for its numbers.

mod attack;
#[cfg(feature = "bake")]
mod bake;
mod bird;
mod boss;
mod burst;
mod event;
mod hash;
mod kind;
mod lesson;
mod measure;
mod motion;
mod pig;
mod run;
mod setup;
mod shot;
mod upgrade;
mod waves;
mod world;

pub use attack::{
    Attack, AttackKind, BOLT_WIDTH, BULLET_RADIUS, Bullet, BulletKind, Phase, VENT_REACH,
};
#[cfg(feature = "bake")]
pub use bake::{BakeError, bake_waves};
pub use bird::{BIRD_SPEED, Bird, BirdState, HEART_RADIUS};
pub use boss::{Boss, Twist};
pub use burst::{Chain, Echo};
pub use event::{Event, Who};
pub use kind::{Guard, Kind};
pub use lesson::{Hint, HintKind};
pub use measure::Timer;
pub use pig::{Pig, PigState};
pub use run::{Outcome, Stage};
pub use setup::{Command, Difficulty, Setup, Sky, Start};
pub use shot::Shot;
pub use upgrade::{Upgrade, Upgrades};
pub use waves::Waves;
pub use world::{FIELD, World};
