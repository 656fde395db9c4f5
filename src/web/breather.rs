//! Lets a frame that has run long leave some of its work to the next.

use js_sys::Date;

#[derive(Default)]
pub struct Breather {
    began_ms: f64,
    /// Whether this frame has left something out, and whether the last did.
    has_skipped: bool,
    had_skipped: bool,
}

impl Breather {
    pub fn begin_frame(&mut self) {
        (self.began_ms, self.had_skipped) = (Date::now(), std::mem::take(&mut self.has_skipped));
    }

    /// Whether to leave a step out, once the frame has taken so long. Never in two frames running.
    pub fn skips_after(&mut self, ms: f64) -> bool {
        self.has_skipped |= !self.had_skipped && Date::now() - self.began_ms > ms;
        self.has_skipped
    }
}
