//! The little arithmetic on points that IK and springs need.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Vector {
    pub x: f32,
    pub y: f32,
}

impl Vector {
    pub const ZERO: Self = Self { x: 0.0, y: 0.0 };

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The sine and cosine of its angle, which is 0 if it has no length.
    #[inline(always)]
    pub fn turn(self) -> (f32, f32) {
        let length = self.length();
        if length > 0.0 { (self.y / length, self.x / length) } else { (0.0, 1.0) }
    }

    /// The sine and cosine of the angle from its direction to another's.
    pub fn turn_to(self, other: Self) -> (f32, f32) {
        let ((sin, cos), (other_sin, other_cos)) = (self.turn(), other.turn());
        (other_sin * cos - other_cos * sin, other_cos * cos + other_sin * sin)
    }

    #[inline(always)]
    pub fn turned(self, (sin, cos): (f32, f32)) -> Self {
        Self { x: cos * self.x - sin * self.y, y: sin * self.x + cos * self.y }
    }
}

impl From<(f32, f32)> for Vector {
    fn from((x, y): (f32, f32)) -> Self {
        Self { x, y }
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
