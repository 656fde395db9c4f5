//! The rules' ticks, as the smooth values of a frame that lies `between` the last two.

use crate::view::units;
use rules::ascent::{State, Timer};
use rules::{Point, TICKS_PER_SECOND};
use stage::Vec2;

pub fn progress(timer: Timer) -> f32 {
    timer.permille() as f32 / 1000.0
}

pub fn smooth_progress(timer: Timer, between: f32) -> f32 {
    progress(timer) + (between - 1.0) / timer.length.max(1) as f32
}

pub fn shown(previous: Point, at: Point, between: f32) -> Vec2 {
    units(previous).lerp(units(at), between)
}

pub fn seconds(state: &State, between: f32) -> f32 {
    (state.tick as f32 + between) / TICKS_PER_SECOND as f32
}
