//! What the player is holding, and the keys that stand for it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Attack,
    Dash,
    Throw,
    Talk,
    Walk,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub button: Button,
    /// Values of `KeyboardEvent.code`.
    pub codes: &'static [&'static str],
    /// What is printed on the first of those keys.
    pub cap: &'static str,
    pub label: &'static str,
}

pub const KEYS: [Key; 10] = [
    Key { button: Button::Left, codes: &["ArrowLeft", "KeyA"], cap: "←", label: "left" },
    Key { button: Button::Right, codes: &["ArrowRight", "KeyD"], cap: "→", label: "right" },
    Key { button: Button::Up, codes: &["ArrowUp", "KeyW"], cap: "↑", label: "climb" },
    Key { button: Button::Down, codes: &["ArrowDown", "KeyS"], cap: "↓", label: "crouch, slide" },
    Key { button: Button::Jump, codes: &["Space"], cap: "SPACE", label: "jump" },
    Key { button: Button::Attack, codes: &["KeyX"], cap: "X", label: "attack" },
    Key { button: Button::Dash, codes: &["KeyC"], cap: "C", label: "dash" },
    Key { button: Button::Throw, codes: &["KeyV"], cap: "V", label: "throw" },
    Key { button: Button::Talk, codes: &["KeyE"], cap: "E", label: "talk" },
    Key { button: Button::Walk, codes: &["ShiftLeft", "ShiftRight"], cap: "SHIFT", label: "walk" },
];

impl Button {
    pub fn from_code(code: &str) -> Option<Self> {
        KEYS.iter().find(|key| key.codes.contains(&code)).map(|key| key.button)
    }

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    pub fn holds(self, button: Button) -> bool {
        self.0 & button.bit() != 0
    }

    pub fn set(&mut self, button: Button, held: bool) {
        self.0 = if held { self.0 | button.bit() } else { self.0 & !button.bit() };
    }

    #[must_use]
    pub fn with(self, button: Button) -> Self {
        Self(self.0 | button.bit())
    }

    pub(crate) fn pressed_since(self, before: Self) -> Self {
        Self(self.0 & !before.0)
    }

    /// 1 for right, -1 for left, and 0 for both or neither.
    pub(crate) fn across(self) -> f32 {
        f32::from(self.holds(Button::Right)) - f32::from(self.holds(Button::Left))
    }

    /// 1 for down, -1 for up, and 0 for both or neither.
    pub(crate) fn down(self) -> f32 {
        f32::from(self.holds(Button::Down)) - f32::from(self.holds(Button::Up))
    }
}
