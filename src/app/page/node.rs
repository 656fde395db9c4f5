//! One element of the page, as the shell gets it.

use crate::app::action::Action;
use crate::app::save::runs::Figures;
use rules::TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Its parent is the nearest node before it that is less deep.
    pub depth: u8,
    /// A tag and its classes, as in `p.hint.small`.
    pub selector: &'static str,
    /// Plain text, in which `*stars*` mark emphasis.
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub action: Option<Action>,
    /// Shown in place of the text, or as a slider's position.
    pub counter: Option<Counter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Tick,
    Seconds,
    Kills,
    Score,
    Metres,
    Kilometres,
}

impl Counter {
    pub(crate) fn of(self, figures: Figures) -> u32 {
        match self {
            Self::Tick => figures.ticks,
            Self::Seconds => figures.ticks / TICKS_PER_SECOND,
            Self::Kills => figures.kills,
            Self::Score => figures.score,
            Self::Metres => figures.height,
            Self::Kilometres => figures.height / 1000,
        }
    }
}
