//! One frame as textured quads, back to front. The list is reused, so a frame allocates nothing.

use crate::SpriteId;
use glam::{Affine2, Vec2};

/// Room is made for this many quads at the start.
pub(crate) const USUAL_MOST: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub sprite: SpriteId,
    /// From the sprite's units, with the pivot at the origin, to canvas pixels.
    pub transform: Affine2,
    pub opacity: f32,
    /// Red, green and blue multipliers. Anything but [`Quad::UNTINTED`] is slow on Canvas 2D.
    pub tint: [u8; 3],
    /// Copied from the atlas pixel for pixel, with its top left corner at the translation.
    /// This is several times cheaper without a GPU, so large layers use it.
    pub unscaled: bool,
}

impl Quad {
    pub const UNTINTED: [u8; 3] = [255; 3];

    /// The opacity from 0 to 255.
    #[inline]
    pub fn alpha(&self) -> u8 {
        (self.opacity * 255.0 + 0.5) as u8
    }
}

#[derive(Debug)]
pub struct DrawList {
    quads: Vec<Quad>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self { quads: Vec::with_capacity(USUAL_MOST) }
    }
}

impl DrawList {
    pub fn clear(&mut self) {
        self.quads.clear();
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn push(&mut self, quad: Quad) {
        if quad.opacity > 0.004 {
            self.quads.push(Quad { opacity: quad.opacity.min(1.0), ..quad });
        }
    }

    pub fn sprite(&mut self, sprite: SpriteId, transform: Affine2, opacity: f32) {
        self.push(Quad { sprite, transform, opacity, tint: Quad::UNTINTED, unscaled: false });
    }

    /// Adds an unscaled quad whose top left corner is the pixel that holds `corner`.
    pub fn layer(&mut self, sprite: SpriteId, corner: Vec2, opacity: f32) {
        let transform = Affine2::from_translation(corner.floor());
        self.push(Quad { sprite, transform, opacity, tint: Quad::UNTINTED, unscaled: true });
    }
}
