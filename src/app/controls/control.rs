//! The jobs that a key can be given.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Pause,
}

impl Control {
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Fire, Self::Pause];

    /// Its name in a save.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right", "fire", "pause"][self as usize]
    }

    pub fn of_arrow(code: &str) -> Option<Self> {
        let arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
        Some(Self::ALL[arrows.iter().position(|arrow| *arrow == code)?])
    }
}
