//! One frame as textured quads, back to front. The list is reused, so a frame allocates nothing.

use crate::SpriteId;
use bytemuck::NoUninit;
use glam::{Affine2, Vec2};

/// Room is made for this many quads at the start.
const USUAL_MOST: usize = 2048;

/// The WebGL2 painter hands these bytes to the GPU as they are.
#[derive(Clone, Copy, Debug, PartialEq, NoUninit)]
#[repr(C)]
pub struct Quad {
    /// From the sprite's units, with the pivot at the origin, to canvas pixels.
    pub transform: Affine2,
    /// Red, green and blue multipliers. Anything but [`Quad::UNTINTED`] is slow on Canvas 2D.
    pub tint: [u8; 3],
    pub alpha: u8,
    pub sprite: SpriteId,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(u16)]
pub enum Fit {
    Transformed,
    /// Copied from the atlas pixel for pixel, with its top left corner at the translation.
    /// This is several times cheaper without a GPU, so large layers use it.
    Unscaled = 1,
    /// Transformed, and all of one colour. Without a GPU that is over ten times cheaper.
    Flat,
}

impl Quad {
    pub const UNTINTED: [u8; 3] = [255; 3];

    #[inline(always)]
    pub fn new(sprite: SpriteId, transform: Affine2, opacity: f32) -> Self {
        let alpha = (opacity * 255.0 + 0.5) as u8;
        Self { transform, tint: Self::UNTINTED, alpha, sprite, fit: Fit::Transformed }
    }
}

/// Only the Canvas 2D painter shows these.
#[cfg(feature = "effects")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effect {
    pub is_additive: bool,
    /// Only this triangle of the sprite shows. It is in the sprite's units.
    pub clip: Option<[Vec2; 3]>,
}

#[derive(Debug)]
pub struct DrawList {
    /// Lets Canvas 2D paint sprites that it does not enlarge unsmoothed, and nearly upright ones
    /// upright on whole pixels. That takes under half the time.
    pub is_hurried: bool,
    /// Lets Canvas 2D paint only between these columns, and keep the last frame's pixels beside them.
    pub fresh_columns: Option<[i32; 2]>,
    quads: Vec<Quad>,
    /// For each quad, up to the last that has one.
    #[cfg(feature = "effects")]
    effects: Vec<Effect>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            is_hurried: false,
            fresh_columns: None,
            quads: Vec::with_capacity(USUAL_MOST),
            #[cfg(feature = "effects")]
            effects: Vec::new(),
        }
    }
}

impl DrawList {
    pub fn clear(&mut self) {
        self.quads.clear();
        #[cfg(feature = "effects")]
        self.effects.clear();
    }

    #[cfg(feature = "effects")]
    pub fn push_with(&mut self, quad: Quad, effect: Effect) {
        if quad.alpha > 0 {
            self.effects.resize(self.quads.len(), Effect::default());
            self.effects.push(effect);
            self.quads.push(quad);
        }
    }

    /// Of the quad at this place in the list, unless it is plain.
    #[cfg(feature = "effects")]
    pub fn effect(&self, index: usize) -> Option<Effect> {
        self.effects.get(index).copied().filter(|effect| *effect != Effect::default())
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    #[inline(always)]
    pub fn push(&mut self, quad: Quad) {
        if quad.alpha > 0 {
            self.quads.push(quad);
        }
    }

    #[inline(always)]
    pub fn sprite(&mut self, sprite: SpriteId, transform: Affine2, opacity: f32) {
        self.push(Quad::new(sprite, transform, opacity));
    }

    /// Adds an unscaled quad whose top left corner is the pixel that holds `corner`.
    pub fn layer(&mut self, sprite: SpriteId, corner: Vec2, opacity: f32) {
        let transform = Affine2::from_translation(corner.floor());
        self.push(Quad { fit: Fit::Unscaled, ..Quad::new(sprite, transform, opacity) });
    }
}

#[test]
fn opacity_is_clamped_and_what_cannot_be_seen_is_left_out() {
    let mut list = DrawList::default();
    for opacity in [-1.0, 0.0, 0.001, f32::NAN, 0.5, 1.0, 7.0] {
        list.sprite(SpriteId::default(), Affine2::IDENTITY, opacity);
    }
    assert_eq!(list.quads().iter().map(|quad| quad.alpha).collect::<Vec<_>>(), [128, 255, 255]);
}
