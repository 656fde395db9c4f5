#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod animator;
#[cfg(feature = "check")]
mod check;
mod compile;
mod condition;
mod decimal;
mod ease;
mod error;
pub mod inspect;
pub mod limits;
#[cfg(feature = "object")]
pub mod object;
mod rig;
pub mod source;
mod text;
mod transform;

pub use animator::{Animator, Draw, Event, EventKind, LogEntry, Snapshot};
pub use error::{Error, Position, suggestion};
pub use rig::{
    BoneId, BoneInfo, ClipInfo, Corner, EventId, LayerId, ParamId, ParamInfo, Rig, Sprite,
};
pub use transform::Transform;
