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

/// What hurt a bird, and whose it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Touch(Kind),
    Attack(Kind),
    /// A phase of this boss lasted too long.
    Doom(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        player: u8,
        at: Point,
    },
    /// Pigs have begun to arrive.
    Announced,
    /// A peak has dropped this one of its pieces. A meeting or a finale is none of them.
    Formation {
        piece: Option<u8>,
    },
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
    /// `nth` is its place among its cascade's pigs that were ripe before the dive, or 0 if it
    /// was not. `reach` is its blast's radius. A boss survives it.
    Burst {
        pig: Who,
        nth: u32,
        points: u32,
        reach: i32,
    },
    /// `dive` is false for the pigs of an updraft.
    CascadeEnded {
        size: u32,
        points: u32,
        at: Point,
        dive: bool,
    },
    Multiplier {
        now: u32,
        rose: bool,
    },
    /// The bonus for a peak or a boss with no hit.
    Flawless {
        points: u32,
    },
    Echoed {
        at: Point,
        reach: i32,
    },
    /// A blast has gone farther than its reach, along this line.
    Relayed {
        from: Point,
        to: Point,
    },
    /// It has destroyed itself.
    BlewOut {
        pig: Who,
        reach: i32,
    },
    /// A boss has swallowed it.
    Gulped {
        pig: Who,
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
    /// `high` after a long fall, which blasts wider.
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
    /// It flew into a calm pig.
    Staggered {
        player: u8,
        pig: Who,
    },
    Hurt {
        player: u8,
        cause: Cause,
    },
    Mended,
    /// The last heart has gone. It follows [`Event::Hurt`].
    Out,
    /// The boss has begun a later phase, counted from 0.
    BossPhase {
        phase: u32,
    },
    /// Its attacks have quickened.
    BossAngered {
        level: u32,
    },
    /// [`Event::DoomStruck`] will follow, unless the phase ends first.
    DoomWarned,
    DoomStruck,
    BossBeaten {
        pig: Who,
    },
    /// A peak or a fight has begun, and the state has a new checkpoint.
    Checkpoint,
    Offered,
    Chose {
        upgrade: UpgradeId,
    },
    ChoseSky,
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
