//! The ways between a compiled layer's states.
//!
//! A *target* is the index of a state or, counting on after the states, of a group.

use crate::condition::Condition;
use crate::set::Set;
use crate::source::{BlendKind, Exit};

pub(crate) struct Transition {
    pub from: Set,
    pub any_state: bool,
    /// The targets that its `from` names, if any is a group. Only tools read this.
    pub sources: Vec<usize>,
    pub condition: Condition,
    pub exit: Option<Exit>,
    pub priority: i32,
    pub entry: Entry,
    /// Whether it is taken only if its group chooses another state than the present one.
    pub must_move: bool,
    /// Whether it is timed and reads an earlier layer, which can open it in mid-update.
    pub watches: bool,
}

pub(crate) struct Forced {
    pub event: usize,
    pub entry: Entry,
}

/// A state and the way into it.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// A target, until a machine takes it.
    pub state: usize,
    pub blend_ms: u32,
    pub kind: BlendKind,
    pub sync: bool,
}

#[derive(Default)]
pub(crate) struct Group {
    pub name: String,
    /// With those of the groups inside it.
    pub states: Set,
    /// Entering it takes the first that holds. The last always does.
    pub branches: Vec<Branch>,
    /// The signals that entering it may read, each once.
    pub reads: Vec<usize>,
}

pub(crate) struct Branch {
    pub condition: Condition,
    /// A state, or an earlier group.
    pub to: usize,
}

impl Group {
    pub fn branch(&self, value_of: &dyn Fn(usize) -> f32) -> Option<&Branch> {
        self.branches.iter().find(|branch| branch.condition.holds(value_of))
    }
}
