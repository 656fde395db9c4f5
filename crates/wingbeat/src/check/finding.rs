//! What the checker reports.

use std::fmt;

use crate::LayerId;
use crate::inspect::Reading;

/// A mistake of logic with its evidence, from [`Rig::check`](crate::Rig::check). It prints as one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What kind of mistake.
    pub problem: Problem,
    /// In which layer.
    pub layer: LayerId,
    /// The states concerned, as each [`Problem`] describes.
    pub states: Vec<usize>,
    /// The transitions concerned, as each [`Problem`] describes.
    pub transitions: Vec<usize>,
    /// Parameter values that show it.
    pub values: Vec<Reading>,
    layer_name: String,
    cause: String,
    /// Where to point when there is no transition to point at.
    pub(super) state_name: Option<String>,
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The one state in `states` can be neither reached from the start nor forced.
    Unreachable,
    /// Once in `states` the layer stays among them, and none is final.
    NoWayOut,
    /// No values satisfy the condition of the one transition in `transitions`.
    NeverHolds,
    /// Whenever the first of `transitions` is ready, one of the others is taken instead.
    Hidden,
    /// With `values` held, the layer goes round `states` by `transitions` without ever resting.
    Flips,
    /// The checker gave up on part of this layer, which may hold further mistakes.
    TooComplex,
}

impl Problem {
    /// A name for scripts to match, such as `no-way-out`, which will not change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::NoWayOut => "no-way-out",
            Self::NeverHolds => "never-holds",
            Self::Hidden => "hidden",
            Self::Flips => "flips",
            Self::TooComplex => "too-complex",
        }
    }
}

impl Finding {
    pub(super) fn new(layer: LayerId, layer_name: &str, problem: Problem, cause: &str) -> Self {
        Self {
            problem,
            layer,
            states: Vec::new(),
            transitions: Vec::new(),
            values: Vec::new(),
            layer_name: layer_name.into(),
            cause: cause.into(),
            state_name: None,
        }
    }

    pub(super) fn with_evidence(
        self,
        states: Vec<usize>,
        transitions: Vec<usize>,
        values: Vec<Reading>,
    ) -> Self {
        Self { states, transitions, values, ..self }
    }

    /// Where its first transition, or else its first state, is written in the rig's text.
    pub fn position(&self, text: &str) -> crate::Position {
        use crate::error::Step::{Item, Name};

        let mut path = vec![Name("layers".into()), Name(self.layer_name.clone())];
        if let Some(&transition) = self.transitions.first() {
            path.extend([Name("transitions".into()), Item(transition)]);
        } else if let Some(state) = &self.state_name {
            path.extend([Name("states".into()), Name(state.clone())]);
        }
        crate::text::locate::locate(text, &path)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "layer `{}`: {}", self.layer_name, self.cause)
    }
}
