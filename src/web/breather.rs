//! Lets a frame that has run long, as a run's first ones do, leave some of its work to the next.

use js_sys::Date;

const LONG_MS: f64 = 12.0;

#[derive(Clone, Copy)]
pub enum Step {
    Picture,
    Page,
    Sound,
}

/// How many times running each step may be left out. Sound waits longest, as it is made ahead.
const MOST_SKIPS: [u8; 3] = [1, 1, 2];

#[derive(Default)]
pub struct Breather {
    began_ms: f64,
    skips: [u8; 3],
}

impl Breather {
    pub fn begin_frame(&mut self) {
        self.began_ms = Date::now();
    }

    pub fn spent_ms(&self) -> f64 {
        Date::now() - self.began_ms
    }

    pub fn allows(&mut self, step: Step) -> bool {
        let is_long = self.spent_ms() > LONG_MS;
        let skips = &mut self.skips[step as usize];
        *skips = if is_long && *skips < MOST_SKIPS[step as usize] { *skips + 1 } else { 0 };
        *skips == 0
    }
}
