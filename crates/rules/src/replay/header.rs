//! What a code says about its run before the commands: versions, settings, seed and length.

use super::{ReplayError, digits};
use crate::{Dice, Field, TICKS_PER_SECOND};

/// Two hours of play.
pub const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

const FORMAT_VERSION: u32 = 1;
const RULES_VERSION: u32 = 1;

const TALL: u32 = 1;
const AUTO_FIRE: u32 = 2;
const DAILY: u32 = 4;

const SLOWEST: u32 = 50;
const FULL_SPEED: u32 = 100;

const SPEED_DIGITS: u32 = 2;
const TICKS_DIGITS: u32 = 6;
const SEED_DIGITS: u32 = 6;
const DAY_DIGITS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub seed: u32,
    pub field: Field,
    /// The slowest game speed used in the run, from 50 to 100.
    pub speed_percent: u8,
    /// The game held fire for the player. The recorded commands already include that.
    pub auto_fire: bool,
    /// Days since 1970 in UTC, for a daily sky. It is recorded only if `seed` is that day's.
    pub day: Option<u32>,
}

/// The seed that everyone plays on `day`, counted from 1970 in UTC.
#[inline(never)]
pub fn daily_seed(day: u32) -> u32 {
    const DAILY_STREAM: u32 = 365;
    Dice::new(day, DAILY_STREAM).roll()
}

impl Header {
    pub(super) fn to_digits(self, ticks: u32) -> Vec<u8> {
        let day = self.day.filter(|&day| daily_seed(day) == self.seed);
        let flags = TALL * u32::from(self.field == Field::Tall)
            + AUTO_FIRE * u32::from(self.auto_fire)
            + DAILY * u32::from(day.is_some());
        let speed = u32::from(self.speed_percent).clamp(SLOWEST, FULL_SPEED);
        let mut out = Vec::new();
        digits::write(&mut out, FORMAT_VERSION, 1);
        digits::write(&mut out, RULES_VERSION, 1);
        digits::write(&mut out, ticks, TICKS_DIGITS);
        digits::write(&mut out, flags, 1);
        digits::write(&mut out, speed, SPEED_DIGITS);
        digits::write(&mut out, self.seed, SEED_DIGITS);
        if let Some(day) = day {
            digits::write(&mut out, day, DAY_DIGITS);
        }
        out
    }

    /// Takes the header and the number of ticks off the front of `body`.
    pub(super) fn read(body: &mut &[u8]) -> Result<(Self, u32), ReplayError> {
        for known in [FORMAT_VERSION, RULES_VERSION] {
            match digits::read(body, 1) {
                None | Some(0) => return Err(ReplayError::Altered),
                Some(version) if version > known => return Err(ReplayError::Newer),
                Some(_) => {}
            }
        }
        if body.len() < TICKS_DIGITS as usize {
            return Err(ReplayError::Altered);
        }
        let ticks = digits::read(body, TICKS_DIGITS).filter(|&ticks| ticks <= MAX_TICKS);
        let ticks = ticks.ok_or(ReplayError::TooLong)?;
        Ok((Self::read_settings(body).ok_or(ReplayError::Altered)?, ticks))
    }

    fn read_settings(body: &mut &[u8]) -> Option<Self> {
        let flags = digits::read(body, 1)?;
        let speed = digits::read(body, SPEED_DIGITS)?;
        let seed = digits::read(body, SEED_DIGITS)?;
        let day = if flags & DAILY == 0 { None } else { Some(digits::read(body, DAY_DIGITS)?) };
        let sound = flags <= TALL + AUTO_FIRE + DAILY
            && (SLOWEST..=FULL_SPEED).contains(&speed)
            && day.is_none_or(|day| daily_seed(day) == seed);
        sound.then_some(Self {
            seed,
            field: if flags & TALL == 0 { Field::Wide } else { Field::Tall },
            speed_percent: speed as u8,
            auto_fire: flags & AUTO_FIRE != 0,
            day,
        })
    }
}
