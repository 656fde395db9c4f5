//! Transforms and colours, with DragonBones' defaults.

use super::json::{Color, Transform};
use crate::json::Or;
use std::f64::consts::{PI, TAU};

/// Angles are in radians.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub pos: [f64; 2],
    pub rot: f64,
    pub shear: f64,
    pub scale: [f64; 2],
}

/// The same turn, above -π and up to π. Which way a half turn goes depends on this very rounding.
pub fn shortest(radians: f64) -> f64 {
    let turned = (radians + PI) % TAU;
    if turned > 0.0 { turned - PI } else { turned + PI }
}

/// Drops the noise that radians and sampled curves leave in a number.
pub fn tidy(number: f64) -> f32 {
    ((number * 1e5).round() / 1e5) as f32 + 0.0
}

pub fn pair([x, y]: [f64; 2]) -> (f32, f32) {
    (tidy(x), tidy(y))
}

pub fn degrees(radians: f64) -> f32 {
    tidy(radians.to_degrees())
}

impl Placement {
    pub fn of(transform: Option<&Transform>) -> Self {
        let none = Transform::default();
        let it = transform.unwrap_or(&none);
        let angle = |degrees: Option<_>| shortest(Or::or_else_is(degrees, 0.0).to_radians());
        let (rot, shear) = match it.rotate.or(it.skew) {
            Some(_) => (angle(it.rotate), angle(it.skew)),
            None => (angle(it.sk_y), angle(it.sk_x) - angle(it.sk_y)),
        };
        Self {
            pos: [it.x.or_else_is(0.0), it.y.or_else_is(0.0)],
            rot,
            shear,
            scale: [it.sc_x.or_else_is(1.0), it.sc_y.or_else_is(1.0)],
        }
    }

    /// With a picture's own scale and its quarter turn back applied first.
    pub fn after(self, scale: f64, is_turned: bool) -> Self {
        let [across, down] = self.scale.map(|side| side * scale);
        if !is_turned {
            return Self { scale: [across, down], ..self };
        }
        let rot = self.rot + self.shear - PI / 2.0;
        Self { rot, shear: -self.shear, scale: [down, across], ..self }
    }

    pub fn apply(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (x, y, lean) = (x * self.scale[0], y * self.scale[1], self.rot + self.shear);
        [
            self.pos[0] + x * self.rot.cos() - y * lean.sin(),
            self.pos[1] + x * self.rot.sin() + y * lean.cos(),
        ]
    }

    /// Whether it only moves and turns.
    pub fn is_rigid(&self) -> bool {
        self.shear == 0.0 && self.scale == [1.0; 2]
    }
}

/// Opacity, red, green and blue, from 0 to 1.
pub fn multipliers(color: Option<&Color>) -> [f64; 4] {
    let shares = color.map_or([None; 4], |it| [it.a_m, it.r_m, it.g_m, it.b_m]);
    shares.map(|share| (share.or_else_is(100.0) / 100.0).clamp(0.0, 1.0))
}

pub fn has_offsets(color: Option<&Color>) -> bool {
    color.is_some_and(|it| {
        [it.a_o, it.r_o, it.g_o, it.b_o].iter().any(|it| it.or_else_is(0.0) != 0.0)
    })
}
