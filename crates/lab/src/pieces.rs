//! A rig's draws as the stage's quads. A mesh is a quad for each triangle, clipped to it.

use crate::skin::Skin;
use stage::{Affine2, Effect, Quad, Vec2, vec2};
use wingbeat::source::BlendMode;
use wingbeat::{Animator, Transform};

/// In pixels: how far a triangle overlaps its neighbours, and how far a sharp corner may for that.
const OVERLAP: f32 = 0.7;
const LONGEST_SPIKE: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Piece {
    pub quad: Quad,
    pub effect: Effect,
}

pub fn affine(transform: Transform) -> Affine2 {
    Affine2::from_cols_array(&transform.to_array())
}

/// From back to front.
pub fn pieces(animator: &Animator, skin: &Skin, root: Affine2) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for draw in animator.draws() {
        let Some(&Some((sprite, offset))) = skin.sprites.get(draw.sprite) else { continue };
        let tint = draw.tint.map(|share| (share * 255.0).round() as u8);
        let mut add = |transform: Affine2, clip| {
            let quad = Quad { tint, ..Quad::new(sprite, root * transform, draw.opacity) };
            let effect = Effect { is_additive: draw.blend == BlendMode::Additive, clip };
            pieces.push(Piece { quad, effect });
        };
        let Some(mesh) = &animator.rig().sprites()[draw.sprite].mesh else {
            add(affine(draw.transform) * Affine2::from_translation(offset), None);
            continue;
        };
        let vertices: Vec<Vec2> = animator.vertices(&draw).map(Vec2::from).collect();
        let [left, top, width, height] = skin.atlas.sprite(sprite).bounds;
        for triangle in mesh.triangles.iter().map(|corners| corners.map(usize::from)) {
            let source =
                triangle.map(|at| vec2(left, top) + Vec2::from(mesh.uvs[at]) * vec2(width, height));
            let transform = spanning(triangle.map(|at| vertices[at])) * spanning(source).inverse();
            if transform.is_finite() {
                add(transform, Some(source));
            }
        }
    }
    pieces
}

/// Takes the unit triangle to this one.
fn spanning([first, second, third]: [Vec2; 3]) -> Affine2 {
    Affine2::from_cols(second - first, third - first, first)
}

impl Piece {
    /// Of what shows.
    pub fn corners(&self, skin: &Skin) -> [Vec2; 4] {
        let [left, top, width, height] = skin.atlas.sprite(self.quad.sprite).bounds;
        let whole = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|at| vec2(left, top) + at * vec2(width, height));
        let corners = self.effect.clip.map_or(whole, |[a, b, c]| [a, b, c, c]);
        corners.map(|corner| self.quad.transform.transform_point2(corner))
    }

    /// Two smoothed edges that meet let the background through, so a triangle on the canvas is
    /// widened a little. Additive ones add up exactly as they are.
    pub fn without_seams(mut self) -> Self {
        let Some(clip) = self.effect.clip.filter(|_| !self.effect.is_additive) else { return self };
        let (there, back) = (self.quad.transform, self.quad.transform.inverse());
        let corners = clip.map(|corner| there.transform_point2(corner));
        let widened = [0, 1, 2].map(|at| {
            let [a, b] =
                [1, 2].map(|step| (corners[at] - corners[(at + step) % 3]).normalize_or_zero());
            let push = (a + b) * OVERLAP / a.perp_dot(b).abs();
            back.transform_point2(corners[at] + push.clamp_length_max(LONGEST_SPIKE))
        });
        if widened.iter().all(|corner| corner.is_finite()) {
            self.effect.clip = Some(widened);
        }
        self
    }
}
