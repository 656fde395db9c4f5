//! What a button can ask for. Keys and pads press the same actions.

use super::ascent_names::Place;
use super::controls::control::Control;
use super::mode::Mode;
use super::save::settings::Setting;
use rules::replay::MAX_INPUT_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    SelectMode(Mode),
    /// Takes up the run of Ascent that was left unfinished.
    Continue,
    /// Starts Ascent from Classic's last screen.
    TryAscent,
    Daily,
    DailyClimb,
    /// Goes on from a win, without end.
    FlyOn,
    /// Starts a friend's challenge.
    Accept,
    /// By its place in the rulebook.
    PickBird(u8),
    /// Turns to one of the almanac's parts, or by this many of its pages.
    Chapter(u8),
    Leaf(i8),
    Practise(Place),
    Lesson,
    TogglePause,
    ToggleScore,
    Dive,
    Choose(u8),
    /// Ends the run, or stops watching.
    End,
    ToMenu,
    Again,
    Open(Panel),
    Close,
    /// Steps to a setting's next value, or is its slider.
    Change(Setting),
    Rebind(Control),
    ResetKeys,
    ToggleFullScreen,
    Export,
    PickFile(FileKind),
    Retry,
    /// Offers the replay of one of the best runs.
    OpenRun(u8),
    /// The shell answers with `Input::Pasted`, from the page's text box.
    OpenPasted,
    /// Takes a friend's replay off the menu.
    Discard,
    Watch,
    Race,
    PlaybackSpeed,
    Seek,
    /// Moves a replay by this many seconds.
    Skip(i8),
    Send,
    Copy,
    SaveReplay,
    CopyPicture,
    SavePicture,
}

/// Names a panel: something shown over a screen, which stays as it is underneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Pause,
    /// Asks before a run is ended.
    Quit,
    Upgrade,
    Route,
    Settings,
    BestRuns,
    Practice,
    Replay,
    Share,
    /// Birds, missions and the ways to fly.
    Nest,
    Almanac,
    Challenge,
    /// The result card.
    Card,
}

impl Panel {
    /// As `snapshot()` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::Quit => "quit",
            Self::Upgrade => "upgrade",
            Self::Route => "route",
            Self::Settings => "settings",
            Self::BestRuns => "best-runs",
            Self::Practice => "practice",
            Self::Replay => "replay",
            Self::Share => "share",
            Self::Nest => "nest",
            Self::Almanac => "almanac",
            Self::Challenge => "challenge",
            Self::Card => "card",
        }
    }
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
