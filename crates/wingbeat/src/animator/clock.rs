//! Time in integers, so that how a span is cut into updates changes nothing.
//!
//! The animator counts microseconds. A motion counts *ticks*, of which a microsecond at normal
//! speed has `NORMAL_RATE`, so speeds are whole numbers too and no remainder is ever dropped.

use crate::rig::data::{State, TICKS_PER_MS};
use crate::source::Exit;
use crate::transform::within;

/// Divisible by 1,000, by 9 and by 32, so that the speeds people write are exact.
pub(super) const NORMAL_RATE: u64 = TICKS_PER_MS / MICROS_PER_MS;
pub(super) const MICROS_PER_MS: u64 = 1000;
const MAX_SPEED: f32 = 1000.0;
/// An hour. With `MAX_SPEED`, this keeps a step's ticks far inside 64 bits.
const MAX_STEP_MICROS: u64 = 3_600_000_000;
/// Motions stop here, after years, which leaves room to add to a time without checking.
pub(super) const MAX_TICKS: u64 = 1 << 62;

/// The animator's own time.
#[derive(Clone)]
pub(super) struct Clock {
    pub micros: u64,
    pub rate: u64,
    /// What scaling the last step left over, in ticks.
    remainder: u64,
}

impl Clock {
    pub const START: Self = Self { micros: 0, rate: NORMAL_RATE, remainder: 0 };

    /// Moves on by the host's step, and returns it in scaled microseconds.
    pub fn step(&mut self, seconds: f32) -> u64 {
        // Casts turn NaN and negative numbers into 0.
        let micros = if seconds.is_finite() { (f64::from(seconds) * 1e6 + 0.5) as u64 } else { 0 };
        let ticks = micros.min(MAX_STEP_MICROS) * self.rate + self.remainder;
        self.remainder = ticks % NORMAL_RATE;
        let step = (ticks / NORMAL_RATE).min(MAX_STEP_MICROS);
        self.micros = self.micros.saturating_add(step);
        step
    }
}

/// A speed in ticks a microsecond.
#[inline(always)]
pub(super) fn rate(speed: f32) -> u64 {
    if speed == 1.0 {
        return NORMAL_RATE;
    }
    // It fits an `i32`, to which a float converts in fewer steps.
    (within(speed, 0.0, MAX_SPEED) as f64 * NORMAL_RATE as f64 + 0.5) as i32 as u64
}

/// A fraction of some ticks, rounded to a millionth so that 0.7 of a second is 700 ms exactly.
pub(super) fn fraction_of(ticks: u64, fraction: f32) -> u64 {
    let millionths = (within(fraction, 0.0, 1.0) as f64 * 1e6 + 0.5) as u64;
    ticks / 1_000_000 * millionths + ticks % 1_000_000 * millionths / 1_000_000
}

impl State {
    pub(super) fn cycle_ticks(&self) -> u64 {
        self.ticks_per_cycle
    }

    pub(super) fn loops(&self) -> bool {
        self.cycles == 0
    }

    /// When it ends or, if it loops, first comes round.
    pub(super) fn end_ticks(&self) -> u64 {
        self.cycle_ticks() * u64::from(self.cycles.max(1))
    }

    /// How far through its cycle the motion is at a time, from 0 to 1.
    pub(super) fn phase(&self, ticks: u64) -> f64 {
        if !self.loops() && ticks >= self.end_ticks() {
            return 1.0;
        }
        (ticks % self.cycle_ticks()) as f64 / self.cycle_ticks() as f64
    }

    /// The time at which it first has a phase.
    pub(super) fn ticks_at(&self, phase: f64) -> u64 {
        let ticks = (phase * self.cycle_ticks() as f64 + 0.5) as u64;
        if self.loops() { ticks % self.cycle_ticks() } else { ticks }
    }

    /// The time at which the motion shows the same, if it is played the other way.
    pub(super) fn mirrored(&self, ticks: u64) -> u64 {
        match self.loops() {
            true => (self.cycle_ticks() - ticks % self.cycle_ticks()) % self.cycle_ticks(),
            false => self.end_ticks().saturating_sub(ticks),
        }
    }

    /// How many microseconds until an exit is open, for a motion that is at `ticks`, runs at `rate`
    /// and has played for `age`. `None` if it never will be.
    pub(super) fn wait_for(&self, exit: Exit, ticks: u64, rate: u64, age: u64) -> Option<u64> {
        let moment = match exit {
            Exit::Ms(ms) => return Some((u64::from(ms) * MICROS_PER_MS).saturating_sub(age)),
            Exit::Phase(phase) => fraction_of(self.end_ticks(), phase),
            Exit::End => self.end_ticks(),
        };
        let ahead = match ticks.checked_sub(moment) {
            None => moment - ticks,
            Some(past) if self.loops() => self.cycle_ticks() - past % self.cycle_ticks(),
            Some(_) => return Some(0),
        };
        (rate > 0).then(|| ahead.div_ceil(rate))
    }
}
