//! Gamepads with the standard mapping. All that are plugged in play together, unless there are
//! two players: then each pad has a seat.

use super::intent::Intent;
use crate::app::input::Pad;
use crate::view::unit;
use stage::{Vec2, vec2};

const DEAD_ZONE: f32 = 0.25;
/// Worn sticks no longer reach 1.
const FULL_TILT: f32 = 0.9;
/// A stick pushed this far counts as the d-pad in menus.
const MENU_TILT: f32 = 0.6;
/// It must come back this far before it counts again, so that a trembling thumb steps once.
const MENU_RETURN: f32 = 0.4;

/// Numbered as in the standard mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    Bumper = 5,
    Trigger = 7,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Button {
    pub const IN_MENUS: [Self; 9] = [
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::Start,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
    ];
    const FIRE: u16 = Self::A.bit() | Self::X.bit() | Self::Bumper.bit() | Self::Trigger.bit();
    const D_PAD: u16 = Self::Up.bit() | Self::Down.bit() | Self::Left.bit() | Self::Right.bit();

    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

#[derive(Debug, Default)]
struct Known {
    slot: u8,
    seat: usize,
    last: Pad,
    /// The stick has been seen at rest, so it is not a stuck or odd axis.
    centred: bool,
    /// The stick's push has been counted as a press.
    tilted: bool,
    /// Buttons that are down and act on the bird.
    held: u16,
    /// Those that have gone down since the last tick.
    pressed: u16,
}

#[derive(Debug, Default)]
pub struct Pads {
    known: Vec<Known>,
    /// The slot of the last pad to press anything.
    in_use: Option<u8>,
}

impl Pads {
    /// Returns the buttons that have just gone down, with the stick standing in for the d-pad.
    pub fn update(&mut self, slot: u8, state: Pad, playing: bool) -> u16 {
        let seen = self.known.iter().position(|pad| pad.slot == slot);
        let index = seen.unwrap_or_else(|| {
            // The second seat first, so that one player can have a pad and the other the keys.
            let seat = usize::from(self.known.iter().all(|pad| pad.seat == 0));
            self.known.push(Known { slot, seat, ..Known::default() });
            self.known.len() - 1
        });
        let pad = &mut self.known[index];
        pad.centred |= state.stick.length() < DEAD_ZONE;
        let stick = if pad.centred && state.stick.is_finite() { state.stick } else { Vec2::ZERO };
        let last = std::mem::replace(&mut pad.last, Pad { stick, ..state });
        let pressed = state.buttons & !last.buttons;
        // A browser shows a pad at its first press, but a button that is down then may be stuck.
        let for_the_bird = match (seen, playing) {
            (None, _) => 0,
            (_, true) => pressed,
            (_, false) => pressed & Button::D_PAD,
        };
        pad.held = pad.held & state.buttons | for_the_bird;
        pad.pressed |= if playing { for_the_bird } else { 0 };

        let was_tilted = pad.tilted;
        pad.tilted = stick.length() > if was_tilted { MENU_RETURN } else { MENU_TILT };
        let pressed = pressed | if pad.tilted && !was_tilted { direction(stick).bit() } else { 0 };
        if pressed != 0 {
            self.in_use = Some(slot);
        }
        pressed
    }

    pub fn seat_of(&self, slot: u8) -> Option<usize> {
        self.known.iter().find(|pad| pad.slot == slot).map(|pad| pad.seat)
    }

    /// As a run begins. A lone pad is the second player's, and several take the seats in turn.
    pub fn deal_seats(&mut self) {
        let first = usize::from(self.known.len() == 1);
        (first..).zip(&mut self.known).for_each(|(place, pad)| pad.seat = place % 2);
    }

    /// Returns whether it was the pad in use.
    pub fn remove(&mut self, slot: u8) -> bool {
        self.known.retain(|pad| pad.slot != slot);
        self.in_use.take_if(|used| *used == slot).is_some()
    }

    pub(super) fn release_all(&mut self) {
        for pad in &mut self.known {
            (pad.held, pad.pressed, pad.last.stick) = (0, 0, Vec2::ZERO);
        }
    }

    pub(super) fn add_to(&mut self, seat: usize, intent: &mut Intent) {
        let (mut pressed, mut active) = (0, 0);
        for pad in self.known.iter_mut().filter(|pad| pad.seat == seat) {
            pressed |= std::mem::take(&mut pad.pressed);
            active |= pad.held | pressed;
            let strength = (pad.last.stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
            intent.push += pad.last.stick.normalize_or_zero() * unit(strength);
        }
        let amount = |button: Button| f32::from(active & button.bit() != 0);
        intent.push += vec2(
            amount(Button::Right) - amount(Button::Left),
            amount(Button::Down) - amount(Button::Up),
        );
        intent.fire |= active & Button::FIRE != 0;
        intent.dive |= pressed & Button::FIRE != 0;
    }
}

fn direction(stick: Vec2) -> Button {
    match (stick.x.abs() > stick.y.abs(), stick.x + stick.y > 0.0) {
        (true, true) => Button::Right,
        (true, false) => Button::Left,
        (false, true) => Button::Down,
        (false, false) => Button::Up,
    }
}
