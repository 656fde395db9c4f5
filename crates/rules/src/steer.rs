//! Where the player wants the bird to go in one tick, coarse enough to travel in a link.

use crate::{Point, UNIT};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steer {
    #[default]
    Still,
    /// Keys or a stick. Each axis is within ±[`Steer::FULL_PUSH`].
    Push { x: i8, y: i8 },
    /// A pointer, in cells of [`Steer::CELL`] units from the field's top left corner.
    Toward { x: u16, y: u16 },
}

impl Steer {
    pub const FULL_PUSH: i8 = 4;
    pub const CELL: i32 = 2;

    /// Toward the cell nearest to `point`.
    pub fn toward(point: Point) -> Self {
        const SIZE: i32 = Steer::CELL * UNIT;
        let cell = |v: i32| (v.saturating_add(SIZE / 2) / SIZE).clamp(0, u16::MAX.into()) as u16;
        Self::Toward { x: cell(point.x), y: cell(point.y) }
    }

    /// Moves `from` by at most `speed`, staying between the corners `low` and `high`.
    pub fn apply(self, from: Point, speed: i32, low: Point, high: Point) -> Point {
        let wanted = match self {
            Self::Still => Point::ZERO,
            Self::Push { x, y } => {
                Point::new(x.into(), y.into()).scaled(speed, Self::FULL_PUSH.into())
            }
            // Clamping the goal first keeps full speed along an edge.
            Self::Toward { x, y } => {
                let goal = Point::from_units(i32::from(x) * Self::CELL, i32::from(y) * Self::CELL);
                goal.clamped(low, high) - from
            }
        };
        (from + wanted.limited(speed)).clamped(low, high)
    }
}
