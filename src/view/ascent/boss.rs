//! The drama around a boss: its entrance, its anger, and the strike that cannot be dodged.

use super::clock::{progress, seconds, shown};
use super::marks::draw_lightning;
use crate::view::brush::Brush;
use crate::view::curves::{approach, ramp, scatter};
use crate::view::effects::Effects;
use crate::view::foreground::Foreground;
use crate::view::scene::AscentScene;
use crate::view::units;
use content::names::Sprite;
use rules::ascent::book::Twist;
use rules::ascent::{Event, PigState, State};
use stage::{Affine2, Vec2, direction, vec2, wave};

const STRIKE_SECONDS: f32 = 0.4;
/// Of the `ray` sprite.
const RAY_LENGTH: f32 = 200.0;
const TICKS_PER_STEAM: u32 = 48;

#[derive(Default)]
pub struct BossDrama {
    arriving: bool,
    doomed: bool,
    /// From 0 to 1: how dark the sky is, and how bright the searchlights.
    gloom: f32,
    searchlights: f32,
    /// Seconds for which the strike still shows.
    strike: f32,
}

impl BossDrama {
    pub fn observe(
        &mut self,
        foreground: &mut Foreground,
        AscentScene { state, events, .. }: AscentScene,
    ) {
        let was_arriving = std::mem::take(&mut self.arriving);
        self.doomed = false;
        let (Some(boss), Some(pig)) = (state.boss, state.boss_pig()) else { return };
        let (effects, at, radius) =
            (&mut foreground.effects, units(pig.at), f32::from(pig.body.firm));
        (self.arriving, self.doomed) =
            (pig.state == PigState::Arriving, boss.doom.is_some() && !state.is_over());
        foreground.beats.boss_landed |= was_arriving && !self.arriving;
        let angered = events.iter().any(|event| matches!(event, Event::BossAngered { .. }));
        if was_arriving && !self.arriving || angered {
            stamp_the_air(effects, at, radius);
            effects.jolt(if angered { 0.0 } else { 8.0 });
        }
        if boss.anger > 0 && state.tick.is_multiple_of(TICKS_PER_STEAM / boss.anger.min(4)) {
            for side in [-1.0, 1.0] {
                effects.spray(Sprite::Puff, at + vec2(side, -0.7) * radius, 1, 120.0, 0.6);
            }
        }
        if events.contains(&Event::DoomStruck) {
            self.strike = STRIKE_SECONDS;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let follow = |value: &mut f32, on: bool| {
            *value += (f32::from(on) - *value) * approach(seconds, if on { 0.15 } else { 0.6 });
        };
        follow(&mut self.gloom, self.arriving || self.doomed);
        follow(&mut self.searchlights, self.arriving);
        self.strike = (self.strike - seconds).max(0.0);
    }

    /// In the window's space, over the scenery.
    pub fn draw_gloom(&self, brush: &mut Brush) {
        brush.space = Affine2::IDENTITY;
        brush.fill(Sprite::Ink, Vec2::ZERO, brush.layout.pixels, 0.6 * ramp(0.05, 1.0, self.gloom));
    }

    pub fn draw_under(
        &self,
        brush: &mut Brush,
        AscentScene { book, state, .. }: AscentScene,
        between: f32,
    ) {
        let (Some(boss), Some(pig)) = (state.boss, state.boss_pig()) else { return };
        let (at, field) = (shown(pig.previous, pig.at, between), brush.layout.size);
        // It glows hotter as it angers.
        let heat = f32::from(pig.body.firm) * (0.034 + 0.004 * boss.anger as f32);
        brush.stamp(Sprite::Bloom, at, 0.0, heat, 0.25 * boss.anger as f32);
        for foot in [0.0, field.x].map(|x| vec2(x, field.y + 40.0)) {
            let along = (at - foot) * 1.7 / RAY_LENGTH;
            brush.aim(Sprite::Ray, foot, along, 0.55 * ramp(0.05, 1.0, self.searchlights));
        }
        if boss.rules(book).twists.iter().any(|twist| matches!(twist, Twist::Tide(_))) {
            draw_tide(brush, at, seconds(state, between));
        }
    }

    pub fn draw_over(&self, brush: &mut Brush, state: &State, between: f32) {
        let (Some(boss), Some(pig)) = (state.boss, state.boss_pig()) else { return };
        let (at, radius) = (shown(pig.previous, pig.at, between), f32::from(pig.body.firm));
        for mark in 0..boss.anger {
            let place =
                at + direction([0.87, 0.63, 0.95, 0.55][mark as usize % 4]) * (radius + 34.0);
            let throb = 0.2 * wave(seconds(state, between) * 1.5 + mark as f32 * 0.3);
            brush.stamp(Sprite::Fume, place, 0.0, 2.5 + throb, 1.0);
        }
        for player in &state.players {
            let bird = shown(player.previous, player.at, between);
            if let Some(done) = boss.doom.filter(|_| self.doomed).map(progress) {
                // The sight follows the bird wherever it goes, which says that there is no dodging.
                brush.stamp(
                    Sprite::Sight,
                    bird,
                    0.25 * done,
                    2.4 - 1.5 * done,
                    ramp(0.0, 0.1, done),
                );
                brush.line(Sprite::Mint, at, at.lerp(bird, done), 1.0 + 2.5 * done);
            }
            if self.strike > 0.0 {
                draw_lightning(brush, at, bird, 22.0);
            }
        }
    }
}

/// A ring of smoke that a heavy body pushes away.
fn stamp_the_air(effects: &mut Effects, at: Vec2, radius: f32) {
    effects.bloom(
        Sprite::Ripple,
        at,
        [radius / 100.0, 3.6],
        0.7,
        0.2 + 0.4 * effects.comfort.flash,
    );
    for step in 0..12 {
        effects.spray(
            Sprite::Puff,
            at + direction(step as f32 / 12.0) * (radius + 30.0),
            1,
            200.0,
            0.7,
        );
    }
}

/// Motes that are drawn in from all sides.
fn draw_tide(brush: &mut Brush, toward: Vec2, seconds: f32) {
    for mote in 0..28 {
        let (way, far) =
            (direction(scatter(mote, 1)), 1.0 - (seconds * 0.4 + scatter(mote, 2)).fract());
        let opacity = 0.7 * ramp(0.0, 0.2, far) * ramp(1.0, 0.7, far);
        brush.aim(Sprite::Streak, toward + way * (100.0 + 420.0 * far), way.perp() * 0.5, opacity);
    }
}
