//! Seeded random numbers that are the same everywhere: PCG32 (XSH RR 64/32).

use std::hash::{Hash, Hasher};

use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    /// Each `stream` of one seed is a sequence of its own.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream.into()))
    }

    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 to `count - 1`. The bias is under `count` in 2³².
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.roll()) * u64::from(count)) >> 32) as u32
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }
}

/// The generator hides its state, so its next roll stands for it.
impl Hash for Dice {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.clone().roll());
    }
}
