//! How much decoration is drawn. It thins out while frames run late, and slowly comes back.

use super::curves::{ramp, unit};

/// A longer frame has missed a refresh of a 60 Hz screen.
const LATE_SECONDS: f32 = 1.0 / 45.0;
/// Changes for each frame. They balance when one frame in twenty is late.
const LOSS: f32 = 0.038;
const GAIN: f32 = 0.002;
/// A screen that is held to 30 Hz is always late, and should still look alive.
const LEAST: f32 = 0.4;
/// More quads than a boss's fight has, and few enough to say that a crowd has gone.
const CROWD: usize = 300;
const NO_CROWD: usize = 200;
/// Three late frames in a short while.
const HURRIED_BELOW: f32 = 0.91;

#[derive(Clone, Copy)]
pub struct Detail {
    share: f32,
    /// A crowd has made frames late, so speed matters more than smooth edges until it has gone.
    pub is_hurried: bool,
}

impl Default for Detail {
    fn default() -> Self {
        Self { share: 1.0, is_hurried: false }
    }
}

impl Detail {
    /// Takes the length of the last frame, and how many quads it had.
    pub fn follow(&mut self, frame_seconds: f32, quads: usize) {
        let is_late = frame_seconds > LATE_SECONDS;
        if is_late || !self.is_hurried {
            self.share = unit(self.share + if is_late { -LOSS } else { GAIN }).max(LEAST);
        }
        self.is_hurried = match self.is_hurried {
            // A frame of no time has all that it needs.
            true => quads > NO_CROWD && frame_seconds > 0.0,
            false => quads > CROWD && is_late && self.share < HURRIED_BELOW,
        };
    }

    /// From 1 down to 0, for lights that cover much of the field. They are the dearest to paint.
    pub fn for_wide_lights(self) -> f32 {
        ramp(0.7, 0.9, self.share)
    }

    /// How many to draw of what would be `count`.
    pub fn of(self, count: f32) -> u32 {
        (count * self.share) as u32
    }
}

#[test]
fn a_crowd_in_late_frames_is_hurried_until_it_has_gone_and_wide_lights_come_back() {
    let mut detail = Detail::default();
    let mut after = |frames, hertz: f32, quads| {
        (0..frames).for_each(|_| detail.follow(1.0 / hertz, quads));
        (detail.is_hurried, detail.for_wide_lights())
    };
    assert_eq!(after(2, 30.0, 900), (false, 1.0));
    assert_eq!(after(15, 30.0, 250), (false, 0.0));
    assert_eq!(after(1, 30.0, 900), (true, 0.0));
    assert_eq!(after(600, 60.0, 250), (true, 0.0));
    assert_eq!(after(300, 60.0, 150), (false, 1.0));
}
