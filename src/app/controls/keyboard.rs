//! The keys that are held.

use super::control::Control;
use super::intent::Intent;

#[derive(Debug, Default)]
pub struct Keyboard {
    /// By code, since two keys can hold one control.
    held: Vec<(String, Control)>,
    /// One bit for each control pressed since the last tick.
    pressed: u8,
}

impl Keyboard {
    pub fn press(&mut self, code: &str, control: Control) {
        self.held.retain(|(held, _)| held != code);
        self.held.push((code.to_owned(), control));
        self.pressed |= 1 << control as u8;
    }

    pub fn release(&mut self, code: &str) {
        // macOS sends no release for a key that was let go while Meta was down, and Windows sends
        // one release for the two SHIFT keys.
        let (meta, shift) = (code.starts_with("Meta"), code.starts_with("Shift"));
        self.held.retain(|(held, _)| !(meta || held == code || shift && held.starts_with("Shift")));
    }

    pub(super) fn add_to(&mut self, intent: &mut Intent) {
        let pressed = std::mem::take(&mut self.pressed);
        let active =
            self.held.iter().fold(pressed, |bits, (_, control)| bits | 1 << *control as u8);
        let amount = |control: Control| f32::from(active >> control as u8 & 1);
        intent.push.x += amount(Control::Right) - amount(Control::Left);
        intent.push.y += amount(Control::Down) - amount(Control::Up);
        intent.fire |= amount(Control::Fire) > 0.0;
        intent.dive |= pressed & 1 << Control::Fire as u8 != 0;
    }
}
