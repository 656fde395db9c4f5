//! The player's choices. Each is a small number, and one never chosen follows the device.

use crate::app::ascent_names::{DIFFICULTIES, USUAL_DIFFICULTY};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Spanish,
    Music,
    Effects,
    Muted,
    Speed,
    AutoFire,
    AutoDive,
    Drag,
    LeftHanded,
    Shake,
    Flash,
    HighContrast,
    Renderer,
    Difficulty,
    Mode,
    Bird,
    SecondBird,
    TwoPlayers,
    Level,
    Endless,
}

/// A setting, its name in a save, and its lowest, highest and usual values.
const TABLE: [(Setting, &str, u8, u8, u8); 20] = [
    (Setting::Spanish, "spanish", 0, 1, 0),
    (Setting::Music, "music", 0, 100, 70),
    (Setting::Effects, "effects", 0, 100, 70),
    (Setting::Muted, "muted", 0, 1, 0),
    (Setting::Speed, "speed", 50, 100, 100),
    (Setting::AutoFire, "auto-fire", 0, 1, 0),
    (Setting::AutoDive, "auto-dive", 0, 1, 0),
    (Setting::Drag, "drag", 0, 1, 1),
    (Setting::LeftHanded, "left-handed", 0, 1, 0),
    (Setting::Shake, "shake", 0, 100, 100),
    (Setting::Flash, "flash", 0, 100, 100),
    (Setting::HighContrast, "high-contrast", 0, 1, 0),
    (Setting::Renderer, "renderer", 0, 2, 0),
    (Setting::Difficulty, "difficulty", 0, DIFFICULTIES.len() as u8 - 1, USUAL_DIFFICULTY),
    (Setting::Mode, "mode", 0, 1, 0),
    // A later game may have more birds and levels. One that is not earned gives way to the usual.
    (Setting::Bird, "bird", 0, 255, 0),
    (Setting::SecondBird, "second-bird", 0, 255, 0),
    (Setting::TwoPlayers, "two-players", 0, 1, 0),
    (Setting::Level, "level", 0, 255, 0),
    (Setting::Endless, "endless", 0, 1, 0),
];

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn lowest(self) -> u8 {
        TABLE[self as usize].2
    }

    pub fn highest(self) -> u8 {
        TABLE[self as usize].3
    }

    pub fn usual(self) -> u8 {
        TABLE[self as usize].4
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings([Option<u8>; TABLE.len()]);

impl Settings {
    pub fn chosen(&self, setting: Setting) -> Option<u8> {
        self.0[setting as usize]
    }

    /// Returns `None`, and changes nothing, for a value out of range.
    pub fn choose(&mut self, setting: Setting, value: u32) -> Option<()> {
        let range = setting.lowest().into()..=setting.highest().into();
        range.contains(&value).then(|| self.0[setting as usize] = Some(value as u8))
    }

    /// Takes from `other` the choices that are lacking here.
    pub fn fill_from(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = own.or(other));
    }

    /// Takes the choices that changed between `before` and `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        for (own, (before, after)) in self.0.iter_mut().zip(before.0.iter().zip(after.0)) {
            if *before != after {
                *own = after;
            }
        }
    }
}

#[test]
fn the_table_is_in_the_order_of_the_enum() {
    assert!(Setting::all().enumerate().all(|(index, setting)| setting as usize == index));
}
