//! The field, and times, speeds and angles in whole numbers.

use crate::{Field, Point, TICKS_PER_SECOND, UNIT};

pub const FIELD: Field = Field::Tall;
pub(super) const SIZE: Point = FIELD.size();

pub(super) fn is_near_field(at: Point) -> bool {
    const EDGE: i32 = 20 * UNIT;
    (-EDGE..SIZE.x + EDGE).contains(&at.x) && (-EDGE..SIZE.y + EDGE).contains(&at.y)
}

pub(super) fn length(units: u16) -> i32 {
    i32::from(units) * UNIT
}

/// Milliseconds as ticks, to the nearest.
pub(super) const fn ms(milliseconds: u32) -> u32 {
    (milliseconds * TICKS_PER_SECOND + 500) / 1000
}

/// Field units a second as fixed-point steps a tick.
pub(super) const fn per_second(units: i32) -> i32 {
    units * UNIT / TICKS_PER_SECOND as i32
}

/// How far something has got, in ticks. What has no set end has a `length` of 0, and counts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    pub elapsed: u32,
    pub length: u32,
}

impl Timer {
    pub const fn new(length: u32) -> Self {
        Self { elapsed: 0, length }
    }

    /// Progress from 0 to 1000.
    pub fn permille(self) -> u32 {
        (self.elapsed.min(self.length) * 1000).checked_div(self.length).unwrap_or(0)
    }

    pub fn left(self) -> u32 {
        self.length.saturating_sub(self.elapsed)
    }

    /// Counts one tick, and tells whether it was the last.
    pub(super) fn advance(&mut self) -> bool {
        self.elapsed += 1;
        self.elapsed == self.length
    }
}

/// `length` times the sine, within 0.2%, by Bhaskara's formula.
pub(super) fn sine(degrees: i32, length: i32) -> i32 {
    let turn = degrees.rem_euclid(360);
    let arch = turn % 180 * (180 - turn % 180);
    let size = Point::new(length, 0).scaled(4 * arch, 40_500 - arch).x;
    if turn < 180 { size } else { -size }
}

/// Turns clockwise on the screen.
pub(super) fn turned(offset: Point, degrees: i32) -> Point {
    Point::new(
        sine(degrees + 90, offset.x) - sine(degrees, offset.y),
        sine(degrees, offset.x) + sine(degrees + 90, offset.y),
    )
}

/// The same direction at another length. No direction counts as down.
pub(super) fn stretched(offset: Point, length: i32) -> Point {
    match offset.length() {
        0 => Point::new(0, length),
        now => offset.scaled(length, now),
    }
}

pub(super) fn within(a: Point, b: Point, distance: i32) -> bool {
    let square = |v: i32| i64::from(v) * i64::from(v);
    square(a.x - b.x) + square(a.y - b.y) < square(distance)
}
