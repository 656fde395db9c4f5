//! Reads one pad as if it had the standard mapping. Pads that lack it still agree on much: the
//! first two axes are a stick, the first four buttons are under the thumb, and the d-pad is a hat.

use crate::Pad;
use crate::web::browser::{get, word};
use stage::vec2;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

const START: u16 = 1 << 9;
const UP: u16 = 1 << 12;
const DOWN: u16 = 1 << 13;
const LEFT: u16 = 1 << 14;
const RIGHT: u16 = 1 << 15;
/// The positions of a hat that is one axis, evenly spread from -1 to 1. At rest it is beyond 1.
const HAT: [u16; 8] = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];

pub struct Reading {
    pub pad: Pad,
    pub standard: bool,
}

/// `None` for an empty slot, and for the headsets, mice and sensors that some systems list.
pub fn read(pad: &Gamepad) -> Option<Reading> {
    if !pad.is_truthy() || get(pad, "connected") == false {
        return None;
    }
    let (axes, buttons) = (pad.axes(), pad.buttons());
    let standard = get(pad, "mapping") == word("standard");
    if !standard && (axes.length() < 2 || buttons.length() < 2) {
        return None;
    }
    let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
    let is_down = |&index: &u32| buttons.get(index).unchecked_ref::<GamepadButton>().pressed();
    let mut down = (0..buttons.length().min(u16::BITS))
        .filter(is_down)
        .fold(0, |bits, index| bits | 1 << index);
    if !standard {
        down = match (axes.length(), buttons.length()) {
            // An Xbox pad as Linux lists it: START is the eighth button, and the rest are not ours.
            (8, 11) => down & 0x3f | if down & 1 << 7 != 0 { START } else { 0 },
            // With fewer, the last ones are not a d-pad.
            (_, ..16) => down & !(UP | DOWN | LEFT | RIGHT),
            _ => down,
        };
    }
    down |= match axes.length() {
        8 => hat_of_two_axes(axis(6), axis(7)),
        10.. => hat_of_one_axis(axis(9)),
        _ => 0,
    };
    Some(Reading { pad: Pad { stick: vec2(axis(0), axis(1)), buttons: down }, standard })
}

fn hat_of_two_axes(x: f32, y: f32) -> u16 {
    let side = |value: f32, less, more| match value {
        ..-0.5 => less,
        0.5.. => more,
        _ => 0,
    };
    side(x, LEFT, RIGHT) | side(y, UP, DOWN)
}

fn hat_of_one_axis(value: f32) -> u16 {
    let position = (value + 1.0) * 3.5;
    // Until it is first touched it reads 0, which is between two positions.
    let exact = (position - position.round()).abs() < 0.05;
    HAT.get(position.round() as usize).filter(|_| exact).copied().unwrap_or(0)
}
