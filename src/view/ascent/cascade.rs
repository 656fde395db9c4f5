//! A cascade: one running total, and a sky that grows brighter with each pig.
//!
//! The light only rises while pigs burst, and then fades slowly, so that no size of cascade is
//! more than one flash.

use super::numerals;
use crate::view::brush::Brush;
use crate::view::comfort::Comfort;
use crate::view::curves::{approach, ramp, unit};
use crate::view::effects::Effects;
use crate::view::particles::Particle;
use content::names::Sprite;
use stage::{Vec2, direction, vec2};

/// The sizes at which a cascade looks and sounds like more than it did.
pub const CASCADE_TIERS: [u32; 3] = [6, 12, 25];
/// A dive after so long a silence starts a new total.
const NEW_TOTAL_SECONDS: f32 = 0.2;
const LIGHT_FADE_PER_SECOND: f32 = 0.6;
const RAYS: u32 = 12;

#[derive(Default)]
pub struct Cascade {
    /// The pigs that count toward its size, and all that have burst.
    size: u32,
    bursts: u32,
    points: u32,
    /// The middle of its bursts, and the place that follows it.
    middle: Vec2,
    shown_at: Vec2,
    since_burst: f32,
    /// From 0 to 1.
    light: f32,
    turns: f32,
}

impl Cascade {
    /// `nth` is the pig's place in its cascade, or 0 for none.
    pub fn add(&mut self, effects: &mut Effects, at: Vec2, nth: u32, points: u32, field: Vec2) {
        if self.bursts == 0 || nth <= 1 && self.since_burst > NEW_TOTAL_SECONDS {
            (self.size, self.bursts, self.points) = (0, 0, 0);
            self.shown_at = if self.light > 0.3 { self.shown_at } else { at };
        }
        self.bursts += 1;
        self.middle = self.middle.lerp(at, 1.0 / self.bursts as f32);
        (self.size, self.points, self.since_burst) =
            (self.size.max(nth), self.points.saturating_add(points), 0.0);
        if self.bursts > 1 {
            // Each pig leaves a star, so that the whole crowd hangs there in light for a moment.
            let ember = Particle::new(Sprite::Ember, at, 1.1 + 0.03 * nth.min(25) as f32);
            effects.add(Particle { scale: [1.9, 0.9], age: -0.05, ..ember });
        }
        if let Some(tier) = CASCADE_TIERS.iter().position(|&size| size == nth) {
            celebrate(effects, self.middle, tier as u32 + 1, field);
        }
    }

    /// How many of the tiers it has reached.
    fn tier(&self) -> f32 {
        CASCADE_TIERS.iter().filter(|&&size| self.size >= size).count() as f32
    }

    pub fn advance(&mut self, seconds: f32, comfort: Comfort) {
        self.since_burst += seconds;
        self.shown_at = self.shown_at.lerp(self.middle, approach(seconds, 0.1));
        let wanted = if self.since_burst < 0.5 {
            unit(self.size.saturating_sub(2) as f32 / 23.0)
        } else {
            0.0
        };
        let rising = self.light + (wanted - self.light) * approach(seconds, 0.08);
        self.light = rising.max(self.light - LIGHT_FADE_PER_SECOND * seconds);
        self.turns = (self.turns + if comfort.still_sky { 0.0 } else { 0.03 * seconds }).fract();
    }

    pub fn draw_light(&self, brush: &mut Brush, comfort: Comfort) {
        let (light, strength) = (self.light, 0.3 + 0.7 * comfort.flash);
        let glow = (0.35 * ramp(0.0, 0.2, light) + 0.45 * light) * strength;
        brush.stamp(Sprite::Bloom, self.shown_at, 0.0, 2.6 + 5.4 * light, glow);
        for ray in 0..RAYS {
            let length = (0.8 + 1.9 * light) * if ray % 2 == 0 { 1.0 } else { 0.7 };
            let along = direction(self.turns + ray as f32 / RAYS as f32) * length;
            brush.aim(Sprite::Ray, self.shown_at, along, 0.6 * ramp(0.25, 0.45, light) * strength);
        }
    }

    pub fn draw_total(&self, brush: &mut Brush) {
        let held = 0.55 + 0.3 * self.tier();
        let opacity =
            if self.points == 0 { 0.0 } else { ramp(held + 0.25, held, self.since_burst) };
        let across = (numerals::digits(self.points) + 1) as f32 * numerals::ADVANCE;
        let scale = (0.5 + 0.27 * self.tier() + 0.08 * ramp(0.15, 0.0, self.since_burst))
            .min(420.0 / across);
        let margin = vec2(across * scale / 2.0 + 12.0, 130.0);
        let at = self.shown_at.max(margin).min(brush.layout.size - margin)
            - vec2(0.0, 14.0 * self.since_burst);
        numerals::draw(brush, self.points, true, at, scale, opacity);
        if self.size > 1 {
            let badge = 0.8 + 0.22 * self.tier();
            numerals::draw_badge(
                brush,
                self.size,
                at - vec2(0.0, 24.0 * (scale + badge)),
                badge,
                opacity,
            );
        }
    }
}

/// One more ripple for each tier. The second adds fireworks, and the third a rain of paper.
fn celebrate(effects: &mut Effects, at: Vec2, tier: u32, field: Vec2) {
    let comfort = effects.comfort;
    if comfort.still_sky {
        return;
    }
    let ripple = Particle::new(Sprite::Ripple, at, 0.6 + 0.2 * tier as f32);
    effects.add(Particle {
        scale: [0.4, 0.6 + 1.9 * tier as f32],
        opacity: 0.25 + 0.55 * comfort.flash,
        ..ripple
    });
    effects.jolt(2.5 * tier as f32);
    for side in [0.14, 0.86].into_iter().filter(|_| tier > 1) {
        let height = effects.between(0.15, 0.6);
        effects.firework(vec2(side, height) * field);
    }
    if tier > 2 {
        effects.shower(field, 70.0);
    }
}
