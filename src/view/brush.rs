//! Adds sprites to the draw list in some space, such as the field's.

use super::Layout;
use super::art::Art;
use stage::{Affine2, DrawList, SpriteId, Vec2, place};

/// Of the flat squares in the `fx` sheet.
const SQUARE: f32 = 8.0;

pub struct Brush<'a> {
    pub list: &'a mut DrawList,
    pub art: &'a Art,
    pub layout: &'a Layout,
    /// From the space being drawn in to canvas pixels.
    pub space: Affine2,
}

impl Brush<'_> {
    pub fn put(&mut self, sprite: SpriteId, transform: Affine2, opacity: f32) {
        self.list.sprite(sprite, self.space * transform, opacity);
    }

    pub fn stamp(&mut self, name: &str, at: Vec2, turns: f32, scale: f32, opacity: f32) {
        self.put(self.art.sprite(name), place(at, turns, Vec2::splat(scale)), opacity);
    }

    /// Stamps a sprite with its x axis along `across`, whose length scales it.
    pub fn aim(&mut self, name: &str, at: Vec2, across: Vec2, opacity: f32) {
        self.put(self.art.sprite(name), Affine2::from_cols(across, across.perp(), at), opacity);
    }

    /// Stretches a flat square between two corners.
    pub fn fill(&mut self, square: &str, low: Vec2, high: Vec2, opacity: f32) {
        self.put(
            self.art.sprite(square),
            place((low + high) / 2.0, 0.0, (high - low) / SQUARE),
            opacity,
        );
    }

    pub fn line(&mut self, square: &str, from: Vec2, to: Vec2, width: f32) {
        let along = to - from;
        let across = along.normalize_or_zero().perp() * width;
        self.put(
            self.art.sprite(square),
            Affine2::from_cols(along / SQUARE, across / SQUARE, (from + to) / 2.0),
            1.0,
        );
    }
}

/// 0 before `from`, 1 after `to`, and a gentle curve between. `to` may be the smaller.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = unit((value - from) / (to - from));
    share * share * (3.0 - 2.0 * share)
}

/// Keeps a value from 0 to 1. Unlike `f32::clamp`, this links no float formatting.
#[allow(clippy::manual_clamp)]
pub fn unit(value: f32) -> f32 {
    value.max(0.0).min(1.0)
}

/// The share of the way to a goal that is covered in `seconds`, when most of it takes `lag`.
pub fn approach(seconds: f32, lag: f32) -> f32 {
    seconds / (seconds + lag)
}
