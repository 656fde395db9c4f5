//! Turns a run into a code as it is played.

use super::coder::Encoder;
use super::commands::CommandModel;
use super::{CHECKPOINT_HASH_BITS, CHECKPOINT_TICKS, FINAL_HASH_BITS, MAX_INPUT_BYTES, MAX_TICKS};
use super::{Header, code_hash, envelope};
use crate::classic::{Command, World};

/// About ten minutes of dragging or an hour of keys. Past it, the buffer doubles.
const RESERVED_DIGITS: usize = 32 << 10;

#[derive(Clone, Debug)]
pub struct Recorder {
    header: Header,
    encoder: Encoder,
    model: CommandModel,
    ticks: u32,
    /// No code could play this run back, so recording has stopped.
    abandoned: bool,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self {
            header,
            encoder: Encoder::with_capacity(RESERVED_DIGITS),
            model: CommandModel::NEW,
            ticks: 0,
            abandoned: false,
        }
    }

    /// For settings that change during the run. The header is written last.
    pub fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    /// Call after each `world.tick(command)`. Ticks of a world that is over are ignored.
    pub fn record(&mut self, command: Command, world: &World) {
        if self.abandoned || world.tick == self.ticks {
            return;
        }
        self.ticks += 1;
        self.abandoned = world.tick != self.ticks
            || self.ticks > MAX_TICKS
            || self.model.code(&mut self.encoder, command).is_none();
        if self.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            code_hash(&mut self.encoder, world, CHECKPOINT_HASH_BITS);
        }
    }

    /// The code of the run so far, whether a pig ended it or not.
    ///
    /// `None` past two hours, and if a tick went unrecorded or a push was out of range.
    pub fn finish(&self, world: &World) -> Option<String> {
        if self.abandoned || world.tick != self.ticks {
            return None;
        }
        let mut encoder = self.encoder.after(self.header.to_digits(self.ticks));
        code_hash(&mut encoder, world, FINAL_HASH_BITS);
        Some(envelope::seal(&encoder.finish())).filter(|code| code.len() <= MAX_INPUT_BYTES)
    }
}
