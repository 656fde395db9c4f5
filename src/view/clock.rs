//! The rules' timers as shares.

use rules::ascent::Timer;

pub fn progress(timer: Timer) -> f32 {
    timer.permille() as f32 / 1000.0
}
