//! Whether the game fills the screen, and whether an Escape is the one that ends that.

/// The Escape that leaves full screen may reach the page this long after it has left.
const GRACE_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct FullScreen {
    pub is_on: bool,
    grace: f32,
}

impl FullScreen {
    /// Returns whether full screen has just been left.
    pub fn set(&mut self, on: bool) -> bool {
        let left = std::mem::replace(&mut self.is_on, on) && !on;
        if left {
            self.grace = GRACE_SECONDS;
        }
        left
    }

    pub fn count_down(&mut self, seconds: f32) {
        self.grace = (self.grace - seconds).max(0.0);
    }

    pub fn takes_escape(&self) -> bool {
        self.is_on || self.grace > 0.0
    }
}
