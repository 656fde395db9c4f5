//! What the checker reports.

use std::fmt;

use crate::error::Step;
use crate::inspect::reading::Reading;
use crate::text::locate::{locate, locate_all};
use crate::{LayerId, Position};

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
    /// Where to point in the layer, when there is no transition to point at.
    pub(super) path: Vec<Step>,
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The one state in `states` can be neither reached from the start nor forced.
    Unreachable,
    /// Once in `states` the layer stays among them, and none is final.
    NoWayOut,
    /// The condition of the one transition in `transitions` never holds where it is tried.
    NeverHolds,
    /// Whenever the first of `transitions` is ready, one of the others is taken instead.
    Hidden,
    /// With `values` held, the layer goes round `states` by `transitions` without ever resting.
    Flips,
    /// The checker could not decide whether `transitions` can fire, or whether the layer can go
    /// round from `states`. The message says what else.
    TooComplex,
    /// A branch of a group, which leads to `states`, is never the first that holds.
    DeadBranch,
    /// The one state in `states` has a constant speed below 0, which counts as 0 there.
    StandsStill,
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
            Self::DeadBranch => "dead-branch",
            Self::StandsStill => "stands-still",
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
            path: Vec::new(),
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
    pub fn position(&self, text: &str) -> Position {
        locate(text, &self.whole_path())
    }

    /// The [`position`](Self::position) of each of many findings, in one pass over the text.
    pub fn positions(findings: &[Self], text: &str) -> Vec<Position> {
        locate_all(text, &findings.iter().map(Self::whole_path).collect::<Vec<_>>())
    }

    fn whole_path(&self) -> Vec<Step> {
        let mut path = vec![Step::Name("layers".into()), Step::Name(self.layer_name.clone())];
        match self.transitions.first() {
            Some(&way) => path.extend([Step::Name("transitions".into()), Step::Item(way)]),
            None => path.extend_from_slice(&self.path),
        }
        path
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "layer `{}`: {}", self.layer_name, self.cause)
    }
}
