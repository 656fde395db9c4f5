//! Why a text gave no replay. The game words these itself, in the player's language.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// Nothing in the text looks like a code.
    NotACode,
    /// The code's start or end is missing.
    CutOff,
    /// The code fails its checksum, or does not play out as it says.
    Altered,
    /// The code is intact, and of a later format or later rules.
    Newer,
    /// Over two hours of play, or more text than such a run needs.
    TooLong,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotACode => "there is no replay code in this text",
            Self::CutOff => "the replay code is cut off; copy all of it, or send it as a file",
            Self::Altered => "the replay code has been altered since it was recorded",
            Self::Newer => "the replay was made by a newer version of the game",
            Self::TooLong => "the replay is too long; the limits are two hours of play and 4 MiB",
        })
    }
}

impl std::error::Error for ReplayError {}
