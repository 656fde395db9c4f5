//! What tools need to see inside a rig and an animator.
//!
//! | Question | Ask |
//! |---|---|
//! | What states and transitions are there? | [`Rig::graph`](crate::Rig::graph) |
//! | What is playing, and how much of each? | [`Animator::status`](crate::Animator::status) |
//! | Why did that transition not fire? | [`Animator::why_not`](crate::Animator::why_not) |
//! | Is the logic sound? | `Rig::check`, with the feature `check` |
//!
//! States and transitions are numbered from 0 in written order. Unlike playing, these calls
//! allocate. A game that makes none of them ships none of their code.

pub(crate) mod expression;
mod graph;
pub(crate) mod reading;

pub use crate::animator::status::{Playing, Status};
pub use crate::animator::why_not::{Clause, WhyNot};
#[cfg(feature = "check")]
pub use crate::check::{Finding, Problem};
pub use graph::{Branch, Edge, ForcedEdge, Graph, Group, Node};
pub use reading::Reading;
