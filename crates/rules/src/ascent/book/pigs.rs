//! A pig: a body, traits and attacks. A boss is a pig with phases.

use serde::{Deserialize, Serialize};

use super::ids::{AttackId, Kind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PigRules {
    /// What stands for it in a formation.
    #[serde(default)]
    pub letter: Option<char>,
    pub body: Body,
    #[serde(default)]
    pub guard: Guard,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// What it does, in turn, while it is firm.
    #[serde(default)]
    pub attacks: Vec<AttackId>,
    #[serde(default)]
    pub escort: Option<Escort>,
    #[serde(default)]
    pub phases: Vec<BossPhase>,
}

impl PigRules {
    pub fn is_boss(&self) -> bool {
        !self.phases.is_empty()
    }

    pub fn is_roped(&self) -> bool {
        self.traits.contains(&Trait::Roped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// Its radius when firm, and when ripe.
    pub firm: u16,
    pub ripe: u16,
    /// Shots that ripen it.
    pub hits: u16,
}

/// What a pig wears against the bird.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Guard {
    #[default]
    Bare,
    /// Stops dives.
    Helmet,
    /// Stops shots from below.
    Pan,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    /// Comes in pairs. The rope carries air and bursts, however long it is.
    Roped,
    /// Begins this attack on ripening.
    WhenRipe(AttackId),
    /// Leaves ripe pigs of this kind at these offsets.
    Litter(Kind, Vec<(i16, i16)>),
}

/// The pigs that attend a boss, evenly around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escort {
    pub pig: Kind,
    pub count: u8,
    /// Degrees a tick that the firm ones circle by.
    #[serde(default)]
    pub circling: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// Bursts that end it.
    pub bursts: u8,
    /// Taken in turn.
    pub attacks: Vec<AttackId>,
    #[serde(default)]
    pub guard: Guard,
    #[serde(default)]
    pub twists: Vec<Twist>,
    /// The name of a text that says how to beat it. No rule reads this.
    #[serde(default)]
    pub advice: Option<String>,
}

impl BossPhase {
    /// A helmeted boss always is, since only a pig beside it can burst it.
    pub fn is_attended(&self) -> bool {
        self.guard == Guard::Helmet || self.twists.contains(&Twist::Attended)
    }
}

/// Without any, a boss drifts gently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    /// Crosses the whole sky at this speed.
    Sweep(u16),
    /// Darts sideways at this speed when ripe.
    Dart(u16),
    /// Loses one hit of air in this time.
    Leak(u16),
    /// Follows the nearest bird from side to side at this speed.
    Stalk(u16),
    /// Drags the birds toward itself at this speed while it is firm.
    Tide(u16),
    /// Its escort comes back as soon as it has gone.
    Attended,
}
