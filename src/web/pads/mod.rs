//! Reads the gamepads, which have no events for their buttons.

mod mapping;

use super::browser::{document, window};
use super::queue::send;
use crate::{Input, Pad};
use mapping::Reading;
use wasm_bindgen::JsCast;

const SLOTS: usize = 16;
/// A press that follows another pad's within this many frames is the same thumb: Steam and
/// DS4Windows show one pad twice, and START would pause and go on at once.
const ECHO_FRAMES: u8 = 3;

#[derive(Clone, Copy)]
struct Slot {
    buttons: u16,
    /// Down since the pad was first seen. On a device of unknown kind, they may be switches.
    stuck: u16,
    /// It is not heard until it presses something by itself.
    echoes: bool,
}

#[derive(Default)]
pub struct Pads {
    slots: [Option<Slot>; SLOTS],
    /// The slot that pressed last, and the frames for which another's press is its echo.
    last_press: (usize, u8),
}

impl Pads {
    /// Returns whether any button is down.
    pub fn poll(&mut self) -> bool {
        let pads = window().navigator().get_gamepads().ok().filter(|pads| pads.is_truthy());
        let count = pads.as_ref().map_or(0, |pads| pads.length() as usize);
        let readings: [_; SLOTS] = std::array::from_fn(|slot| {
            let pads = pads.as_ref().filter(|_| slot < count)?;
            mapping::read(pads.get(slot as u32).unchecked_ref())
        });
        // What is pressed while another window has the focus is meant for that window.
        let heard = document().has_focus().unwrap_or(true);
        self.last_press.1 = self.last_press.1.saturating_sub(1);
        let mut pressed = false;
        // Of a pad that shows twice, the copy with the standard mapping is the one to hear.
        for standard in [true, false] {
            for (slot, reading) in readings.iter().enumerate() {
                let state = match reading {
                    Some(reading) if reading.standard == standard => Some(self.hear(slot, reading)),
                    None if self.slots[slot].take().is_some() => None,
                    _ => continue,
                };
                if heard || state.is_none() {
                    pressed |= state.is_some_and(|state| state.buttons != 0);
                    send(Input::Pad { slot: slot as u8, state });
                }
            }
        }
        pressed
    }

    fn hear(&mut self, index: usize, &Reading { pad, standard }: &Reading) -> Pad {
        let stuck = if standard { 0 } else { pad.buttons };
        let slot = self.slots[index].get_or_insert(Slot { buttons: stuck, stuck, echoes: false });
        if pad.buttons & !std::mem::replace(&mut slot.buttons, pad.buttons) != 0 {
            slot.echoes = self.last_press.0 != index && self.last_press.1 > 0;
            if !slot.echoes {
                self.last_press = (index, ECHO_FRAMES + 1);
            }
        }
        slot.stuck &= pad.buttons;
        if slot.echoes { Pad::default() } else { Pad { buttons: pad.buttons & !slot.stuck, ..pad } }
    }
}
