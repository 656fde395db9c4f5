//! What the player means to do in one tick, on whichever device.

use rules::Steer;
use stage::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// From keys and sticks. Each axis is within ±1.
    pub push: Vec2,
    pub aim: Option<Aim>,
    pub fire: bool,
    /// The one button of Ascent was pressed since the last tick.
    pub dive: bool,
}

/// The pointer that steers, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub at: Vec2,
    pub moved: Vec2,
    pub touch: bool,
}

impl Intent {
    /// Keys and sticks, which come before a pointer.
    pub fn pushed(&self) -> Option<Steer> {
        let [x, y] =
            (self.push * f32::from(Steer::FULL_PUSH)).round().to_array().map(|axis| axis as i8);
        ((x, y) != (0, 0)).then_some(Steer::Push { x, y })
    }
}
