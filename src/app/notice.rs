//! A message that shows over everything for a few seconds.

use super::text::Text;

const SECONDS: f32 = 8.0;

#[derive(Default)]
pub struct Notice {
    /// A text, and the number for its `{}` if it has one.
    pub message: Option<(Text, u32)>,
    seconds_left: f32,
}

impl Notice {
    pub fn tell(&mut self, text: Text) {
        self.tell_with(text, 0);
    }

    pub fn tell_with(&mut self, text: Text, number: u32) {
        *self = Self { message: Some((text, number)), seconds_left: SECONDS };
    }

    pub fn clear(&mut self) {
        self.message = None;
    }

    pub fn count_down(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 {
            self.clear();
        }
    }
}
