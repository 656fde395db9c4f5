//! Things for the shell to do. An answer, if there is one, comes back as an `Input`.

use super::action::{Action, FileKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Focus(Focus),
    /// Presses the control that has the focus, for a gamepad.
    PressFocused {
        otherwise: Option<Action>,
    },
    /// Presses the button that has this action, for a key that stands for it.
    Press(Action),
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
