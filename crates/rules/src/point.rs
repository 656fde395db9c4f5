//! Fixed-point positions and offsets, with y downward.

use std::ops::{Add, AddAssign, Sub};

/// Fixed-point steps in one field unit.
pub const UNIT: i32 = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn from_units(x: i32, y: i32) -> Self {
        Self::new(x * UNIT, y * UNIT)
    }

    /// Rounded down.
    pub fn length(self) -> i32 {
        let (x, y) = (i64::from(self.x), i64::from(self.y));
        (x * x + y * y).isqrt() as i32
    }

    /// Multiplies by a fraction, rounding toward zero so that mirrored moves match.
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |v: i32| (i64::from(v) * i64::from(numerator) / i64::from(denominator)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The same direction, no longer than `limit`.
    pub fn limited(self, limit: i32) -> Self {
        match self.length() {
            length if length > limit => self.scaled(limit, length),
            _ => self,
        }
    }

    pub fn clamped(self, low: Self, high: Self) -> Self {
        Self::new(self.x.clamp(low.x, high.x), self.y.clamp(low.y, high.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}
