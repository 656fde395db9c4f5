//! What happened in a tick, for pictures and sounds to follow.

use super::{AttackKind, HintKind, Kind, Stage, Upgrade};
use crate::Point;

/// The pig that an event is about. It may already have left [`World::pigs`](super::World::pigs).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub id: u32,
    pub kind: Kind,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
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
    /// A mechanic let its air out.
    Deflated {
        pig: Who,
    },
    Tell {
        pig: Who,
        attack: AttackKind,
    },
    Strike {
        pig: Who,
        attack: AttackKind,
    },
    Dived,
    /// `high` after a long fall, which blasts wider and pays double.
    Bounced {
        high: bool,
    },
    /// A dive met a helmet.
    Clanged {
        pig: Who,
    },
    /// A dive met a firm pig.
    Bumped {
        pig: Who,
    },
    Missed,
    ChainEnded {
        length: u32,
    },
    Hurt,
    Mended,
    /// The last heart has gone. It follows [`Event::Hurt`].
    Out,
    /// The boss has begun its second (1) or third (2) phase.
    BossPhase {
        phase: u32,
    },
    BossBeaten {
        pig: Who,
    },
    Offered,
    Chose {
        upgrade: Upgrade,
    },
    Stage {
        stage: Stage,
    },
    Hint {
        hint: HintKind,
    },
}
