//! Things for the shell to do. An answer, if there is one, comes back as an `Input`.

use super::action::{Action, FileKind};
use stage::Vec2;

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
    Card(CardRequest),
}

/// The result card's picture, which only the shell can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum CardRequest {
    /// Copies what lies between these corners of this frame, in the canvas's pixels.
    Photograph([Vec2; 2]),
    /// The last photograph is the one for the card.
    Keep,
    /// Puts a heading, a score and two lines of figures on it.
    Compose([String; 4]),
    /// With this text, by the share sheet.
    Send(String),
    Copy,
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Stage,
    Step(i8),
    On(Action),
}
