//! The route, its skies, and the formations that fill them.

use serde::{Deserialize, Serialize};

use super::ids::{BirdId, DifficultyId, Kind, SkyId};
use super::numbers::Change;
use crate::Point;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseRules {
    /// The skies at each height, from the ground up.
    pub route: Vec<Vec<SkyId>>,
    /// What a run has unless the player chooses.
    pub bird: BirdId,
    pub difficulty: DifficultyId,
    /// The pig that can be posed in a formation.
    pub common: Kind,
    /// What takes a common pig's place on a hard day, and comes back for a bird that hides.
    pub armed: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyRules {
    /// From its foot to its top.
    pub metres: u32,
    pub boss: Kind,
    /// No formation has fewer pigs.
    pub least_pigs: u8,
    /// The next formation comes at once when only this many are left.
    pub refill_at: u8,
    /// Its own rule.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// What happens between two of its peaks.
    #[serde(default)]
    pub interlude: Option<Interlude>,
    /// Pieces that all of its peaks draw on.
    #[serde(default)]
    pub formations: Vec<Formation>,
    pub peaks: Vec<Peak>,
}

impl SkyRules {
    /// Of one peak's own and the sky's together.
    pub const MOST_PIECES: usize = 32;

    /// The formations that the seed composes a peak from.
    pub fn pieces(&self, peak: usize) -> impl Iterator<Item = &Formation> {
        self.peaks[peak].formations.iter().chain(&self.formations)
    }

    pub fn peak_has(&self, peak: usize, letter: char) -> bool {
        let mut formations = self.pieces(peak).chain([&self.peaks[peak].finale]);
        formations.any(|formation| formation.2.iter().any(|row| row.contains(letter)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peak {
    pub formations: Vec<Formation>,
    pub finale: Formation,
}

/// Groups of pigs that stay ripe, and go off together only at the right moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interlude {
    pub time: u16,
    pub formations: Vec<Formation>,
}

/// The first row's depth, how they move, and a picture of the rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formation(pub u16, pub Path, pub Vec<String>);

impl Formation {
    pub const COLUMNS: usize = 13;
    pub const ROW_HEIGHT: i32 = 52;
    const LEFT: i32 = 60;
    pub const COLUMN_WIDTH: i32 = 30;

    /// How many columns it can be moved to the left, and to the right.
    pub fn room(&self) -> [i32; 2] {
        let least = |trim: fn(&str) -> &str| {
            self.2.iter().map(|row| (row.len() - trim(row).len()) as i32).min().unwrap_or(0)
        };
        [least(|row| row.trim_start_matches('.')), least(|row| row.trim_end_matches('.'))]
    }

    /// Each pig's letter and place, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (char, Point)> {
        (0..).zip(&self.2).flat_map(move |(row, text)| {
            let y = i32::from(self.0) + row * Self::ROW_HEIGHT;
            let place =
                move |column| Point::from_units(Self::LEFT + column * Self::COLUMN_WIDTH, y);
            (0..).zip(text.chars()).filter(|pig| pig.1 != '.').map(move |pig| (pig.1, place(pig.0)))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Path {
    Fall,
    Sway,
    /// Slides sideways, and turns at the walls.
    Drift,
    /// Edges toward the nearest bird's column.
    Chase,
    /// Does not sink.
    Hover,
    /// Goes straight on at these speeds, across and down.
    Stream(i16, i16),
    /// Turns about the middle of the field.
    Wheel,
    /// Closes on the middle of the field.
    Gather,
    /// Keeps its place beside the boss.
    #[serde(skip)]
    Escort,
    /// Streams down the screen, as an updraft carries the birds past.
    #[serde(skip)]
    Rush,
}

impl Path {
    /// A pig on it goes its own way, ripe or firm, and nothing pushes or pulls it.
    pub fn is_set(self) -> bool {
        matches!(self, Self::Stream(..) | Self::Wheel | Self::Escort | Self::Rush)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Awake,
    Asleep,
    Ripe,
}

impl Pose {
    /// The letters that stand for the common pig in a pose.
    pub const LETTERS: [(char, Self); 2] = [('z', Self::Asleep), ('o', Self::Ripe)];

    pub(super) fn of(letter: char) -> Option<Self> {
        Self::LETTERS.iter().find(|known| known.0 == letter).map(|known| known.1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// The name of its text.
    pub hint: String,
    pub goal: Goal,
    /// It gives way after this long.
    pub limit: u16,
    /// Without one, it goes on with the last step's pigs, and ripens any that are firm.
    #[serde(default)]
    pub formation: Option<Formation>,
}

/// What a step of the lesson asks for, of all its pigs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Ripen,
    Burst,
}
