//! The ending: the sun comes up, the pigs drift away asleep, and the stars draw the bird.

use super::cast::Cast;
use crate::view::actor::Actor;
use crate::view::brush::Brush;
use crate::view::curves::{ramp, scatter, unit};
use crate::view::effects::Effects;
use content::names::{Flag, Sprite};
use rules::ascent::Rulebook;
use stage::{Affine2, Vec2, direction, place, vec2, wave};

/// The right half of the constellation, from its beak round to the fork of its tail.
const OUTLINE: [[i16; 2]; 9] = [
    [0, -128],
    [20, -84],
    [22, -52],
    [104, -84],
    [196, 0],
    [104, -22],
    [22, 16],
    [52, 132],
    [0, 62],
];
const CONSTELLATION: Vec2 = vec2(240.0, 290.0);
/// When it begins to be drawn, and when it is whole.
const DRAWING_SECONDS: (f32, f32) = (1.6, 5.6);
const SUNRISE_SECONDS: f32 = 6.0;
const SECONDS_PER_FIREWORK: f32 = 0.55;
/// For a pig to cross the window.
const DRIFT_SECONDS: f32 = 22.0;
/// Of the `dawn` sprite.
const DAWN_SIZE: Vec2 = vec2(16.0, 128.0);

pub struct Ending {
    seconds: f32,
    /// The time that things drift by, which reduced motion stops.
    drift: f32,
    sleepers: Vec<Actor>,
}

impl Ending {
    pub fn new(book: &Rulebook, cast: &Cast) -> Self {
        let mut sleepers = Vec::new();
        for (serial, (rules, character)) in (0..).zip(book.pigs.iter().zip(&cast.pigs)) {
            if !rules.is_boss() {
                let mut actor = Actor::new(character);
                actor.flag(Flag::Asleep, true);
                actor.put_out_of_step(serial);
                sleepers.push(actor);
            }
        }
        Self { seconds: 0.0, drift: 0.0, sleepers }
    }

    pub fn advance(&mut self, seconds: f32, effects: &mut Effects, field: Vec2) {
        let fired = (self.seconds / SECONDS_PER_FIREWORK) as u32;
        self.seconds += seconds;
        self.sleepers.iter_mut().for_each(|actor| actor.animator.update(seconds));
        if effects.comfort.still_sky {
            return;
        }
        self.drift += seconds;
        if (self.seconds / SECONDS_PER_FIREWORK) as u32 > fired && self.seconds > DRAWING_SECONDS.1
        {
            let spot = vec2(effects.between(0.05, 0.95), effects.between(0.08, 0.7));
            effects.firework(spot * field);
        }
    }

    pub fn daylight(&self) -> f32 {
        ramp(0.0, SUNRISE_SECONDS / 4.0, self.seconds)
    }

    /// In the window's space, over the scenery.
    pub fn draw_dawn(&self, brush: &mut Brush) {
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let risen = ramp(0.0, SUNRISE_SECONDS, self.seconds);
        let foot = vec2(window.x / 2.0, window.y + 4.0);
        brush.space = Affine2::IDENTITY;
        // Wider than the window, so that its soft edges lie outside.
        let size = vec2(window.x * 1.5, window.y * (0.3 + 0.55 * risen));
        brush.put(
            brush.art.sprite(Sprite::Dawn),
            place(foot, 0.0, size / DAWN_SIZE),
            ramp(0.0, 0.5, risen),
        );
        let sun = foot + vec2(0.0, 190.0 - 205.0 * risen) * scale;
        for ray in 0..16 {
            let along = direction(ray as f32 / 16.0 + self.drift * 0.008) * 2.6 * scale;
            brush.aim(Sprite::Ray, sun, along, if along.y < scale { 0.5 * risen } else { 0.0 });
        }
        brush.stamp(Sprite::Sun, sun, self.drift * 0.008, 1.5 * scale, 1.0);
        for (serial, actor) in (0..).zip(&self.sleepers) {
            let lane = 0.06 + 0.24 * scatter(serial, 3);
            let up =
                (serial as f32 / self.sleepers.len() as f32 + self.drift / DRIFT_SECONDS).fract();
            let x = if serial % 2 == 0 { lane } else { 1.0 - lane }
                + 0.015 * wave(self.drift * 0.15 + lane * 9.0);
            let size = brush.layout.scale
                * brush.layout.ratio()
                * (1.05 - 0.5 * up)
                * ramp(0.5, 2.0, self.seconds);
            actor.draw(
                brush,
                place(vec2(x, 1.08 - 1.16 * up) * window, 0.0, Vec2::splat(size)),
                1.0,
            );
        }
    }

    pub fn draw_constellation(&self, brush: &mut Brush) {
        let (begins, whole) = DRAWING_SECONDS;
        let drawn = (self.seconds - begins) / (whole - begins) * (OUTLINE.len() - 1) as f32;
        brush.stamp(
            Sprite::Bloom,
            CONSTELLATION,
            0.0,
            4.4,
            0.4 * ramp(whole - 0.3, whole + 1.0, self.seconds),
        );
        for mirror in [1.0, -1.0] {
            let star = |index: usize| {
                CONSTELLATION + Vec2::from(OUTLINE[index].map(f32::from)) * vec2(mirror, 1.0)
            };
            for index in (1..OUTLINE.len()).filter(|&index| drawn > (index - 1) as f32) {
                let end = star(index - 1).lerp(star(index), unit(drawn - (index - 1) as f32));
                brush.line(Sprite::Link, star(index - 1), end, 2.6);
            }
            for index in 0..OUTLINE.len() {
                let twinkle = 1.0 + 0.15 * wave(self.drift * 0.5 + scatter(index as u32, 2));
                brush.stamp(
                    Sprite::Ember,
                    star(index),
                    0.0,
                    twinkle * ramp(-0.6, 0.0, drawn - index as f32),
                    1.0,
                );
            }
        }
    }
}
