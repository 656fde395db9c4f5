//! The rulebook: all that there is in Ascent, as `assets/rules` writes it.
//!
//! These types are the vocabulary of those files. Times are in milliseconds, lengths in field
//! units and speeds in units a second.

mod attacks;
mod ids;
mod missions;
mod numbers;
mod perks;
mod pigs;
mod skies;
mod table;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use attacks::{Aim, AttackRules, Pattern};
#[cfg(feature = "bake")]
pub(super) use ids::with_names;
pub use ids::{AttackId, BirdId, DifficultyId, FamilyId, Kind, SkyId, UpgradeId};
pub use missions::{Feat, Levels, Mission, Missions, Reward};
pub use numbers::{Change, Number, Numbers};
pub use perks::{Effect, Perk, Trigger};
pub use pigs::{Body, BossPhase, Escort, Guard, PigRules, Trait, Twist};
pub use skies::{CourseRules, Formation, Goal, Interlude, LessonStep, Path, Peak, Pose, SkyRules};
pub use table::{Entry, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rulebook {
    /// Bosses too: a boss is a pig with phases.
    pub pigs: Table<Kind, PigRules>,
    pub attacks: Table<AttackId, AttackRules>,
    pub skies: Table<SkyId, SkyRules>,
    pub upgrades: Table<UpgradeId, Perk>,
    /// Each is the bonus for holding enough upgrades of that family.
    pub families: Table<FamilyId, Perk>,
    pub birds: Table<BirdId, Perk>,
    pub difficulties: Table<DifficultyId, Perk>,
    pub course: CourseRules,
    pub lesson: Vec<LessonStep>,
    pub missions: Missions,
    pub levels: Levels,
    /// Before any difficulty, bird or upgrade changes them.
    pub numbers: Numbers,
}

impl Rulebook {
    /// `None` if the bytes are cut off. They are only ever read by the build that baked them.
    pub fn from_baked(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok().filter(|book: &Self| !book.course.route.is_empty())
    }

    #[cfg(feature = "bake")]
    pub fn to_baked(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a vector has room for any rulebook")
    }

    /// The skies to choose from, with `leg` skies below. Past the route's end it begins again.
    pub fn skies_at(&self, leg: u32) -> &[SkyId] {
        &self.course.route[leg as usize % self.course.route.len()]
    }

    /// A way from the ground up to a sky, by the first sky of each height under it.
    pub fn way_to(&self, sky: SkyId) -> Vec<SkyId> {
        let below = self.course.route.iter().take_while(|skies| !skies.contains(&sky));
        below.map(|skies| skies[0]).chain([sky]).collect()
    }

    /// What a letter of a formation stands for.
    pub fn pig_for(&self, letter: char) -> Option<(Kind, Pose)> {
        let own = self.pigs.ids().find(|&kind| self[kind].letter == Some(letter));
        own.map(|kind| (kind, Pose::Awake))
            .or(Pose::of(letter).map(|pose| (self.course.common, pose)))
    }
}

macro_rules! index_by {
    ($($id:ty => $table:ident: $rules:ty),*) => {$(
        impl Index<$id> for Rulebook {
            type Output = Entry<$rules>;

            fn index(&self, id: $id) -> &Self::Output {
                &self.$table[id.index()]
            }
        }
    )*};
}

index_by!(
    Kind => pigs: PigRules,
    AttackId => attacks: AttackRules,
    SkyId => skies: SkyRules,
    UpgradeId => upgrades: Perk,
    FamilyId => families: Perk,
    BirdId => birds: Perk,
    DifficultyId => difficulties: Perk
);
