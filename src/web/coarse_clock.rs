//! Some privacy modes round a frame's timestamp down to a tenth of a second. The game would take
//! each step for a stall, and run at ten frames a second and two thirds of its speed.

const STEP_MS: f64 = 100.0;
/// Steps in a row, each after frames that took no time, that show the clock to be coarse.
const STEPS_AS_PROOF: u32 = 2;

#[derive(Default)]
pub struct CoarseClock {
    last_ms: f64,
    /// Frames since the timestamp changed.
    repeats: u32,
    steps_seen: u32,
    frame_ms: f64,
}

impl CoarseClock {
    /// Spreads a coarse clock's step over the frames within it. Any other clock passes unchanged.
    pub fn refine(&mut self, now_ms: f64) -> f64 {
        let gap = now_ms - std::mem::replace(&mut self.last_ms, now_ms);
        if gap == 0.0 {
            self.repeats = self.repeats.saturating_add(1);
        } else {
            let frames = f64::from(std::mem::take(&mut self.repeats)) + 1.0;
            let is_step = (gap - STEP_MS).abs() < 1.0 && frames > 1.0;
            self.steps_seen = if is_step { self.steps_seen.saturating_add(1) } else { 0 };
            self.frame_ms = STEP_MS / frames;
        }
        if self.steps_seen < STEPS_AS_PROOF {
            return now_ms;
        }
        now_ms + (f64::from(self.repeats) * self.frame_ms).min(STEP_MS - 1.0)
    }
}
