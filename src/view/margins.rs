//! The part of the window that lies outside the field.

use super::brush::Brush;
use content::names::Sprite;
use stage::{Affine2, Vec2, vec2};

/// Dims the sky outside the field and marks its edges, so that the bird never stops at nothing.
pub fn draw(brush: &mut Brush, opacity: f32) {
    let layout = brush.layout;
    let [low, high] =
        [Vec2::ZERO, layout.size].map(|at| layout.field_to_pixels().transform_point2(at).round());
    let line = layout.ratio().round().max(1.0);
    brush.space = Affine2::IDENTITY;
    if low.x > line {
        for (from, to, edge) in [(0.0, low.x, low.x - line), (high.x, layout.pixels.x, high.x)] {
            brush.fill(Sprite::Ink, vec2(from, 0.0), vec2(to, layout.pixels.y), 0.3 * opacity);
            brush.fill(
                Sprite::White,
                vec2(edge, 0.0),
                vec2(edge + line, layout.pixels.y),
                0.09 * opacity,
            );
        }
    }
    if low.y > line {
        for (from, to, edge) in [(0.0, low.y, low.y - line), (high.y, layout.pixels.y, high.y)] {
            brush.fill(Sprite::Ink, vec2(low.x, from), vec2(high.x, to), 0.22 * opacity);
            brush.fill(Sprite::White, vec2(low.x, edge), vec2(high.x, edge + line), 0.09 * opacity);
        }
    }
}
