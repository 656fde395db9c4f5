//! Adds sprites to the draw list in some space, such as the field's.

use super::art::Art;
use super::layout::Layout;
use content::names::Sprite;
use stage::{Affine2, DrawList, Fit, Quad, SpriteId, Vec2, place};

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

    pub fn stamp(&mut self, sprite: Sprite, at: Vec2, turns: f32, scale: f32, opacity: f32) {
        self.put(self.art.sprite(sprite), place(at, turns, Vec2::splat(scale)), opacity);
    }

    /// Stamps a sprite with its x axis along `across`, whose length scales it.
    pub fn aim(&mut self, sprite: Sprite, at: Vec2, across: Vec2, opacity: f32) {
        self.put(self.art.sprite(sprite), Affine2::from_cols(across, across.perp(), at), opacity);
    }

    /// Stretches a flat square between two corners.
    pub fn fill(&mut self, sprite: Sprite, low: Vec2, high: Vec2, opacity: f32) {
        let transform = self.space * place((low + high) / 2.0, 0.0, (high - low) / SQUARE);
        let quad = Quad::new(self.art.sprite(sprite), transform, opacity);
        self.list.push(Quad { fit: Fit::Flat, ..quad });
    }

    pub fn line(&mut self, sprite: Sprite, from: Vec2, to: Vec2, width: f32) {
        let along = to - from;
        let across = along.normalize_or_zero().perp() * width;
        self.put(
            self.art.sprite(sprite),
            Affine2::from_cols(along / SQUARE, across / SQUARE, (from + to) / 2.0),
            1.0,
        );
    }
}
