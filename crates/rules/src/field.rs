//! The two shapes of playing field.

use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Wide,
    Tall,
}

impl Field {
    /// Width and height in field units.
    pub const fn units(self) -> (i32, i32) {
        match self {
            Self::Wide => (640, 480),
            Self::Tall => (480, 720),
        }
    }

    /// The bottom right corner.
    pub const fn size(self) -> Point {
        let (width, height) = self.units();
        Point::from_units(width, height)
    }
}
