//! Points, and the chain that multiplies them.

use crate::ascent::measure::Timer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    pub points: u32,
    pub kills: u32,
    pub chain: Chain,
    /// The tick of the last points.
    pub(in crate::ascent) last_scored: u32,
}

/// Bursts in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    pub length: u32,
    /// The time to continue it.
    pub timer: Timer,
    /// The longest of this run.
    pub longest: u32,
    pub(in crate::ascent) max_multiplier: u32,
}

impl Chain {
    /// What the last burst was multiplied by.
    pub fn multiplier(self) -> u32 {
        self.length.min(self.max_multiplier).max(1)
    }

    pub(in crate::ascent) fn end(&mut self) {
        (self.length, self.timer) = (0, Timer::default());
    }
}
