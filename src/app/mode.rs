//! The two games.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Ascent,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Ascent];

    pub fn name(self) -> &'static str {
        ["classic", "ascent"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}
