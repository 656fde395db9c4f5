//! What a machine did in the last update, kept so that it can be asked about afterwards.

use crate::condition::Condition;
use crate::rig::data::Layer;
use crate::rig::machine::Entry;

/// Why a layer left a state.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// One of the layer's transitions.
    Transition(usize),
    /// One of its forced transitions.
    Forced(usize),
}

impl Cause {
    /// How it enters, and on what condition.
    pub fn way(self, layer: &Layer) -> (Entry, &Condition) {
        static ALWAYS: Condition = Condition { ops: Vec::new() };
        match self {
            Self::Transition(way) => {
                (layer.transitions[way].entry, &layer.transitions[way].condition)
            }
            Self::Forced(way) => (layer.forced[way].entry, &ALWAYS),
        }
    }

    pub fn transition(self) -> Option<usize> {
        match self {
            Self::Transition(index) => Some(index),
            Self::Forced(_) => None,
        }
    }
}

/// The time that one update spent in one state. Events are worked out from these when they are
/// asked for, so an update of any length stores a bounded amount and loses none.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub state: usize,
    /// The one that the layer was in before.
    pub previous: usize,
    /// Whether the state was entered in this update.
    pub is_entry: bool,
    /// The clip whose events count.
    pub clip: Option<usize>,
    /// The first tick that it covered.
    pub from: u64,
    /// The tick after its last.
    pub until: u64,
    /// Whether its ticks count from the end of the motion.
    pub is_reversed: bool,
    /// Whether it left just as a loop came round, so that the new cycle never began.
    pub left_at_end: bool,
    /// The state's age when the visit ended.
    pub age: u64,
    /// Microseconds into the update when it ended.
    pub ended: u64,
    pub left_by: Option<Cause>,
}
