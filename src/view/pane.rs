//! Puts layers of scenery in the window.
//!
//! The large layers are copied unscaled on whole pixels, which is what keeps Canvas 2D quick.

use super::brush::Brush;
use stage::{Affine2, SpriteId, Vec2, vec2};

pub struct Pane<'a, 'b> {
    pub brush: &'a mut Brush<'b>,
    /// The canvas's size, and its pixels to a unit of scenery.
    pub window: Vec2,
    pub scale: f32,
    drop: Vec2,
    opacity: f32,
}

impl<'a, 'b> Pane<'a, 'b> {
    /// Everything is drawn `drop` pixels below its place.
    pub fn new(brush: &'a mut Brush<'b>, drop: f32, opacity: f32) -> Self {
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        Self { brush, window, scale, drop: vec2(0.0, drop), opacity }
    }

    pub fn layer(&mut self, sprite: SpriteId, pivot: Vec2, opacity: f32) {
        let corner = pivot + self.drop - self.brush.art.atlas.sprite(sprite).pivot_pixels();
        self.brush.list.layer(sprite, corner, self.opacity * opacity);
    }

    /// Repeats a layer across the window. Copies overlap by a pixel, which hides their soft edges.
    pub fn band(&mut self, sprite: SpriteId, pivot: Vec2) {
        let placed = self.brush.art.atlas.sprite(sprite);
        let step = (placed.size().x - 1.0).max(16.0);
        let mut corner = (pivot + self.drop - placed.pivot_pixels()).floor();
        corner.x -= step * (corner.x / step).ceil();
        while corner.cmplt(self.window).all() {
            self.brush.list.layer(sprite, corner, self.opacity);
            corner.x += step;
        }
    }

    pub fn turned(&mut self, sprite: SpriteId, transform: Affine2, opacity: f32) {
        let transform = Affine2::from_translation(self.drop)
            * transform
            * Affine2::from_scale(Vec2::splat(self.scale));
        self.brush.list.sprite(sprite, transform, self.opacity * opacity);
    }
}
