//! A binary range coder whose output is base-60 digits.
//!
//! A well-guessed bit costs a small fraction of a digit, which is what fits a minute of dragging
//! in a link. Writing and reading share one trait, so the layout of a command is written once and
//! the two directions cannot drift apart.

use super::digits::{self, BASE};

/// The coder works on this many digits at a time.
const WINDOW_DIGITS: u32 = 5;
const WINDOW: u32 = BASE.pow(WINDOW_DIGITS);
const TOP_PLACE: u32 = WINDOW / BASE;

const CHANCE_BITS: u32 = 16;
const EVEN: i32 = 1 << (CHANCE_BITS - 1);

/// The chance that one kind of bit is 0, learnt from the bits of that kind so far.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// How far the chance is above even.
    lean: i16,
    lessons: i16,
}

impl Odds {
    /// All zeros, as are the models built from it, so that making one takes almost no code.
    pub const UNKNOWN: Self = Self { lean: 0, lessons: 0 };
    const MAX_LESSONS: i16 = 126;

    /// The step rounds toward zero, so neither bit ever becomes impossible.
    fn learn(&mut self, bit: bool) {
        let (lean, goal) = (i32::from(self.lean), if bit { -EVEN } else { EVEN });
        self.lean = (lean + (goal - lean) / (i32::from(self.lessons) + 2)) as i16;
        self.lessons = Self::MAX_LESSONS.min(self.lessons + 1);
    }
}

/// Each method takes the value to write, which a decoder ignores, and returns the stream's value.
pub trait Coder {
    fn split(&mut self, lean: i16, bit: bool) -> bool;
}

impl dyn Coder + '_ {
    #[inline(never)]
    pub fn bit(&mut self, odds: &mut Odds, bit: bool) -> bool {
        let bit = self.split(odds.lean, bit);
        odds.learn(bit);
        bit
    }

    /// The low `count` bits of `value`, highest first, where no guess would help.
    #[inline(never)]
    pub fn plain_bits(&mut self, count: u32, value: u32) -> u32 {
        let mut bits = 0;
        for place in (0..count).rev() {
            bits = bits << 1 | u32::from(self.split(0, value >> place & 1 == 1));
        }
        bits
    }
}

/// The part of `range` that stands for a 0.
fn share(range: u32, lean: i16) -> u32 {
    ((i64::from(range) * i64::from(EVEN + i32::from(lean))) >> CHANCE_BITS) as u32
}

#[derive(Clone, Debug)]
pub struct Encoder {
    digits: Vec<u8>,
    low: u32,
    range: u32,
}

impl Encoder {
    pub fn with_capacity(digits: usize) -> Self {
        Self { digits: Vec::with_capacity(digits), low: 0, range: WINDOW }
    }

    /// A copy whose digits follow `prefix`. No carry ever passes an encoder's first digit.
    pub fn after(&self, mut prefix: Vec<u8>) -> Self {
        prefix.extend_from_slice(&self.digits);
        Self { digits: prefix, ..*self }
    }

    pub fn finish(mut self) -> Vec<u8> {
        digits::write(&mut self.digits, self.low, WINDOW_DIGITS);
        self.digits
    }

    fn carry(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) % BASE as u8;
            if *digit != 0 {
                break;
            }
        }
    }
}

impl Coder for Encoder {
    fn split(&mut self, lean: i16, bit: bool) -> bool {
        let zeros = share(self.range, lean);
        if bit {
            self.low += zeros;
            self.range -= zeros;
        } else {
            self.range = zeros;
        }
        if self.low >= WINDOW {
            self.low -= WINDOW;
            self.carry();
        }
        while self.range < TOP_PLACE {
            self.digits.push((self.low / TOP_PLACE) as u8);
            self.low = self.low % TOP_PLACE * BASE;
            self.range *= BASE;
        }
        bit
    }
}

#[derive(Debug)]
pub struct Decoder<'a> {
    digits: &'a [u8],
    taken: usize,
    /// How far the stream's number lies above the encoder's `low`. Always under `range`.
    offset: u32,
    range: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        let mut decoder = Self { digits, taken: 0, offset: 0, range: 1 };
        decoder.refill(WINDOW);
        decoder
    }

    pub fn ran_out(&self) -> bool {
        self.taken > self.digits.len()
    }

    /// The stream is just what an encoder would have written for the bits read so far.
    pub fn ended_exactly(&self) -> bool {
        self.taken == self.digits.len() && self.offset == 0
    }

    fn refill(&mut self, least_range: u32) {
        while self.range < least_range {
            let digit = self.digits.get(self.taken).copied().unwrap_or(0);
            self.taken += 1;
            self.offset = self.offset * BASE + u32::from(digit);
            self.range *= BASE;
        }
    }
}

impl Coder for Decoder<'_> {
    fn split(&mut self, lean: i16, _: bool) -> bool {
        let zeros = share(self.range, lean);
        let bit = self.offset >= zeros;
        if bit {
            self.offset -= zeros;
            self.range -= zeros;
        } else {
            self.range = zeros;
        }
        self.refill(TOP_PLACE);
        bit
    }
}
