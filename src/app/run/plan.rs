//! What kind of run to start.

use crate::app::ascent_names::Place;
use crate::app::mode::Mode;
use crate::app::recording::Recording;
use crate::app::save::unfinished::Unfinished;
use rules::challenge::Challenge;
use std::rc::Rc;

#[derive(Clone)]
pub enum Plan {
    Classic,
    Daily,
    Race(Rc<Recording>),
    /// `rival` is whom Race would be against: after a race, still the one who was raced.
    Watch {
        shown: Rc<Recording>,
        rival: Rc<Recording>,
    },
    Ascent,
    /// The unfinished run of Ascent.
    Continue,
    /// A won run, as it would begin the route again.
    FlyOn(Rc<Unfinished>),
    /// The daily climb.
    Climb,
    Challenge(Rc<Challenge>),
    Lesson,
    Practice(Place),
}

impl Plan {
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Ascent { Self::Ascent } else { Self::Classic }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic | Self::Daily | Self::Race(_) | Self::Watch { .. } => Mode::Classic,
            _ => Mode::Ascent,
        }
    }

    pub fn again(&self) -> Self {
        match (self, self.rival()) {
            (_, Some(rival)) => Self::Race(rival.clone()),
            _ => self.clone(),
        }
    }

    pub fn rival(&self) -> Option<&Rc<Recording>> {
        match self {
            Self::Race(rival) | Self::Watch { rival, .. } => Some(rival),
            _ => None,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Lesson | Self::Practice(_))
    }

    pub fn is_scored(&self) -> bool {
        !self.is_practice() && !matches!(self, Self::Watch { .. })
    }
}
