//! A bounded pool of short-lived sprites that move by themselves.

use super::brush::Brush;
use super::curves::{approach, ramp};
use content::names::Sprite;
use stage::{Vec2, place, vec2, wave};

/// When the pool is full, new particles are not made.
const MOST: usize = 560;

#[derive(Clone, Copy)]
pub struct Particle {
    pub sprite: Sprite,
    pub at: Vec2,
    /// Units a second. It tends to `drift` over about `drag` seconds.
    pub velocity: Vec2,
    pub drift: Vec2,
    pub drag: f32,
    pub turns: f32,
    pub spin: f32,
    /// At birth and when full grown, which is quickly at first.
    pub scale: [f32; 2],
    /// Flips a second, as of paper that tumbles.
    pub flutter: f32,
    pub opacity: f32,
    /// In seconds. A negative age is a delay.
    pub age: f32,
    pub life: f32,
}

impl Particle {
    pub fn new(sprite: Sprite, at: Vec2, life: f32) -> Self {
        let still = Vec2::ZERO;
        Self {
            sprite,
            at,
            velocity: still,
            drift: still,
            drag: 0.2,
            turns: 0.0,
            spin: 0.0,
            scale: [1.0; 2],
            flutter: 0.0,
            opacity: 1.0,
            age: 0.0,
            life,
        }
    }
}

pub struct Particles(Vec<Particle>);

impl Default for Particles {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST))
    }
}

impl Particles {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// From 0 to 1.
    pub fn fullness(&self) -> f32 {
        self.0.len() as f32 / MOST as f32
    }

    pub fn add(&mut self, particle: Particle) {
        if self.0.len() < MOST {
            self.0.push(particle);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|particle| {
            particle.age += seconds;
            if particle.age > 0.0 {
                particle.at += particle.velocity * seconds;
                particle.velocity =
                    particle.velocity.lerp(particle.drift, approach(seconds, particle.drag));
                particle.turns += particle.spin * seconds;
            }
            particle.age < particle.life
        });
    }

    pub fn draw(&self, brush: &mut Brush) {
        for particle in self.0.iter().filter(|particle| particle.age >= 0.0) {
            let left = 1.0 - particle.age / particle.life;
            let [born, grown] = particle.scale;
            let scale = grown + (born - grown) * left * left * left;
            let flip = wave(0.25 + particle.flutter * particle.age);
            let transform = place(particle.at, particle.turns, vec2(scale, scale * flip));
            brush.put(
                brush.art.sprite(particle.sprite),
                transform,
                particle.opacity * ramp(0.0, 0.35, left),
            );
        }
    }
}
