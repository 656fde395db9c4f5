//! What carries from run to run: missions, what they unlock, and the levels above a win.

use serde::{Deserialize, Serialize};

use super::ids::{BirdId, Kind, UpgradeId};
use super::numbers::Change;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missions {
    /// In the order in which they are set.
    pub list: Vec<Mission>,
    /// Each with the number of missions that unlocks it. What is not here is never locked.
    pub rewards: Vec<(u8, Reward)>,
}

impl Missions {
    pub const AT_A_TIME: usize = 3;

    /// The places in the list of those that a run would be set.
    pub fn active(&self, is_done: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let open = self.list.iter().enumerate().filter(move |(_, mission)| !is_done(&mission.name));
        open.map(|(place, _)| place).take(Self::AT_A_TIME)
    }

    pub fn count(&self, is_done: impl Fn(&str) -> bool) -> u8 {
        self.list.iter().filter(|mission| is_done(&mission.name)).count() as u8
    }

    /// How many missions unlock it.
    pub fn price(&self, reward: Reward) -> u8 {
        self.rewards.iter().find(|known| known.1 == reward).map_or(0, |known| known.0)
    }
}

/// Something to do within one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// A save keeps it, and its text is found by it.
    pub name: String,
    pub feat: Feat,
    pub needs: u32,
    /// Only a run with this bird counts.
    #[serde(default)]
    pub bird: Option<BirdId>,
    /// Only a run at this level or above counts.
    #[serde(default)]
    pub level: u8,
}

/// Something that a run has a count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Points,
    Pigs,
    /// Pigs of this kind that have been burst.
    Bursts(Kind),
    /// The size of the largest cascade: of any, of those with this pig in them, of those in a
    /// finale, and of those in a sky's event.
    Cascade,
    CascadeWith(Kind),
    FinaleCascade,
    EventCascade,
    /// The most that one dive has paid.
    CascadePoints,
    /// The highest reached.
    Multiplier,
    /// The most dives in a row that burst something.
    Chain,
    HighDives,
    Updrafts,
    /// Those that cost no heart.
    CleanPeaks,
    CleanBosses,
    Bosses,
    FamilyBonuses,
    Evolutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Bird(BirdId),
    Upgrade(UpgradeId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// Level n has the first n of these.
    pub steps: Vec<Vec<Change>>,
    /// An endless flight has these once more for each time that it has flown the route.
    pub lap: Vec<Change>,
}
