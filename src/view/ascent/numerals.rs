//! Large figures, which stay sharp at the sizes that a cascade's total reaches.

use crate::view::brush::Brush;
use content::names::Sprite;
use stage::{Vec2, vec2};

/// Field units from one to the next, at a scale of 1.
pub const ADVANCE: f32 = 32.0;
const DIGITS: [Sprite; 10] = [
    Sprite::Numeral0,
    Sprite::Numeral1,
    Sprite::Numeral2,
    Sprite::Numeral3,
    Sprite::Numeral4,
    Sprite::Numeral5,
    Sprite::Numeral6,
    Sprite::Numeral7,
    Sprite::Numeral8,
    Sprite::Numeral9,
];

pub fn digits(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// Centred on `at`.
pub fn draw(brush: &mut Brush, number: u32, plus: bool, at: Vec2, scale: f32, opacity: f32) {
    let places = digits(number) + u32::from(plus);
    for place in 0..places {
        let digit = 10_u32.checked_pow(place).map_or(0, |unit| number / unit % 10);
        let sprite =
            if place == digits(number) { Sprite::NumeralPlus } else { DIGITS[digit as usize] };
        let x = ((places - 1) as f32 / 2.0 - place as f32) * ADVANCE * scale;
        brush.stamp(sprite, at + vec2(x, 0.0), 0.0, scale, opacity);
    }
}

/// A count of pigs, in its round badge.
pub fn draw_badge(brush: &mut Brush, count: u32, at: Vec2, scale: f32, opacity: f32) {
    brush.stamp(Sprite::Badge, at, 0.0, scale, opacity);
    draw(
        brush,
        count,
        false,
        at - vec2(0.0, scale),
        scale * if count < 10 { 0.52 } else { 0.44 },
        opacity,
    );
}
