//! Gathers keys, pointers and pads into what the player intends for one tick.
//!
//! Each device remembers presses until a tick has taken them, so that a press and its release
//! within one frame still count once.

mod bindings;
mod keyboard;
mod pads;
mod pointers;

pub use bindings::{Binding, Bindings, Control};
pub use pads::Button;

use rules::Steer;
use stage::Vec2;

/// The device last used, whose hints are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Pad,
}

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

#[derive(Debug, Default)]
pub struct Controls {
    pub keyboard: keyboard::Keyboard,
    pub pointers: pointers::Pointers,
    pub pads: pads::Pads,
}

impl Controls {
    pub fn take(&mut self) -> Intent {
        let mut intent = Intent::default();
        self.keyboard.add_to(&mut intent);
        self.pointers.add_to(&mut intent);
        self.pads.add_to(&mut intent);
        intent.push = intent.push.clamp(Vec2::NEG_ONE, Vec2::ONE);
        intent
    }

    pub fn release_all(&mut self) {
        self.keyboard = keyboard::Keyboard::default();
        self.pointers = pointers::Pointers::default();
        self.pads.release_all();
    }
}
