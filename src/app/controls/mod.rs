//! Gathers keys, pointers and pads into what the player intends for one tick.
//!
//! Each device remembers presses until a tick has taken them, so that a press and its release
//! within one frame still count once.

pub mod bindings;
pub mod control;
pub mod intent;
pub mod key;
pub mod key_name;
mod keyboard;
pub mod pads;
mod pointers;

use intent::Intent;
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

impl Device {
    pub fn usual(touch_screen: bool) -> Self {
        if touch_screen { Self::Touch } else { Self::Keyboard }
    }

    pub fn pointer(touch: bool) -> Self {
        if touch { Self::Touch } else { Self::Mouse }
    }

    /// It reaches buttons by moving the focus, rather than by pointing at them.
    pub fn moves_focus(self) -> bool {
        matches!(self, Self::Keyboard | Self::Pad)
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
