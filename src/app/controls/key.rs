//! A key going down, as the browser reports it.

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// Its position: `KeyboardEvent.code`.
    pub code: String,
    /// What it types: `KeyboardEvent.key`.
    pub name: String,
    pub repeat: bool,
    /// Control, Alt or Meta is held, which makes it the browser's.
    pub shortcut: bool,
    pub target: Target,
}

/// What has the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    Stage,
    Button,
    Slider,
    TextBox,
}

impl Key {
    /// Its code, unless the system has made it an arrow, ENTER or ESCAPE, as on a number pad.
    pub fn role(&self) -> &str {
        let named = self.name.starts_with("Arrow") || self.name == "Enter" || self.name == "Escape";
        if named { &self.name } else { &self.code }
    }

    pub fn is_enter(&self) -> bool {
        matches!(self.role(), "Enter" | "NumpadEnter")
    }

    /// One of the second player's keys for diving.
    pub fn is_second_dive(&self) -> bool {
        self.is_enter() || matches!(self.role(), "ShiftRight" | "Numpad0")
    }

    /// ENTER or SPACE.
    pub fn confirms(&self) -> bool {
        self.is_enter() || self.code == "Space"
    }

    /// The letter it types or, on a layout with no Latin letters, the one in its place on QWERTY.
    /// Digits go by place too, since AZERTY types them only with SHIFT.
    pub fn letter(&self) -> Option<u8> {
        let letter = match self.code.strip_prefix("Digit") {
            Some(digit) => digit,
            None if self.name.is_ascii() => &self.name,
            None => self.code.strip_prefix("Key")?,
        };
        match letter.as_bytes() {
            [letter] => Some(letter.to_ascii_lowercase()),
            _ => None,
        }
    }
}
