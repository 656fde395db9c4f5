//! The part of the window that lies outside the field.

use super::brush::Brush;
use super::layout::Layout;
use content::names::Sprite;
use stage::{Affine2, Vec2, vec2};

/// Field units by which a pig at the edge reaches beyond it.
const OVERHANG: f32 = 32.0;

/// Dims the sky outside the field and marks its edges, so that the bird never stops at nothing.
pub fn draw(brush: &mut Brush, opacity: f32) {
    let layout = brush.layout;
    let [low, high] =
        [Vec2::ZERO, layout.size].map(|at| layout.field_to_pixels().transform_point2(at).round());
    let line = layout.ratio().round().max(1.0);
    brush.space = Affine2::IDENTITY;
    // Above and below the field, and beside it on a phone, words lie on the sky with no card.
    let ends = 0.62 * opacity;
    let sides = if layout.plan.bars { ends } else { 0.3 * opacity };
    let height = layout.pixels.y;
    for (from, to, dimming) in [
        (Vec2::ZERO, vec2(low.x, height), sides),
        (vec2(high.x, 0.0), layout.pixels, sides),
        (vec2(low.x, 0.0), vec2(high.x, low.y), ends),
        (vec2(low.x, high.y), vec2(high.x, height), ends),
    ] {
        if (to - from).min_element() > 0.0 {
            brush.fill(Sprite::Ink, from, to, dimming);
        }
    }
    for (from, to) in [
        (low - vec2(line, 0.0), vec2(low.x, high.y)),
        (vec2(high.x, low.y), high + vec2(line, 0.0)),
        (low - vec2(0.0, line), vec2(high.x, low.y)),
        (vec2(low.x, high.y), high + vec2(0.0, line)),
    ] {
        brush.fill(Sprite::White, from, to, 0.14 * opacity);
    }
}

/// The columns of the field and of one side. A hurried painter does the sides in turn.
pub fn with_one_side(layout: &Layout, is_left: bool) -> [i32; 2] {
    let [low, high] = [-OVERHANG, layout.size.x + OVERHANG]
        .map(|x| layout.field_to_pixels().transform_point2(vec2(x, 0.0)).x as i32);
    if is_left { [0, high] } else { [low, layout.pixels.x as i32] }
}
