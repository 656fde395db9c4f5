//! How much decoration is drawn. It thins out while frames run late, and slowly comes back.

use super::curves::{ramp, unit};

/// A longer frame has missed a refresh of a 60 Hz screen.
const LATE_SECONDS: f32 = 1.0 / 45.0;
/// Changes for each frame. They balance when one frame in twenty is late.
const LOSS: f32 = 0.038;
const GAIN: f32 = 0.002;
/// A screen that is held to 30 Hz is always late, and should still look alive.
const LEAST: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Detail(f32);

impl Default for Detail {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Detail {
    pub fn follow(&mut self, frame_seconds: f32) {
        let change = if frame_seconds > LATE_SECONDS { -LOSS } else { GAIN };
        self.0 = unit(self.0 + change).max(LEAST);
    }

    /// From 1 down to 0, for lights that cover much of the field. They are the dearest to paint.
    pub fn for_wide_lights(self) -> f32 {
        ramp(0.55, 0.9, self.0)
    }

    /// How many to draw of what would be `count`.
    pub fn of(self, count: f32) -> u32 {
        (count * self.0) as u32
    }
}
