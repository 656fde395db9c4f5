//! How much decoration is drawn. It thins out while frames run late, and slowly comes back.

use super::curves::{ramp, unit};

/// A longer frame has missed a refresh of a 60 Hz screen.
const LATE_SECONDS: f32 = 1.0 / 45.0;
/// Changes for each frame. They balance when one frame in twenty is late.
const LOSS: f32 = 0.038;
const GAIN: f32 = 0.002;
/// A screen that is held to 30 Hz is always late, and should still look alive.
const LEAST: f32 = 0.4;
/// More quads than a boss's fight has.
const CROWD: usize = 400;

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

    /// Whether a crowd is making frames late, so that speed matters more than smooth edges.
    pub fn hurries(self, quads: usize) -> bool {
        quads > CROWD && self.0 < 0.85
    }

    /// How many to draw of what would be `count`.
    pub fn of(self, count: f32) -> u32 {
        (count * self.0) as u32
    }
}

#[test]
fn only_a_crowd_in_late_frames_is_hurried_and_wide_lights_come_back() {
    let mut detail = Detail::default();
    assert_eq!((detail.hurries(900), detail.for_wide_lights()), (false, 1.0));
    (0..15).for_each(|_| detail.follow(1.0 / 30.0));
    assert_eq!((detail.hurries(900), detail.hurries(200)), (true, false));
    assert_eq!(detail.for_wide_lights(), 0.0);
    (0..300).for_each(|_| detail.follow(1.0 / 60.0));
    assert_eq!((detail.hurries(900), detail.for_wide_lights()), (false, 1.0));
}
