//! Groups: states that share their ways out, and a ladder of conditions for the way in.

use super::Names;
use super::record::{builder, record};

record! {
    /// Some states under one name, which transitions use as they do a state's.
    pub struct Group {
        /// States, and groups written earlier. Required.
        states: Names = Names::default(),
        /// Entering the group takes the first of these that holds, or else its first state.
        enter: Vec<Branch> = Vec::new(),
    }
}

builder! {
    Group {
        states(states: impl IntoIterator<Item = impl Into<String>>) = states.into_iter().collect();
    }
}

impl Group {
    /// Adds to [`enter`](#structfield.enter).
    #[must_use]
    pub fn enter(mut self, to: &str, when: &str) -> Self {
        self.enter.push(Branch::new().to(to).when(when));
        self
    }
}

record! {
    /// One way of entering a group.
    pub struct Branch {
        /// One of the group's states, or a group inside it. Required.
        to: String = String::new(),
        /// A condition, as a transition's; by default always.
        when: String = String::new(),
    }
}

builder! {
    Branch {
        to(state: &str) = state.into();
        when(condition: &str) = condition.into();
    }
}
