//! A pointer's next cell as bits: guess the move from the last few, and code only the miss.
//!
//! The guess is the last move plus a weighted sum of clues. The weights learn as the run goes
//! (normalised least mean squares), so they smooth a shaky finger and bend with a circle.

use super::coder::{Coder, Odds};

/// How many past changes of speed are clues. Two more clues are about uneven timing.
const PAST: usize = 8;
const CLUES: usize = PAST + 2;
/// Moves and misses are held within this many cells, so a jump cannot upset the weights.
const REACH: i32 = 127;
const LONGEST_WAIT: i32 = 4;

const WEIGHT_BITS: u32 = 12;
const MAX_WEIGHT: i32 = 2 << WEIGHT_BITS;
/// Each miss corrects the weights by one part in this many.
const CAUTION: i32 = 16;
/// Added to the clues' energy, so that the rounding noise of a slow move teaches little.
const QUIET: i32 = 32;

/// Misses are sorted by the size of the recent ones. One more class is for a pointer that lands.
const ROUGHNESSES: usize = 8;
/// A miss is under 2¹⁷ cells.
const MAX_MISS_BITS: usize = 17;

#[derive(Clone, Copy, Debug)]
struct MissOdds {
    longer: [Odds; MAX_MISS_BITS],
    second_bit: [Odds; MAX_MISS_BITS + 1],
}

#[derive(Clone, Debug)]
pub struct PointerModel {
    cell: [u16; 2],
    /// For each axis, the newest first.
    moves: [[i32; PAST + 1]; 2],
    /// Ticks since the last move, and between the two before.
    wait: i32,
    last_wait: i32,
    weights: [i32; CLUES],
    /// A running mean of the misses' size in 16ths of a cell, for the faster and the slower axis.
    roughness: [u32; 2],
    misses: [MissOdds; ROUGHNESSES + 1],
}

impl Default for PointerModel {
    fn default() -> Self {
        let unknown = MissOdds {
            longer: [Odds::UNKNOWN; MAX_MISS_BITS],
            second_bit: [Odds::UNKNOWN; MAX_MISS_BITS + 1],
        };
        Self {
            cell: [0; 2],
            moves: [[0; PAST + 1]; 2],
            wait: 0,
            last_wait: 1,
            weights: [0; CLUES],
            roughness: [0; 2],
            misses: [unknown; ROUGHNESSES + 1],
        }
    }
}

impl PointerModel {
    /// Call once a tick, before [`Self::code`].
    pub fn tick(&mut self) {
        self.wait = LONGEST_WAIT.min(self.wait + 1);
    }

    /// Writes or reads a cell. `held` says that the last tick also had a pointer.
    pub fn code(&mut self, coder: &mut dyn Coder, cell: [u16; 2], held: bool) -> Option<[u16; 2]> {
        if !held {
            self.moves = [[0; PAST + 1]; 2];
        }
        let last = [self.moves[0][0], self.moves[1][0]];
        let faster = usize::from(last[1].abs() > last[0].abs());
        // An early or late event stretches both axes alike, so the first miss foretells the second.
        let mut stretch = 0;
        for (rank, axis) in [faster, 1 - faster].into_iter().enumerate() {
            let from = i32::from(self.cell[axis]);
            let clues = self.clues(axis, stretch);
            let guess = from + last[axis] + self.weigh(&clues);
            let class = if held { roughness_class(self.roughness[rank]) } else { ROUGHNESSES };
            let miss = self.misses[class].code(coder, i32::from(cell[axis]) - guess);
            self.cell[axis] = u16::try_from(guess + miss).ok()?;
            if held {
                let miss = limited(miss);
                self.learn(&clues, miss);
                let roughness = &mut self.roughness[rank];
                *roughness = *roughness - *roughness / 8 + 2 * miss.unsigned_abs();
                self.moves[axis].copy_within(..PAST, 1);
                self.moves[axis][0] = limited(i32::from(self.cell[axis]) - from);
                stretch = (miss * last[1 - axis]).checked_div(last[axis]).unwrap_or(0);
            }
        }
        (self.last_wait, self.wait) = (self.wait, 0);
        Some(self.cell)
    }

    fn clues(&self, axis: usize, stretch: i32) -> [i32; CLUES] {
        let moves = &self.moves[axis];
        let mut clues = [stretch; CLUES];
        for age in 0..PAST {
            clues[age] = moves[age] - moves[age + 1];
        }
        clues[PAST] = moves[0] * (self.wait - self.last_wait) / self.last_wait;
        clues
    }

    fn weigh(&self, clues: &[i32; CLUES]) -> i32 {
        (dot(clues, &self.weights) + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS
    }

    fn learn(&mut self, clues: &[i32; CLUES], miss: i32) {
        let energy = QUIET + dot(clues, clues);
        let pull = (miss << WEIGHT_BITS) / CAUTION;
        for (weight, clue) in self.weights.iter_mut().zip(clues) {
            *weight = (*weight + pull * clue / energy).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

impl MissOdds {
    /// The size's length in bits as a count of ones, the bits under its highest, then the sign.
    fn code(&mut self, coder: &mut dyn Coder, miss: i32) -> i32 {
        let size = miss.unsigned_abs();
        let mut bits = 0;
        while bits < MAX_MISS_BITS && coder.bit(&mut self.longer[bits], size >> bits != 0) {
            bits += 1;
        }
        let size = match bits {
            0 => return 0,
            1 => 1,
            _ => {
                let rest = bits as u32 - 2;
                let second = coder.bit(&mut self.second_bit[bits], size >> rest & 1 == 1);
                (2 + u32::from(second)) << rest | coder.plain_bits(rest, size)
            }
        };
        if coder.plain_bits(1, (miss < 0).into()) == 1 { -(size as i32) } else { size as i32 }
    }
}

fn roughness_class(roughness: u32) -> usize {
    ((u32::BITS - (roughness / 8).leading_zeros()) as usize).min(ROUGHNESSES - 1)
}

fn limited(cells: i32) -> i32 {
    cells.clamp(-REACH, REACH)
}

fn dot(a: &[i32; CLUES], b: &[i32; CLUES]) -> i32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
