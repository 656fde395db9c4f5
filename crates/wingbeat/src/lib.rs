#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod animator;
#[cfg(feature = "check")]
mod check;
mod compile;
mod condition;
mod ease;
mod error;
pub mod inspect;
pub mod limits;
mod rig;
pub mod source;
#[cfg(feature = "ron")]
mod text;
mod transform;

pub use animator::{Animator, Draw, Event, EventKind, LogEntry, Snapshot};
pub use error::{Error, Position};
pub use rig::{
    BoneId, BoneInfo, ClipInfo, Corner, EventId, LayerId, ParamId, ParamInfo, Rig, Sprite,
};
pub use transform::Transform;
