//! What happened in a tick, for pictures and sounds to follow.

use std::ops::Deref;

use super::book::{AttackId, Kind, UpgradeId};
use super::stage::Stage;
use crate::Point;

/// The pig that an event is about. It may already have left the herd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub id: u32,
    pub kind: Kind,
    pub at: Point,
    pub boss: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        player: u8,
        at: Point,
    },
    /// Pigs have begun to arrive.
    Announced,
    /// It took in air.
    Swelled {
        pig: Who,
    },
    Ripened {
        pig: Who,
    },
    Sneezed {
        pig: Who,
    },
    /// A shot bounced off its pan at `at`.
    Pinged {
        pig: Who,
        at: Point,
    },
    /// Shots overfilled it.
    Popped {
        pig: Who,
        points: u32,
    },
    /// `chain` counts this burst, and `reach` is its blast's radius. A boss survives it.
    Burst {
        pig: Who,
        chain: u32,
        points: u32,
        reach: i32,
    },
    Echoed {
        at: Point,
        reach: i32,
    },
    /// It was ripe for too long.
    Recovered {
        pig: Who,
    },
    /// A vent let its air out.
    Deflated {
        pig: Who,
    },
    Tell {
        pig: Who,
        attack: AttackId,
    },
    Strike {
        pig: Who,
        attack: AttackId,
    },
    Dived {
        player: u8,
    },
    /// `high` after a long fall, which blasts wider and pays double.
    Bounced {
        player: u8,
        high: bool,
    },
    /// A dive met a helmet.
    Clanged {
        player: u8,
        pig: Who,
    },
    /// A dive met a firm pig.
    Bumped {
        player: u8,
        pig: Who,
    },
    Missed {
        player: u8,
    },
    Hurt {
        player: u8,
    },
    Mended,
    /// The last heart has gone. It follows [`Event::Hurt`].
    Out,
    /// The boss has begun a later phase, counted from 0.
    BossPhase {
        phase: u32,
    },
    BossBeaten {
        pig: Who,
    },
    Offered,
    Chose {
        upgrade: UpgradeId,
    },
    Stage {
        stage: Stage,
    },
    /// The lesson has come to this step.
    Hint {
        step: u8,
    },
}

/// The events of one tick. There is room for [`Events::MOST`], so a tick never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Events(Vec<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(Vec::with_capacity(Self::MOST))
    }
}

impl Events {
    pub const MOST: usize = 512;

    pub(super) fn emit(&mut self, event: Event) {
        if self.0.len() < Self::MOST {
            self.0.push(event);
        }
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
