//! Turns frame timestamps into ticks of a fixed length, whatever the screen's refresh rate.

use rules::TICKS_PER_SECOND;

/// A longer gap between frames is a stall, and the rest of it is forgotten.
const LONGEST_FRAME: f64 = 4.0 / TICKS_PER_SECOND as f64;

#[derive(Debug, Default)]
pub struct FrameTimer {
    last_ms: Option<f64>,
}

impl FrameTimer {
    /// Seconds since the last frame.
    pub fn elapsed(&mut self, now_ms: f64) -> f64 {
        let gap = self.last_ms.replace(now_ms).map_or(0.0, |last| (now_ms - last) / 1000.0);
        if gap > 0.0 { gap.min(LONGEST_FRAME) } else { 0.0 }
    }
}

#[derive(Debug)]
pub struct Clock {
    ticks_owed: f64,
}

impl Default for Clock {
    /// Half a tick in hand, so that jitter at 60 Hz never gives one frame two ticks and the next none.
    fn default() -> Self {
        Self { ticks_owed: 0.5 }
    }
}

impl Clock {
    pub fn ticks_in(&mut self, seconds: f64) -> u32 {
        self.ticks_owed += seconds * f64::from(TICKS_PER_SECOND);
        let ticks = self.ticks_owed as u32;
        self.ticks_owed -= f64::from(ticks);
        ticks
    }

    /// How far this frame lies between the last two ticks, from 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        self.ticks_owed as f32
    }
}
