//! What a player decides: how a run begins, and one command a tick.

use crate::Steer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub steer: Steer,
    /// The button went down in this tick. A press that comes a little early is remembered.
    pub dive: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub difficulty: Difficulty,
    pub start: Start,
    /// Teach first. Only a run from the foot of the farm has the lesson.
    pub lesson: bool,
    /// The one-thumb option: the bird dives by itself on what it can burst.
    pub auto_dive: bool,
}

/// Where a run begins. A later start is practice, and is dealt the upgrades that it has missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Start {
    pub sky: Sky,
    pub boss: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sky {
    #[default]
    Farm,
    Storm,
    Orbit,
}

impl Sky {
    pub const ALL: [Self; 3] = [Self::Farm, Self::Storm, Self::Orbit];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What a difficulty changes. Speeds and times are percentages of Normal's.
pub(super) struct Tuning {
    pub hearts: u32,
    /// Hearts given back at each rest. A climb gives them all.
    pub mend: u32,
    /// The percentage of plain pigs in waves that come as spitters.
    pub extra_spitters: u32,
    pub sink_speed: i32,
    pub bullet_speed: i32,
    pub tell_time: u32,
    pub time_between_attacks: u32,
    pub time_between_formations: u32,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(super) fn tuning(self) -> &'static Tuning {
        match self {
            Self::Easy => &Tuning {
                hearts: 5,
                mend: 2,
                extra_spitters: 0,
                sink_speed: 80,
                bullet_speed: 80,
                tell_time: 125,
                time_between_attacks: 140,
                time_between_formations: 115,
            },
            Self::Normal => &Tuning {
                hearts: 3,
                mend: 1,
                extra_spitters: 0,
                sink_speed: 100,
                bullet_speed: 100,
                tell_time: 100,
                time_between_attacks: 100,
                time_between_formations: 100,
            },
            Self::Hard => &Tuning {
                hearts: 2,
                mend: 0,
                extra_spitters: 35,
                sink_speed: 130,
                bullet_speed: 150,
                tell_time: 70,
                time_between_attacks: 45,
                time_between_formations: 70,
            },
        }
    }
}
