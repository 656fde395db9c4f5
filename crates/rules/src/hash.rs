//! A fingerprint of a world, for pinned tests and replays: 64-bit FNV-1a over little-endian words.

use std::hash::Hasher;

use crate::Point;

#[derive(Clone, Copy, Debug)]
pub struct StateHash(u64);

impl Default for StateHash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHash {
    // Inlined at every call, this would add to the download.
    #[inline(never)]
    pub fn word(&mut self, word: u32) {
        self.write(&word.to_le_bytes());
    }

    pub fn point(&mut self, point: Point) {
        self.word(point.x as u32);
        self.word(point.y as u32);
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}

/// Lengths and discriminants count as 32 bits, so that wasm and native hashes agree.
impl Hasher for StateHash {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn write_usize(&mut self, value: usize) {
        self.word(value as u32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
