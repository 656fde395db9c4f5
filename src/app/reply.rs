//! What a screen or a panel answers to an action.

use super::recording::Recording;
use super::run::plan::Plan;
use std::rc::Rc;

pub enum Reply {
    /// It is for whatever lies underneath.
    NotMine,
    Done,
    /// The run has jumped to another moment.
    Jumped,
    /// Opens the panel that offers to watch or race it.
    Offer(Rc<Recording>),
    Share(Rc<Recording>),
    Close,
    Change(Change),
}

/// A change of screen. It is only ever requested, and applied when the next tick begins.
pub enum Change {
    Play(Plan),
    End,
    Menu,
    /// To the menu, since another tab has continued this run.
    GiveWay,
}

impl Reply {
    pub fn play(plan: Plan) -> Self {
        Self::Change(Change::Play(plan))
    }
}
