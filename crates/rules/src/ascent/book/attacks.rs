//! An attack: a tell, and then a pattern.

use serde::{Deserialize, Serialize};

use super::ids::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    pub tell: u16,
    pub strike: u16,
    /// From the end of the strike to the next tell.
    pub rest: u16,
    pub pattern: Pattern,
    #[serde(default)]
    pub aim: Aim,
    /// Nothing follows the tell when a bird is this close, as it could not be dodged.
    #[serde(default)]
    pub holds_fire_within: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Where the nearest bird is as the tell begins.
    #[default]
    Bird,
    /// Follows that bird until just before the strike.
    Tracking,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Pattern {
    /// Volleys, spread over the strike, of bullets that are `apart` degrees from each other.
    Fan { volleys: u8, bullets: u8, apart: u8, speed: u16 },
    /// A row of bullets falls from the top, with one gap at a random place.
    Curtain { spacing: u16, gap: u16, speed: u16 },
    /// The whole height of the field hurts, around the aim.
    Column { width: u16 },
    /// Lets the air out of pigs.
    Vent { reach: u16 },
    /// Destroys the pig, lets the air out of others, and hurts the birds in reach.
    Blowout { reach: u16 },
    /// Flies at the farther wall, and ripens the pigs that it brushes.
    Jet { speed: u16, brush: u16 },
    /// Calls the boss's escort, if the last one has gone.
    Escort,
    /// Pigs arrive at these places, unless the sky already holds `unless`.
    Summon { pig: Kind, places: Vec<(u16, u16)>, unless: u8 },
}
