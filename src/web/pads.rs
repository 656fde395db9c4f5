//! Reads the gamepads, which have no events for their buttons.

use super::browser::{document, get, window, word};
use super::send;
use crate::{Input, Pad};
use stage::vec2;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

const SLOTS: u32 = 16;

#[derive(Default)]
pub struct Pads {
    /// One bit for each slot that held a pad last time.
    present: u32,
}

impl Pads {
    /// Returns whether any button is down.
    pub fn poll(&mut self) -> bool {
        let pads = window().navigator().get_gamepads().unwrap_or_default();
        // What is pressed while another window has the focus is meant for that window.
        let heard = document().has_focus().unwrap_or(true);
        let (before, mut pressed) = (std::mem::take(&mut self.present), false);
        for slot in 0..SLOTS {
            let state =
                if slot < pads.length() { read(pads.get(slot).unchecked_ref()) } else { None };
            self.present |= u32::from(state.is_some()) << slot;
            if (self.present | before) >> slot & 1 == 1 && (heard || state.is_none()) {
                pressed |= state.is_some_and(|state| state.buttons != 0);
                send(Input::Pad { slot: slot as u8, state });
            }
        }
        pressed
    }
}

/// `None` for an empty slot, and for wheels, pedals and other devices with no known layout.
fn read(pad: &Gamepad) -> Option<Pad> {
    if !pad.is_truthy() || get(pad, "mapping") != word("standard") || get(pad, "connected") == false
    {
        return None;
    }
    let (axes, buttons) = (pad.axes(), pad.buttons());
    let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
    let is_down = |&index: &u32| buttons.get(index).unchecked_ref::<GamepadButton>().pressed();
    let buttons = (0..buttons.length().min(u16::BITS))
        .filter(is_down)
        .fold(0, |bits, index| bits | 1 << index);
    Some(Pad { stick: vec2(axis(0), axis(1)), buttons })
}
