//! A replay being watched.

use super::classic::figures_of;
use crate::app::save::runs::Figures;
use rules::replay::{Playback, Replay};

/// In percent, with what the button says.
const SPEEDS: [(u32, &str); 5] =
    [(100, "1×"), (200, "2×"), (400, "4×"), (25, "0.25×"), (50, "0.5×")];

pub struct Watch {
    pub playback: Playback,
    pub paused: bool,
    speed: usize,
}

impl Watch {
    pub fn new(replay: Replay) -> Self {
        Self { playback: Playback::new(replay), paused: false, speed: 0 }
    }

    pub fn figures(&self) -> Figures {
        let speed = self.playback.replay().header.speed_percent.into();
        Figures { speed, ..figures_of(self.playback.world()) }
    }

    pub fn length(&self) -> u32 {
        self.playback.replay().outcome().ticks
    }

    pub fn is_finished(&self) -> bool {
        self.playback.world().tick >= self.length()
    }

    /// Stops short of the last tick, so that the ending is always played rather than jumped to.
    pub fn seek(&mut self, tick: u32) {
        self.playback.seek(tick.min(self.length().saturating_sub(1)));
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed].0
    }

    pub fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }
}
