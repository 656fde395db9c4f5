//! A pointer's next cell as bits: guess the move from the last few, and code only the miss.
//!
//! The faster axis goes first, guessed to keep its speed. The slower one is then guessed to keep
//! the direction, so an early or late event is paid for once. Both guesses add a weighted sum of
//! clues, whose weights learn as the run goes (normalised least mean squares): they come to
//! smooth a shaky finger and to bend with a circle.

use super::coder::Coder;
use super::miss::{MissOdds, Misses};

/// How many past changes of speed are clues. One more clue is about uneven timing.
const PAST: usize = 24;
/// Guesses, and the moves and misses they learn from, are held within this many cells.
const REACH: i32 = 127;
const LONGEST_WAIT: i32 = 4;
/// Speeds and clues are in these parts of a cell, which every wait divides.
const PARTS: i32 = 12;
const SLOPE_BITS: u32 = 8;

const WEIGHT_BITS: u32 = 14;
const MAX_WEIGHT: i64 = 4 << WEIGHT_BITS;
const GAIN_BITS: u32 = 12;
/// Each miss corrects the weights by one part in this many.
const CAUTION: i64 = 8;
/// Added to the clues' energy, so that the rounding noise of a slow move teaches little.
const QUIET: i64 = 4096;

/// Parts of a cell a tick, the newest first.
type Speeds = [i32; PAST + 1];

#[derive(Clone, Debug)]
pub struct PointerModel {
    cell: [u16; 2],
    speeds: [Speeds; 2],
    /// Ticks since the last move, and between the two before.
    wait: i32,
    last_wait: i32,
    faster: Guesser,
    slower: Guesser,
    landings: MissOdds,
}

impl PointerModel {
    pub const NEW: Self = Self {
        cell: [0; 2],
        speeds: [[0; PAST + 1]; 2],
        wait: 0,
        last_wait: 0,
        faster: Guesser::NEW,
        slower: Guesser::NEW,
        landings: MissOdds::UNKNOWN,
    };

    /// Call once a tick, before coding a cell.
    pub fn tick(&mut self) {
        self.wait = LONGEST_WAIT.min(self.wait + 1);
    }

    /// Writes or reads a cell. `held` says that the last tick also had a pointer.
    pub fn code(&mut self, coder: &mut dyn Coder, cell: [u16; 2], held: bool) -> Option<[u16; 2]> {
        let from = self.cell.map(i32::from);
        let mut moved = [i32::from(cell[0]) - from[0], i32::from(cell[1]) - from[1]];
        if held {
            self.code_drag(coder, &mut moved);
        } else {
            self.speeds = [[0; PAST + 1]; 2];
            for cells in &mut moved {
                *cells = self.landings.code(coder, *cells);
            }
        }
        self.cell = [(from[0] + moved[0]).try_into().ok()?, (from[1] + moved[1]).try_into().ok()?];
        (self.last_wait, self.wait) = (self.wait, 0);
        Some(self.cell)
    }

    fn code_drag(&mut self, coder: &mut dyn Coder, moved: &mut [i32; 2]) {
        let fast = usize::from(self.speeds[1][0].abs() > self.speeds[0][0].abs());
        let slow = 1 - fast;
        let (along, mut across) = (&self.speeds[fast], self.speeds[slow]);

        let plain = along[0] * self.wait;
        let clues = clues_from(along, self.wait, along[0] * (self.wait - self.last_wait));
        moved[fast] = self.faster.code(coder, plain, &clues, moved[fast]);

        // Shear the past so that the last move lies along the faster axis.
        let slope = (across[0] << SLOPE_BITS).checked_div(along[0]).unwrap_or(0);
        let sloped = |parts: i32| (parts * slope) >> SLOPE_BITS;
        for (across, &along) in across.iter_mut().zip(along) {
            *across -= sloped(along);
        }
        let travelled = PARTS * limited(moved[fast]);
        let clues = clues_from(&across, self.wait, sloped(travelled - plain));
        moved[slow] = self.slower.code(coder, sloped(travelled), &clues, moved[slow]);

        for (speeds, &cells) in self.speeds.iter_mut().zip(&*moved) {
            speeds.copy_within(..PAST, 1);
            speeds[0] = limited(cells) * (PARTS / self.wait);
        }
    }
}

type Clues = [i32; PAST + 1];

#[inline(never)]
fn clues_from(speeds: &Speeds, wait: i32, timing: i32) -> Clues {
    let mut clues = [timing; PAST + 1];
    for age in 0..PAST {
        clues[age] = (speeds[age] - speeds[age + 1]) * wait;
    }
    clues
}

#[derive(Clone, Debug)]
struct Guesser {
    weights: [i64; PAST + 1],
    misses: Misses,
}

impl Guesser {
    const NEW: Self = Self { weights: [0; PAST + 1], misses: Misses::UNKNOWN };

    /// Codes a move of `cells`, which without any clues would be guessed as `plain` parts.
    fn code(&mut self, coder: &mut dyn Coder, plain: i32, clues: &Clues, cells: i32) -> i32 {
        let (mut sum, mut energy) = (0, QUIET);
        for (weight, &clue) in self.weights.iter().zip(clues) {
            sum += weight * i64::from(clue);
            energy += i64::from(clue) * i64::from(clue);
        }
        let guess = limited((plain + (sum >> WEIGHT_BITS) as i32 + PARTS / 2).div_euclid(PARTS));
        let miss = self.misses.code(coder, cells - guess);

        let error = i64::from(PARTS * limited(miss));
        let gain = (error << (WEIGHT_BITS + GAIN_BITS)) / (CAUTION * energy);
        for (weight, &clue) in self.weights.iter_mut().zip(clues) {
            let step = gain * i64::from(clue) / (1 << GAIN_BITS);
            *weight = (*weight + step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        guess + miss
    }
}

fn limited(cells: i32) -> i32 {
    cells.clamp(-REACH, REACH)
}
