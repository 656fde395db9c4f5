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
    /// The second has keys only while two are playing.
    pub keyboards: [keyboard::Keyboard; 2],
    pub pointers: pointers::Pointers,
    pub pads: pads::Pads,
}

impl Controls {
    /// One for each seat. Unless two are playing, every device is the first seat's.
    pub fn take(&mut self, paired: bool) -> [Intent; 2] {
        let mut intents = [Intent::default(); 2];
        self.pointers.add_to(&mut intents[0]);
        for seat in 0..2 {
            let intent = &mut intents[if paired { seat } else { 0 }];
            self.keyboards[seat].add_to(intent);
            self.pads.add_to(seat, intent);
        }
        intents.map(|it| Intent { push: it.push.clamp(Vec2::NEG_ONE, Vec2::ONE), ..it })
    }

    pub fn release_key(&mut self, code: &str) {
        self.keyboards.iter_mut().for_each(|keyboard| keyboard.release(code));
    }

    pub fn release_all(&mut self) {
        self.keyboards = Default::default();
        self.pointers = pointers::Pointers::default();
        self.pads.release_all();
    }
}
