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
mod lanes;
pub mod limits;
#[cfg(feature = "object")]
pub mod object;
mod rig;
mod set;
mod skeleton;
pub mod source;
mod text;
mod transform;
mod vector;

pub use animator::{Animator, Draw, Event, EventKind, LogEntry, PlacedBox, Snapshot};
pub use error::{Error, Position, suggestion};
pub use rig::{
    BoneId, BoneInfo, BoxId, ClipInfo, Corner, EventId, LayerId, Mesh, ParamId, ParamInfo, PartId,
    PointId, Rig, SkinId, Sprite,
};
pub use source::BlendMode;
pub use transform::Transform;
