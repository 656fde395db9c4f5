//! What the game needs from the place it runs in, and what it asks that place to do.

use super::{Action, Language};
use rules::replay::MAX_INPUT_BYTES;

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Questions that need an answer at once.
pub trait Host {
    fn random_seed(&mut self) -> u32;
    /// Days since 1 January 1970, in UTC.
    fn today(&self) -> u32;
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;
    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused>;
}

/// What is known of the device when the page opens.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// The page's address without its query or fragment, for links.
    pub address: String,
    /// The part of the address from `?` on.
    pub query: String,
    pub language: Language,
    pub reduced_motion: bool,
    pub more_contrast: bool,
    pub touch_screen: bool,
    pub share_sheet: bool,
}

/// Things for the shell to do. An answer, if there is one, comes back as an `Input`.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Focus(Focus),
    /// Presses the control that has the focus, for a gamepad.
    PressFocused {
        otherwise: Option<Action>,
    },
    /// Moves the focused slider by a step, or else the focus itself.
    Nudge(i8),
    ToggleFullScreen,
    FetchPack(&'static str),
    RetryArt,
    /// By the share sheet, or else the clipboard.
    Send(String),
    Copy(String),
    Download {
        name: &'static str,
        text: String,
    },
    PickFile(FileKind),
    /// Takes the replay out of the address, so that a reload does not offer it again.
    ForgetLink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Stage,
    Step(i8),
    On(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Save,
    Replay,
}

impl FileKind {
    /// In bytes. A larger file is refused unread.
    pub fn limit(self) -> usize {
        match self {
            Self::Save => 8 << 20,
            Self::Replay => MAX_INPUT_BYTES,
        }
    }
}
