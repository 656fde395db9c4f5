//! What makes a hit feel like one: stars, confetti, rising points and a little shake.
//!
//! Every flash is small and local. None may ever cover the screen (WCAG 2.3.1).

use super::brush::Brush;
use super::comfort::Comfort;
use super::detail::Detail;
use super::particles::{Particle, Particles};
use content::names::Sprite;
use rules::Dice;
use stage::{Vec2, direction, vec2, wave};

/// A bursting pig swells for this long before its paper goes.
const SWELL_SECONDS: f32 = 0.05;
const SHAKE_FADE_PER_SECOND: f32 = 22.0;
const STRONGEST_SHAKE: f32 = 9.0;
const DIGIT_ADVANCE: f32 = 11.0;
const DIGITS: [Sprite; 10] = [
    Sprite::Digit0,
    Sprite::Digit1,
    Sprite::Digit2,
    Sprite::Digit3,
    Sprite::Digit4,
    Sprite::Digit5,
    Sprite::Digit6,
    Sprite::Digit7,
    Sprite::Digit8,
    Sprite::Digit9,
];
const PAPER: [Sprite; 10] = [
    Sprite::Confetti0,
    Sprite::Confetti1,
    Sprite::Confetti2,
    Sprite::Confetti3,
    Sprite::Confetti4,
    Sprite::Confetti5,
    Sprite::Shard0,
    Sprite::Shard1,
    Sprite::Streamer0,
    Sprite::Streamer1,
];

pub struct Effects {
    pub comfort: Comfort,
    pub detail: Detail,
    particles: Particles,
    /// Drawn over the particles.
    figures: Particles,
    /// Field units.
    shake: f32,
    shake_phase: f32,
    /// Looks have a stream of their own, and cannot disturb the rules'.
    dice: Dice,
}

impl Default for Effects {
    fn default() -> Self {
        let (particles, figures) = Default::default();
        Self {
            comfort: Comfort::default(),
            detail: Detail::default(),
            particles,
            figures,
            shake: 0.0,
            shake_phase: 0.0,
            dice: Dice::new(1, 1),
        }
    }
}

impl Effects {
    pub fn clear(&mut self) {
        self.particles.clear();
        self.figures.clear();
        self.shake = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.figures.advance(seconds);
        self.shake = (self.shake - SHAKE_FADE_PER_SECOND * seconds).max(0.0);
        self.shake_phase = if self.shake > 0.0 { self.shake_phase + seconds } else { 0.0 };
    }

    pub fn draw(&self, brush: &mut Brush) {
        self.particles.draw(brush);
        self.figures.draw(brush);
    }

    pub fn shake(&self) -> Vec2 {
        vec2(wave(self.shake_phase * 7.0), wave(self.shake_phase * 9.0))
            * self.shake
            * self.comfort.shake
    }

    pub fn jolt(&mut self, strength: f32) {
        self.shake = (self.shake.max(strength) + strength * 0.2).min(STRONGEST_SHAKE);
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.dice.below(1024) as f32 / 1024.0
    }

    pub fn add(&mut self, particle: Particle) {
        self.particles.add(particle);
    }

    /// One sprite that grows or shrinks where it is.
    pub fn bloom(&mut self, sprite: Sprite, at: Vec2, scale: [f32; 2], life: f32, opacity: f32) {
        let turns = self.between(-0.06, 0.06);
        self.add(Particle { scale, opacity, turns, ..Particle::new(sprite, at, life) });
    }

    pub fn muzzle(&mut self, at: Vec2, size: f32) {
        let flash = self.comfort.flash;
        self.bloom(Sprite::Glow, at, [0.5 * size, 0.8 * size], 0.16, 0.6 * flash);
        self.bloom(Sprite::Muzzle, at, [1.25 * size, 0.5 * size], 0.11, 0.35 + 0.65 * flash);
        self.spray(Sprite::Spark, at, (2.0 * size) as u32, 130.0, 0.25);
    }

    /// A lantern going off. `size` is 1 for an ordinary pig.
    pub fn burst(&mut self, at: Vec2, size: f32) {
        let (flash, room) = (self.comfort.flash, self.room());
        let layers = [
            (Sprite::Glow, 0.8, 1.5, 0.3, 0.7 * flash),
            (Sprite::Ring, 0.4, 1.6, 0.22, 0.7 * room),
            (Sprite::Rays, 0.5, 1.35, 0.28, room),
            (Sprite::Star, 1.5, 0.45, 0.28, 0.3 + 0.7 * flash),
        ];
        for (sprite, born, grown, life, opacity) in layers {
            let (scale, turns) = ([born * size, grown * size], self.between(0.0, 1.0));
            self.add(Particle {
                scale,
                opacity,
                turns,
                spin: 0.25,
                age: -SWELL_SECONDS,
                ..Particle::new(sprite, at, life)
            });
        }
        self.confetti(at, 26.0 * size, 440.0 * size.sqrt());
    }

    /// Two rings of sparks that open and sink.
    pub fn firework(&mut self, at: Vec2) {
        const SPARKS: u32 = 16;
        let (speed, turned) = (self.between(230.0, 380.0), self.between(0.0, 1.0));
        let paper = PAPER[self.dice.below(6) as usize];
        for (sprite, share) in [(Sprite::Spark, 1.0), (paper, 0.6)] {
            for spark in 0..SPARKS {
                let turns = turned + (spark as f32 + share) / SPARKS as f32;
                self.add(Particle {
                    velocity: direction(turns) * speed * share,
                    drift: vec2(0.0, 30.0),
                    drag: 0.3,
                    turns,
                    scale: [2.2, 1.3],
                    ..Particle::new(sprite, at, 1.5)
                });
            }
        }
        self.bloom(Sprite::Star, at, [0.9, 0.2], 0.3, self.comfort.flash);
    }

    pub fn confetti(&mut self, at: Vec2, count: f32, speed: f32) {
        for piece in 0..self.detail.of(count * self.room()) {
            let kinds = if piece % 4 == 0 { PAPER.len() } else { 6 };
            let sprite = PAPER[self.dice.below(kinds as u32) as usize];
            let (life, flutter) = (self.between(0.6, 1.15), self.between(1.0, 3.0));
            let flung = self.flung(sprite, at, speed, life);
            self.add(Particle {
                drift: vec2(0.0, 70.0),
                flutter,
                scale: [1.7, 1.05],
                age: -SWELL_SECONDS,
                ..flung
            });
        }
    }

    /// Paper that falls over the whole field.
    pub fn shower(&mut self, field: Vec2, count: f32) {
        for _ in 0..self.detail.of(count) {
            let sprite = PAPER[self.dice.below(PAPER.len() as u32) as usize];
            let at = vec2(self.between(0.0, 1.0), self.between(-0.1, 0.3)) * field;
            let (flutter, fall) = (self.between(1.0, 2.5), self.between(130.0, 260.0));
            let flung = self.flung(sprite, at, 120.0, 2.2);
            self.add(Particle { drift: vec2(0.0, fall), flutter, scale: [0.0, 1.4], ..flung });
        }
    }

    pub fn feathers(&mut self, at: Vec2, count: u32, speed: f32) {
        for _ in 0..count {
            let flung = self.flung(Sprite::Feather, at, speed, 1.1);
            self.add(Particle { drift: vec2(0.0, 60.0), spin: flung.spin * 0.4, ..flung });
        }
    }

    pub fn spray(&mut self, sprite: Sprite, at: Vec2, count: u32, speed: f32, life: f32) {
        for _ in 0..count {
            let flung = self.flung(sprite, at, speed, life);
            self.add(Particle { scale: [1.0, 0.4], ..flung });
        }
    }

    /// The glitter that a wingbeat leaves behind.
    pub fn wake(&mut self, at: Vec2) {
        let flung = self.flung(Sprite::Spark, at + vec2(0.0, 16.0), 50.0, 0.7);
        self.add(Particle { drift: vec2(0.0, 80.0), scale: [0.9, 0.3], opacity: 0.8, ..flung });
    }

    pub fn hurt(&mut self, at: Vec2) {
        self.bloom(Sprite::Ring, at, [0.2, 1.6], 0.4, 1.0);
        self.bloom(Sprite::Star, at, [0.9, 0.2], 0.2, self.comfort.flash);
        self.feathers(at, 14, 320.0);
        self.jolt(8.0);
    }

    /// A rising "+10". It starts low enough to stay inside the field.
    pub fn points(&mut self, at: Vec2, points: u32, size: f32) {
        let at = vec2(at.x, (at.y - 30.0).max(60.0));
        let rising = Particle {
            velocity: vec2(0.0, -150.0),
            drift: vec2(0.0, -28.0),
            drag: 0.12,
            scale: [1.3 * size, size],
            age: -0.08,
            ..Particle::new(Sprite::Plus, at, 0.9)
        };
        for (sprite, x) in glyphs(points).filter(|_| points > 0) {
            self.figures.add(Particle { sprite, at: at + vec2(x * size, 0.0), ..rising });
        }
    }

    /// From 1 down to 0. A long cascade would bury the field and flicker, so each burst in it is
    /// fainter than the last.
    fn room(&self) -> f32 {
        (1.0 - 1.4 * self.particles.fullness()).max(0.0).powi(2)
    }

    fn flung(&mut self, sprite: Sprite, at: Vec2, speed: f32, life: f32) -> Particle {
        let turns = self.between(0.0, 1.0);
        let (velocity, spin) =
            (direction(turns) * speed * self.between(0.3, 1.0), self.between(-1.5, 1.5));
        Particle { velocity, turns, spin, ..Particle::new(sprite, at + velocity * 0.03, life) }
    }
}

/// The sprites of a plus and a number, each with its distance from their middle.
fn glyphs(number: u32) -> impl Iterator<Item = (Sprite, f32)> {
    let digits = number.checked_ilog10().unwrap_or(0) + 1;
    (0..=digits).map(move |place| {
        let sprite = if place == 0 {
            Sprite::Plus
        } else {
            DIGITS[(number / 10_u32.pow(digits - place) % 10) as usize]
        };
        (sprite, (place as f32 - digits as f32 / 2.0) * DIGIT_ADVANCE)
    })
}
