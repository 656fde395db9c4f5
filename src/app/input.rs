//! Everything that can happen to the game from outside.

use super::action::{Action, FileKind};
use super::controls::key::Key;
use crate::view::Viewport;
use stage::Vec2;

#[derive(Clone, Debug)]
pub enum Input {
    KeyDown(Key),
    /// By `KeyboardEvent.code`.
    KeyUp(String),
    Pointer(Pointer),
    /// No finger is on the screen, whether or not each was seen to lift.
    NoFingers,
    /// The state of the pad in a slot, or `None` once it is gone.
    Pad {
        slot: u8,
        state: Option<Pad>,
    },
    /// A finger (`true`) or the mouse went down on a control.
    PointedAtControl(bool),
    /// A button was pressed.
    Press(Action),
    /// A slider was moved.
    Slide(Action, u32),
    /// Releases can no longer be seen: the page lost the focus or was hidden.
    Away,
    FullScreen(bool),
    Resize(Viewport),
    /// The system's wish for less motion has changed.
    ReducedMotion(bool),
    /// Sent after each frame, from the first that could be painted.
    Art(Art),
    /// The content that was asked for, or `None` if it did not arrive.
    Pack(Option<Vec<u8>>),
    /// The address's fragment, at the start and when it changes.
    Link(String),
    Pasted(String),
    File(FileKind, Result<Vec<u8>, FileFault>),
    /// Whether text reached the clipboard.
    Copied(bool),
    FullScreenRefused,
    /// The device has lost its connection, or has it again.
    Online(bool),
    /// Another tab wrote to the storage.
    StorageChanged,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    /// A finger or a pen, rather than a mouse. Only read when it goes down.
    pub touch: bool,
    /// In CSS pixels.
    pub at: Vec2,
    /// `PointerEvent.buttons`.
    pub buttons: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On the stage, not on a control.
    Down,
    Move,
    /// Lifted or cancelled.
    Up,
}

/// A pad with the standard mapping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    pub stick: Vec2,
    /// One bit a button, in the standard order.
    pub buttons: u16,
}

/// How the images are getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Art {
    /// The last frame could not be painted for want of one.
    pub missing: bool,
    /// Some that later frames will need are not ready.
    pub pending: bool,
    pub failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    TooLarge,
    Unreadable,
}
