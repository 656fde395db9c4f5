//! Angles in whole turns. Good to 0.001, which no eye can tell, and kilobytes lighter than libm.

use glam::{Affine2, Vec2};

/// The sine of an angle in turns.
pub fn wave(turns: f32) -> f32 {
    let x = turns - (turns + 0.5).floor();
    let parabola = 8.0 * x - 16.0 * x * x.abs();
    parabola * (0.776 + 0.224 * parabola.abs())
}

/// The unit vector at an angle in turns, clockwise from the x axis.
pub fn direction(turns: f32) -> Vec2 {
    Vec2::new(wave(turns + 0.25), wave(turns))
}

/// Scales, then turns, then moves.
pub fn place(at: Vec2, turns: f32, scale: Vec2) -> Affine2 {
    let x_axis = direction(turns);
    Affine2::from_cols(x_axis * scale.x, x_axis.perp() * scale.y, at)
}

#[test]
fn wave_follows_the_sine() {
    for step in -2000..2000 {
        let turns = step as f32 / 777.0;
        assert!((wave(turns) - (turns * std::f32::consts::TAU).sin()).abs() < 0.001, "at {turns}");
    }
}
