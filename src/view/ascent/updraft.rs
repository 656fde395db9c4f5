//! An updraft: the bird is fired upward on a plume, behind a bow wave of air.

use crate::view::brush::Brush;
use crate::view::curves::ramp;
use crate::view::effects::Effects;
use crate::view::particles::Particle;
use content::names::Sprite;
use stage::{Vec2, place, vec2, wave};

/// Field units a second at which the bird's wake is left behind.
const WAKE_SPEED: f32 = 900.0;
const TICKS_PER_RING: u32 = 14;

/// The cannon goes off under the bird.
pub fn fire(effects: &mut Effects, bird: Vec2) {
    let muzzle = bird + vec2(0.0, 34.0);
    effects.jolt(9.0);
    effects.bloom(Sprite::Bloom, muzzle, [1.0, 3.4], 0.5, 0.9 * effects.comfort.flash);
    effects.bloom(Sprite::Rays, muzzle, [0.8, 2.6], 0.35, 1.0);
    effects.add(Particle {
        scale: [0.5, 2.6],
        drift: vec2(0.0, 320.0),
        ..Particle::new(Sprite::SmokeRing, muzzle, 0.7)
    });
    effects.spray(Sprite::Puff, muzzle, 12, 620.0, 0.7);
}

/// Call at each tick of the flight.
pub fn shed(effects: &mut Effects, bird: Vec2, tick: u32) {
    if effects.comfort.still_sky {
        return;
    }
    let left_behind = |sprite, at, life| {
        let velocity = vec2(0.0, WAKE_SPEED);
        Particle { velocity, drift: velocity, ..Particle::new(sprite, at, life) }
    };
    let spark = bird + vec2(effects.between(-34.0, 34.0), 20.0);
    effects.add(Particle { scale: [1.6, 0.6], ..left_behind(Sprite::Spark, spark, 0.6) });
    if tick.is_multiple_of(TICKS_PER_RING) {
        effects.add(Particle {
            scale: [0.4, 1.3],
            opacity: 0.55,
            ..left_behind(Sprite::SmokeRing, bird, 0.6)
        });
    }
}

/// `done` is from 0 to 1 through the flight.
pub fn draw(brush: &mut Brush, bird: Vec2, done: f32, seconds: f32) {
    let thrust = ramp(0.0, 0.04, done) * ramp(1.0, 0.82, done);
    let stretch = vec2(1.0, (1.5 + 0.1 * wave(seconds * 2.5)) * thrust);
    brush.put(brush.art.sprite(Sprite::Plume), place(bird + vec2(0.0, 10.0), 0.0, stretch), thrust);
    brush.stamp(Sprite::Bow, bird, 0.0, 0.8 + 0.25 * thrust, thrust);
}
