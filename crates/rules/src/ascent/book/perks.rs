//! An upgrade, a family's bonus, a bird or a difficulty: changes to numbers, and pairs of trigger and effect.

use serde::{Deserialize, Serialize};

use super::ids::{FamilyId, Kind, UpgradeId};
use super::numbers::Change;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    /// Birds and difficulties are sorted by this, and then by name.
    pub order: u8,
    pub family: Option<FamilyId>,
    /// It is an evolution, offered only to those who hold both of these.
    pub evolves: Option<[UpgradeId; 2]>,
    pub changes: Vec<Change>,
    pub reactions: Vec<(Trigger, Effect)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// A shot has ripened a pig.
    Ripen,
    Burst,
    /// A dive has burst a pig.
    Bounce,
    /// A dive has met a small pig that it cannot burst. With a reaction to this, the bird bounces on.
    Bump,
}

impl Trigger {
    pub const ALL: [Self; 4] = [Self::Ripen, Self::Burst, Self::Bounce, Self::Bump];

    pub(in crate::ascent) fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// It happens where the pig was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// A fan of shots, centred `degrees` clockwise from up.
    Shots {
        degrees: i16,
        count: u8,
        apart: u8,
        #[serde(default)]
        from_bird: bool,
    },
    /// Air for the nearest firm pig.
    SwellNeighbour {
        reach: u16,
        hits: u8,
    },
    RipenNear {
        reach: u16,
    },
    /// One pig in `every` tosses a ripe one of this kind up to where formations arrive.
    Leave {
        pig: Kind,
        every: u8,
    },
    /// The dive's blast goes off again, `wider`, and ripens firm pigs.
    Echo {
        delay: u16,
        wider: u16,
    },
}
