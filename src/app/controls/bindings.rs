//! Which key does what. Keys are known by position, so WASD is the same shape on any layout.

use super::control::Control;
use super::key::Key;
use crate::app::save::fields::is_blank;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub code: String,
    /// What the key typed when it was chosen.
    pub label: String,
}

impl Binding {
    /// `None` for a key that has a fixed job, or that a save could not hold.
    pub fn new(code: &str, label: &str) -> Option<Self> {
        // Some systems report a lock key's light, not the key, so it would stay held.
        const RESERVED: &str = "Escape Enter NumpadEnter Tab Backquote Arrow Control Alt Meta OS \
                                Context CapsLock NumLock ScrollLock Audio Media Browser";
        let function_key = code.starts_with('F') && code.len() <= 3;
        let fits = |word: &str| (1..=24).contains(&word.len()) && !word.contains(is_blank);
        let free = !function_key && !RESERVED.split(' ').any(|start| code.starts_with(start));
        (free && fits(code) && fits(label))
            .then(|| Self { code: code.to_owned(), label: label.to_owned() })
    }

    pub fn of(key: &Key) -> Option<Self> {
        // On the page, a star would be read as emphasis.
        let visible = key.name.chars().count() == 1 && !matches!(key.name.as_str(), " " | "*");
        let typed = visible && !key.code.starts_with("Numpad");
        Self::new(key.role(), &if typed { key.name.to_ascii_uppercase() } else { key.code.clone() })
    }
}

/// The keys that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings([Option<Binding>; 6]);

impl Bindings {
    const DEFAULTS: [(&str, &str); 6] = [
        ("KeyW", "W"),
        ("KeyS", "S"),
        ("KeyA", "A"),
        ("KeyD", "D"),
        ("Space", "Space"),
        ("KeyP", "P"),
    ];

    pub fn changed(&self, control: Control) -> Option<&Binding> {
        self.0[control as usize].as_ref()
    }

    /// A code and its label.
    pub fn get(&self, control: Control) -> (&str, &str) {
        self.changed(control)
            .map_or(Self::DEFAULTS[control as usize], |key| (&key.code, &key.label))
    }

    /// A key that is in use swaps with this control's old one, so that no control is left without.
    pub fn set(&mut self, control: Control, binding: Binding) {
        if let Some(other) = self.find(&binding.code, binding.label == "P") {
            let (code, label) = self.get(control);
            self.0[other as usize] = Binding::new(code, label);
        }
        self.0[control as usize] = Some(binding);
    }

    pub fn control(&self, key: &Key) -> Option<Control> {
        Control::of_arrow(key.role()).or_else(|| self.find(key.role(), key.letter() == Some(b'p')))
    }

    fn find(&self, code: &str, types_p: bool) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| match control {
            // P stands for a word, so it goes by its letter.
            Control::Pause if self.changed(control).is_none() => types_p,
            _ => self.get(control).0 == code,
        })
    }
}
