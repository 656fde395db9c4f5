//! Fingers and mouse buttons, in any mix and order. The longest-held pointer steers.

use super::intent::{Aim, Intent};
use crate::app::input::{Phase, Pointer};
use stage::Vec2;

const LEFT: u16 = 1;
const RIGHT: u16 = 2;
/// CSS pixels that the pointer which started a run must travel before it also steers.
const WAKING_DISTANCE: f32 = 12.0;
/// Held still for this long, it was no tap, and steers too.
const WAKING_TICKS: u8 = 24;
const MOST_POINTERS: usize = 12;

#[derive(Debug)]
struct Contact {
    id: i32,
    touch: bool,
    at: Vec2,
    /// Where it was at the last tick.
    was_at: Vec2,
    buttons: u16,
    /// Buttons that went down since the last tick.
    pressed: u16,
    /// Ticks for which it is ignored, since its press belonged to another screen.
    asleep: u8,
}

#[derive(Debug, Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
}

impl Pointer {
    /// A mouse's wheel and its back and forward buttons belong to the browser.
    pub fn is_press(self) -> bool {
        self.phase == Phase::Down && (self.touch || self.buttons <= LEFT | RIGHT)
    }
}

impl Pointers {
    pub fn update(&mut self, pointer: Pointer, playing: bool) {
        let Pointer { id, touch, at, phase, .. } = pointer;
        if phase == Phase::Down {
            // There is one mouse, whatever id it is given.
            self.contacts.retain(|contact| contact.id != id && (touch || contact.touch));
            if self.contacts.len() < MOST_POINTERS {
                self.contacts.push(Contact {
                    id,
                    touch,
                    at,
                    was_at: at,
                    buttons: 0,
                    pressed: 0,
                    asleep: if playing { 0 } else { WAKING_TICKS },
                });
            }
        }
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.id == id) else {
            return;
        };
        // Every mouse event says which buttons are down, which also mends a missed release.
        let buttons = match phase {
            Phase::Up => 0,
            Phase::Down if contact.touch => LEFT,
            // A lifted pen goes on moving.
            Phase::Move if contact.touch => contact.buttons,
            _ => pointer.buttons,
        };
        let pressed = buttons & !contact.buttons;
        contact.buttons = buttons;
        // A cancelled pointer reports no real position.
        if phase != Phase::Up {
            contact.at = at;
        }
        let chord = phase == Phase::Move && pressed != 0;
        if playing && (chord || contact.at.distance(contact.was_at) > WAKING_DISTANCE) {
            contact.asleep = 0;
        }
        if contact.asleep == 0 {
            contact.pressed |= pressed;
        }
        self.forget_lifted();
    }

    pub fn lift_fingers(&mut self) {
        self.contacts.retain(|contact| !contact.touch);
    }

    pub(super) fn add_to(&mut self, intent: &mut Intent) {
        for contact in &mut self.contacts {
            if contact.asleep > 0 {
                contact.asleep -= 1;
                continue;
            }
            let pressed = std::mem::take(&mut contact.pressed);
            let active = contact.buttons | pressed;
            let moved = contact.at - std::mem::replace(&mut contact.was_at, contact.at);
            let second_finger = contact.touch && intent.aim.is_some();
            intent.fire |= contact.touch || active & RIGHT != 0;
            intent.dive |= pressed & if second_finger { LEFT } else { RIGHT } != 0;
            if active & LEFT != 0 && intent.aim.is_none() {
                intent.aim = Some(Aim { at: contact.at, moved, touch: contact.touch });
            }
        }
        self.forget_lifted();
    }

    fn forget_lifted(&mut self) {
        self.contacts.retain(|contact| contact.buttons | contact.pressed != 0);
    }
}
