//! The composed waves in their baked form: a flat list of pigs, each with its place and turn.

use super::Kind;
use super::motion::Path;
use crate::Point;

/// The first bytes of a baked file. The last of them is the format's version.
pub(super) const MAGIC: [u8; 4] = *b"wav1";
pub(super) const PEAKS: u32 = 3;
pub(super) const MAX_WAVES_IN_PEAK: usize = 8;
const RECORD: usize = 9;
const PATHS: [Path; 4] = [Path::Fall, Path::Sway, Path::Drift, Path::Chase];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pose {
    Awake,
    Asleep,
    Ripe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    /// Its peak, its wave in that peak and its formation in that wave, each from 0.
    pub turn: [u8; 3],
    pub kind: Kind,
    pub pose: Pose,
    pub path: Path,
    /// In field units. `x` is halved to fit.
    pub half_x: u8,
    pub y: u16,
}

impl Placement {
    pub fn home(self) -> Point {
        Point::from_units(2 * i32::from(self.half_x), self.y.into())
    }

    #[cfg(feature = "bake")]
    pub fn to_bytes(self) -> [u8; RECORD] {
        let ([peak, wave, formation], [low, high]) = (self.turn, self.y.to_le_bytes());
        let (kind, pose, path) = (self.kind as u8, self.pose as u8, self.path as u8);
        [peak, wave, formation, kind, pose, path, self.half_x, low, high]
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let &[peak, wave, formation, kind, pose, path, half_x, low, high] = bytes else {
            return None;
        };
        (u32::from(peak) < PEAKS && usize::from(wave) < MAX_WAVES_IN_PEAK).then_some(Self {
            turn: [peak, wave, formation],
            kind: *Kind::ALL.get(usize::from(kind)).filter(|kind| !kind.is_boss())?,
            pose: *[Pose::Awake, Pose::Asleep, Pose::Ripe].get(usize::from(pose))?,
            path: *PATHS.get(usize::from(path))?,
            half_x,
            y: u16::from_le_bytes([low, high]),
        })
    }
}

/// Every wave of the three skies, and the lesson. The default has none: an empty sky.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waves(pub(super) [Vec<Placement>; 4]);

impl Waves {
    /// The files of `assets/waves`, without their extension: one a sky, then the lesson.
    pub const STEMS: [&str; 4] = ["farm", "storm", "orbit", "lesson"];
    pub(super) const LESSON: usize = 3;

    /// Asks for each of [`Waves::STEMS`] as `bake_waves` made it. `None` if one is missing or
    /// damaged.
    pub fn from_baked<'a>(mut baked: impl FnMut(&str) -> Option<&'a [u8]>) -> Option<Self> {
        let mut waves = Self::default();
        for (stem, placements) in Self::STEMS.iter().zip(&mut waves.0) {
            for record in baked(stem)?.strip_prefix(&MAGIC)?.chunks(RECORD) {
                placements.push(Placement::from_bytes(record)?);
            }
        }
        Some(waves)
    }

    pub(super) fn count(&self, file: usize, peak: u32) -> u8 {
        let in_peak = self.0[file].iter().filter(|pig| u32::from(pig.turn[0]) == peak);
        in_peak.map(|pig| pig.turn[1] + 1).max().unwrap_or(0)
    }
}
