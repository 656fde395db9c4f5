//! A fingerprint of a world, for pinned tests and replays: 64-bit FNV-1a over little-endian words.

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
        for byte in word.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn point(&mut self, point: Point) {
        self.word(point.x as u32);
        self.word(point.y as u32);
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
