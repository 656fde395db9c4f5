//! The ways that a bot can play, and how well.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Touches nothing.
    Still,
    /// Hides in a bottom corner.
    Corner,
    /// Dodges and shoots well, and never dives.
    Shooter,
    /// Keeps to the ceiling, and dives on what it can reach from there.
    Camper,
    /// Moves well, and presses the button all the time.
    Spammer,
    /// Plays as `Skilled` does, but leaves each phase of a boss alone for a minute.
    Staller,
    /// Aims as well as `Skilled`, and never waits: it dives on the first pig that is ripe.
    Single,
    /// Aims as well, and ripens all of a cluster that it has time for before it dives.
    Planner,
    /// Swells one pig and dives on it, slowly and carelessly.
    Clumsy,
    /// Swells a ripe pig's neighbours while there is time to spare, and then dives.
    Skilled,
    /// One of two players: it stays below, adds to the ripe cluster, and never dives.
    Sweller,
    /// The other: it waits over that cluster for as long as it can grow.
    Diver,
}

pub(crate) struct Skill {
    /// The most that its aim is off on each axis, in field units.
    pub aim_error: i32,
    pub looks_per_decision: u32,
    /// The percentage of pigs and bullets whose danger it never notices.
    pub overlooks: u32,
}

impl Style {
    pub(crate) fn skill(self) -> Skill {
        match self {
            Self::Clumsy => Skill { aim_error: 30, looks_per_decision: 3, overlooks: 30 },
            _ => Skill { aim_error: 10, looks_per_decision: 1, overlooks: 8 },
        }
    }
}
