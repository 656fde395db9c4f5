//! The numbers that `numbers.ron` sets, and that a difficulty, a sky, a bird or an upgrade changes.

use serde::{Deserialize, Serialize};

use crate::UNIT;
use crate::ascent::measure::{ms, per_second};

macro_rules! numbers {
    ($($number:ident),* $(,)?) => {
        /// `assets/rules/numbers.ron` says what each one means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Number { $($number),* }

        impl Number {
            pub const ALL: &[Self] = &[$(Self::$number),*];
        }
    };
}

numbers! {
    Hearts, Mend, BirdSpeed,
    Reload, SideShots, SideShotEvery, SideShotDegrees, Pierce, OverfillReach, OverfillEvery,
    RearShots, ShotAir, ReturnPercent, Seeking,
    DiveTime, Homing, CrackHelmets, HighDiveReach, BounceHeight, BounceBubble,
    Plunge, SpareDives, DiveRow, DiveColumn, WakeReach, KeepReach,
    RipeTime, BossRipeTime, Respite, VintageAfter, BlastReach, BlastAir,
    Fuse, CountsLate, Sparks, SparkReach, RibbonDepth, RibbonHeight,
    SpreadEvery, SpreadAir, LureSpeed, HuddleSpeed, WindSpeed, WindTurns, RipeSinkPercent,
    Points, BossPoints, CascadeHeadStart, MostStreak, HighDivePercent, VintagePercent, FlawlessPercent,
    RaisingCascade, RaisingGrowsFrom, MaxMultiplier, FadeTime,
    FamilyNeeds, MeetingTime,
    PeakTime, ClimbPerBurst, FinaleTime, BigCascade, UpdraftNeeds, UpdraftSkips, UpdraftPigs,
    FirstSink, LastSink, FinaleSink, FirstGap, LastGap, ExtraArmed, MostTells,
    AngerEvery, AngerPercent, MostAnger, DoomAfter, DoomEvery,
    SinkPercent, GapPercent, BulletPercent, TellPercent, RestPercent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Set(Number, i32),
    Add(Number, i32),
    Percent(Number, i32),
}

/// A value for each [`Number`], from 0 to [`Numbers::MOST`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Numbers(pub(in crate::ascent) Vec<i32>);

impl Numbers {
    /// Ten minutes in milliseconds, and still in range as a fixed-point length.
    pub const MOST: i32 = 600_000;

    pub fn count(&self, number: Number) -> u32 {
        self.0[number as usize] as u32
    }

    pub fn is_on(&self, number: Number) -> bool {
        self.count(number) > 0
    }

    pub fn ticks(&self, number: Number) -> u32 {
        ms(self.count(number))
    }

    pub fn length(&self, number: Number) -> i32 {
        self.0[number as usize] * UNIT
    }

    /// In steps a tick.
    pub fn speed(&self, number: Number) -> i32 {
        per_second(self.0[number as usize])
    }

    /// That percentage of `whole`.
    pub fn share(&self, number: Number, whole: u32) -> u32 {
        (u64::from(whole) * u64::from(self.count(number)) / 100).min(u32::MAX.into()) as u32
    }

    pub fn change(&mut self, change: Change) {
        let (Change::Set(number, by) | Change::Add(number, by) | Change::Percent(number, by)) =
            change;
        let value = &mut self.0[number as usize];
        let changed = match change {
            Change::Set(..) => by,
            Change::Add(..) => value.saturating_add(by),
            Change::Percent(..) => value.saturating_mul(by) / 100,
        };
        *value = changed.clamp(0, Self::MOST);
    }

    /// Takes another's values without allocating.
    pub(in crate::ascent) fn reset_to(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }
}
