//! A replay and whose it is, and the friend's replay that is kept between visits.

use super::host::Host;
use super::text::Text;
use rules::replay::{MAX_LINK_CHARS, Replay, ReplayError};
use std::rc::Rc;

const RECEIVED_KEY: &str = "space-escape:received";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    Friend,
}

pub struct Recording {
    pub replay: Replay,
    pub owner: Owner,
}

impl Recording {
    /// Plays the code through, which for a long run takes longer than anything else in the game.
    pub fn parse(bytes: &[u8], owner: impl FnOnce(&str) -> Owner) -> Result<Rc<Self>, Text> {
        match Replay::parse_bytes(bytes) {
            Ok(replay) => Ok(Rc::new(Self { owner: owner(replay.code()), replay })),
            Err(ReplayError::NotACode) => Err(Text::NotACode),
            Err(ReplayError::CutOff) => Err(Text::CutOff),
            Err(ReplayError::Altered) => Err(Text::Altered),
            Err(ReplayError::Newer) => Err(Text::Newer),
            Err(ReplayError::TooLong) => Err(Text::TooLong),
        }
    }

    pub fn score(&self) -> u32 {
        self.replay.outcome().score
    }

    pub fn whose(&self) -> Text {
        if self.owner == Owner::Player { Text::YourRun } else { Text::FriendsRun }
    }
}

/// The last replay that came from someone else. The menu offers it until it is discarded.
pub struct Received {
    code: Option<String>,
}

impl Received {
    pub fn open(host: &dyn Host) -> Self {
        Self { code: host.read(RECEIVED_KEY).ok().flatten() }
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn keep(&mut self, code: &str, host: &mut dyn Host) {
        // A longer one came as a file, which is not lost, and would take the save's space.
        if code.len() <= MAX_LINK_CHARS {
            let _ = host.write(RECEIVED_KEY, code);
        }
        self.code = Some(code.to_owned());
    }

    pub fn discard(&mut self, host: &mut dyn Host) {
        host.remove(RECEIVED_KEY);
        self.code = None;
    }
}
