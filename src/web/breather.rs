//! Lets a frame that has run long, as a run's first ones do, leave some of its work to the next.

use js_sys::Date;

/// A frame is long past this, and past half as much again as is usual on the machine.
const LONG_MS: f64 = 12.0;
const FRAMES_IN_USUAL: f64 = 60.0;

#[derive(Clone, Copy)]
pub enum Step {
    Sound,
    /// Making an effect before it is needed.
    Stock,
    Picture,
    Page,
}

/// How many times running each step may be put off.
const MOST_SKIPS: [u8; 4] = [2, 15, 3, 1];

#[derive(Default)]
pub struct Breather {
    began_ms: f64,
    usual_ms: f64,
    skips: [u8; 4],
}

impl Breather {
    pub fn begin_frame(&mut self) {
        self.began_ms = Date::now();
    }

    pub fn spent_ms(&self) -> f64 {
        Date::now() - self.began_ms
    }

    /// Whether the step is left to a later frame.
    pub fn puts_off(&mut self, step: Step) -> bool {
        let is_long = self.spent_ms() > LONG_MS.max(1.5 * self.usual_ms);
        let is_put_off = is_long && self.skips[step as usize] < MOST_SKIPS[step as usize];
        self.skips[step as usize] += u8::from(is_put_off);
        is_put_off
    }

    /// The opposite, for a step that is then done.
    pub fn allows(&mut self, step: Step) -> bool {
        let is_allowed = !self.puts_off(step);
        if is_allowed {
            self.skips[step as usize] = 0;
        }
        is_allowed
    }

    pub fn end_frame(&mut self) {
        self.usual_ms += (self.spent_ms() - self.usual_ms) / FRAMES_IN_USUAL;
    }
}
