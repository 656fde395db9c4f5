//! A pig: a body, traits and attacks. A boss is a pig with phases.

use serde::{Deserialize, Serialize};

use super::ids::{AttackId, Kind};
use super::skies::Formation;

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
    /// How a run first meets it: ahead of the first peak that has it, and with nothing else about.
    #[serde(default)]
    pub meeting: Option<Formation>,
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
    /// Shots go through it.
    Veil,
    /// Stops shots, dives and blasts. Only a boss has one, with a twist that gets past it.
    Shell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    /// Comes in pairs. The rope carries air and bursts, however long it is.
    Roped,
    /// Begins this attack on ripening.
    WhenRipe(AttackId),
    /// Leaves ripe pigs of this kind at these offsets.
    Litter(Kind, Vec<(i16, i16)>),
    /// While it is firm, it draws other pigs to itself.
    Herds { reach: u16, speed: u16 },
    /// Its blast runs along its whole row.
    Relays,
    /// Sidesteps the birds under it at this speed, until something is in its way.
    Shy(u16),
    /// Only shots swell it, so that it is never ripened by accident.
    Sealed,
    /// While it is ripe, the ripe pigs this near do not recover.
    Keeps(u16),
    /// Ripens when a ripe pig is this near.
    Catches(u16),
    /// Turns the shots that hit it left and right.
    Splits,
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
    /// Pigs that it brings, and brings again when half of them have gone.
    #[serde(default)]
    pub crowd: Option<Formation>,
    /// The name of a text that says how to beat it. No rule reads this.
    #[serde(default)]
    pub advice: Option<String>,
}

impl BossPhase {
    /// One that only other pigs can get at always is, unless it brings a crowd.
    pub fn is_attended(&self) -> bool {
        matches!(self.guard, Guard::Helmet | Guard::Veil) && self.crowd.is_none()
            || self.twists.contains(&Twist::Attended)
    }

    pub fn twist<T>(&self, pick: impl Fn(Twist) -> Option<T>) -> Option<T> {
        self.twists.iter().copied().find_map(pick)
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
    /// Leaps to the other side of the sky this often.
    Hops(u16),
    /// Keeps opposite the nearest bird, at this speed.
    Mirrors(u16),
    /// Rises and sinks by this much, ripe or firm.
    Bobs(u16),
    /// Sucks pigs in at this speed. A ripe one swells it, and a firm one lets air out.
    Gulps(u16),
    /// Takes no air from blasts, and one hit this often from each ripe pig beside it.
    Thaws(u16),
    /// Holds a rope to its crowd's pig of this kind, and bursts with it.
    Leads(Kind),
    /// Any cascade of this many pigs bursts it.
    Counts(u8),
    /// Falls ripe when all its crowd has gone. The crowd is made whole again this often.
    Propped(u16),
}
