//! The parts of the page that the layout finds room for.

use stage::{Vec2, vec2};

/// Between two slots, in CSS pixels.
pub const GAP: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Rect {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { corner: vec2(left, top), size: vec2(width, height).max(Vec2::ZERO) }
    }

    pub fn end(self) -> Vec2 {
        self.corner + self.size
    }

    /// By more than a rounding error.
    pub fn overlaps(self, other: Self) -> bool {
        (self.end().min(other.end()) - self.corner.max(other.corner)).min_element() > 0.01
    }

    /// Cuts a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let (Vec2 { x, y }, size) = (self.corner, self.size);
        *self = Self::new(x, y + height + GAP, size.x, size.y - height - GAP);
        Self::new(x, y, size.x, height.min(size.y))
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        let strip = Self::new(self.corner.x, self.end().y - height, self.size.x, height);
        self.size.y = (self.size.y - height - GAP).max(0.0);
        strip
    }

    /// A strip across it, with this share of the rest above it.
    pub fn band(self, share: f32, height: f32) -> Self {
        let top = self.corner.y + (self.size.y - height) * share;
        Self::new(self.corner.x, top, self.size.x, height)
    }
}

/// A place on the page. Each is a `div.slot` with its name as a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Buttons,
    Figures,
    /// The status, a boss's health or a replay's controls.
    Line,
    Advice,
    /// A name, or the score panel.
    Banner,
    /// The Dive button.
    Thumb,
    Route,
    Build,
}

impl Slot {
    pub const NAMES: [&str; 8] =
        ["buttons", "figures", "line", "advice", "banner", "thumb", "route", "build"];
}

/// What must be placed, besides the field. None of it depends on the device in hand, so that the
/// field holds still when a player changes from keys to touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub ascent: bool,
    /// A replay is being watched.
    pub watching: bool,
    pub left_handed: bool,
}
