//! The replay that Watch, Race and Share act on.

use rules::replay::Replay;
use std::cell::OnceCell;

/// A run's own code is played through only if it is asked for. Most never are, and a long one
/// takes more time and memory than anything else in the game.
#[derive(Default)]
pub struct ReplayAtHand {
    code: Option<String>,
    played: OnceCell<Option<Replay>>,
}

impl ReplayAtHand {
    pub fn recorded(code: Option<String>) -> Self {
        Self { code, played: OnceCell::new() }
    }

    pub fn opened(replay: Replay) -> Self {
        Self { code: Some(replay.code().to_owned()), played: Some(replay).into() }
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn get(&self) -> Option<&Replay> {
        self.played.get_or_init(|| Replay::parse(self.code()?).ok()).as_ref()
    }
}
