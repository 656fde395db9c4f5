//! A Classic run as a short code that fits in a link, and back again.
//!
//! A code holds the seed and the player's commands, never a score: [`Replay::parse`] works that
//! out by playing. `docs/replays.md` defines the format. Every constant in this module and its
//! children that shapes a code is part of that format, so changing one breaks old links.
//!
//! Functions marked `#[inline(never)]` would otherwise add to the game's download at each call.

mod coder;
mod commands;
pub(crate) mod digits;
pub(crate) mod envelope;
mod error;
mod header;
mod miss;
mod playback;
mod pointer;
mod recorder;
mod unescape;

pub use error::ReplayError;
pub use header::{Header, MAX_TICKS, daily_seed};
pub use playback::Playback;
pub use recorder::Recorder;

use crate::TICKS_PER_SECOND;
use crate::classic::{Command, World};
use coder::{Coder, Decoder};
use commands::CommandModel;

/// A run whose whole link would be longer than this is shared as a file.
pub const MAX_LINK_CHARS: usize = 8000;
/// Longer input is refused unread. Two hours of dragging take about a tenth of it.
pub const MAX_INPUT_BYTES: usize = 4 << 20;

/// A code holds part of the state's hash this often, and a replay keeps the state for seeking.
const CHECKPOINT_TICKS: u32 = 10 * TICKS_PER_SECOND;
const CHECKPOINT_HASH_BITS: u32 = 16;
const FINAL_HASH_BITS: u32 = 32;

/// How a run ended, worked out by playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    pub ticks: u32,
    pub kills: u32,
    /// A pig ended the run. Otherwise the player quit.
    pub caught: bool,
    /// [`World::hash`] after the last tick.
    pub hash: u64,
}

impl Outcome {
    pub fn of(world: &World) -> Self {
        Self {
            score: world.score(),
            ticks: world.tick,
            kills: world.kills,
            caught: world.over,
            hash: world.hash(),
        }
    }
}

/// A run that has been played through and agrees with its hashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    outcome: Outcome,
    code: String,
    commands: Vec<Command>,
    /// The world at tick 0 and at every [`CHECKPOINT_TICKS`] after it.
    checkpoints: Vec<World>,
}

impl Replay {
    /// Reads the first intact code in `text`: a bare code, a link or a whole message.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        Self::parse_bytes(text.as_bytes())
    }

    /// The same for a file in UTF-8, UTF-16 or any encoding that extends ASCII.
    pub fn parse_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(ReplayError::TooLong);
        }
        let body = envelope::open(bytes)?;
        let mut rest = body.as_slice();
        let (header, ticks) = Header::read(&mut rest)?;
        Self::play(header, ticks, rest, envelope::seal(&body)).ok_or(ReplayError::Altered)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The code as it was recorded, without whatever was around or inside it.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// One command for each tick.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// `None` as soon as the stream and the rules disagree.
    fn play(header: Header, ticks: u32, stream: &[u8], code: String) -> Option<Self> {
        let mut decoder = Decoder::new(stream);
        let mut model = CommandModel::NEW;
        let mut world = World::new(header.seed, header.field);
        let mut commands = Vec::with_capacity(ticks as usize);
        let mut checkpoints = Vec::with_capacity((ticks / CHECKPOINT_TICKS) as usize + 1);
        loop {
            if world.tick.is_multiple_of(CHECKPOINT_TICKS) {
                if world.tick > 0 && !code_hash(&mut decoder, &world, CHECKPOINT_HASH_BITS) {
                    return None;
                }
                checkpoints.push(world.fork());
            }
            if world.tick == ticks {
                break;
            }
            if world.over || decoder.ran_out() {
                return None;
            }
            let command = model.code(&mut decoder, Command::default())?;
            commands.push(command);
            world.tick(command);
        }
        let agrees = code_hash(&mut decoder, &world, FINAL_HASH_BITS) && decoder.ended_exactly();
        agrees.then(|| Self { header, outcome: Outcome::of(&world), code, commands, checkpoints })
    }
}

/// Writes or reads the top `bits` of the world's hash, and tells whether the stream has those.
#[inline(never)]
fn code_hash(coder: &mut dyn Coder, world: &World, bits: u32) -> bool {
    let hash = (world.hash() >> (u64::BITS - bits)) as u32;
    coder.plain_bits(bits, hash) == hash
}
