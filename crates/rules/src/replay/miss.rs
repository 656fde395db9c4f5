//! How far a guess was off, as bits. Small misses are cheap, and cheaper after other small ones.

use super::coder::{Coder, Odds};

/// A miss is under 2¹⁷ cells.
const MAX_MISS_BITS: usize = 17;
const ROUGHNESSES: usize = 8;

/// The odds of each size of miss.
#[derive(Clone, Copy, Debug)]
pub struct MissOdds {
    longer: [Odds; MAX_MISS_BITS],
    second_bit: [Odds; MAX_MISS_BITS + 1],
}

impl MissOdds {
    pub const UNKNOWN: Self = Self {
        longer: [Odds::UNKNOWN; MAX_MISS_BITS],
        second_bit: [Odds::UNKNOWN; MAX_MISS_BITS + 1],
    };

    /// The size's length in bits as a count of ones, the bits under its highest, then the sign.
    pub fn code(&mut self, coder: &mut dyn Coder, miss: i32) -> i32 {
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

/// A run of misses, with separate odds for smooth and rough stretches.
#[derive(Clone, Debug)]
pub struct Misses {
    /// A running mean of the misses' size, in 16ths of a cell.
    roughness: u32,
    odds: [MissOdds; ROUGHNESSES],
}

impl Misses {
    pub const UNKNOWN: Self = Self { roughness: 0, odds: [MissOdds::UNKNOWN; ROUGHNESSES] };

    pub fn code(&mut self, coder: &mut dyn Coder, miss: i32) -> i32 {
        let class = (u32::BITS - (self.roughness / 8).leading_zeros()) as usize;
        let miss = self.odds[class.min(ROUGHNESSES - 1)].code(coder, miss);
        self.roughness = self.roughness - self.roughness / 8 + 2 * miss.unsigned_abs();
        miss
    }
}
