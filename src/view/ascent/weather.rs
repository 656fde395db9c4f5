//! What shows of a sky's own rule, and of bursts and pigs that act from afar.

use super::cast::SkyArt;
use super::clock::{seconds, shown};
use crate::view::brush::Brush;
use crate::view::curves::{approach, ramp, scatter};
use crate::view::scene::AscentScene;
use crate::view::units;
use content::names::Sprite;
use rules::UNIT;
use rules::ascent::book::Trait;
use rules::ascent::{Event, Number, PigState, Reach, Stage, State};
use stage::{Affine2, Vec2, place, vec2};

const MOST_BEAMS: usize = 12;
const BEAM_SECONDS: f32 = 0.35;
/// Of the `frost` and `lamplight` sprites, and half the height of `ribbon`.
const GLOW_RADIUS: f32 = 100.0;
const RIBBON_HALF: f32 = 40.0;
/// More would blur into one, and cost much to paint.
const MOST_LAMPS: usize = 8;
const GUSTS: u32 = 9;

#[derive(Clone, Copy, Default)]
struct Beam {
    ends: [Vec2; 2],
    seconds_left: f32,
}

#[derive(Default)]
pub struct Weather {
    beams: [Beam; MOST_BEAMS],
    /// From 0 to 1. A sky's marks fade out for the climb, and in again after it.
    presence: f32,
    /// How far the wind has blown, in field units, and how hard it does, from −1 to 1.
    blown: f32,
    wind: f32,
}

impl Weather {
    pub fn observe(&mut self, AscentScene { state, events, .. }: AscentScene) {
        let wind = state.course.stage.wind(&state.build.numbers, state.tick) as f32;
        self.wind = wind / state.build.numbers.speed(Number::WindSpeed).max(1) as f32;
        for event in events {
            let Event::Relayed { from, to } = *event else { continue };
            if let Some(beam) = self.beams.iter_mut().find(|beam| beam.seconds_left <= 0.0) {
                *beam = Beam { ends: [units(from), units(to)], seconds_left: BEAM_SECONDS };
            }
        }
    }

    pub fn advance(&mut self, seconds: f32, stage: Stage) {
        let wanted = f32::from(!matches!(stage, Stage::Climb | Stage::Ending));
        self.presence += (wanted - self.presence) * approach(seconds, 0.4);
        self.blown += 420.0 * self.wind * seconds;
        self.beams.iter_mut().for_each(|beam| beam.seconds_left -= seconds);
    }

    pub fn draw_under(&self, brush: &mut Brush, sky: &SkyArt, scene: AscentScene, between: f32) {
        let (state, field) = (scene.state, brush.layout.size);
        if let Some(roof) = sky.roof {
            brush.put(roof, Affine2::IDENTITY, self.presence);
        }
        if let Some((depth, half)) = Reach::of(&state.build.numbers).ribbon {
            let [depth, half] = [depth, half].map(|length| (length / UNIT) as f32);
            let band = place(vec2(field.x / 2.0, depth), 0.0, vec2(1.0, half / RIBBON_HALF));
            brush.put(brush.art.sprite(Sprite::Ribbon), band, self.presence);
        }
        for gust in (0..GUSTS).filter(|_| self.wind != 0.0) {
            let across = (scatter(gust, 1) + self.blown * (0.7 + scatter(gust, 2)) / field.x)
                .rem_euclid(1.0);
            let at = field * vec2(across, (gust as f32 + 0.5) / GUSTS as f32);
            let opacity =
                0.7 * self.wind.abs() * ramp(0.05, 0.25, across) * ramp(0.95, 0.75, across);
            brush.aim(Sprite::Gust, at, vec2(self.wind.signum(), 0.0), opacity);
        }
        draw_frost(brush, scene, between);
    }

    /// Over the calm pigs, and under those that are ripe or can hurt.
    pub fn draw_dark(&self, brush: &mut Brush, state: &State, between: f32) {
        let space = std::mem::replace(&mut brush.space, Affine2::IDENTITY);
        brush.fill(Sprite::Ink, Vec2::ZERO, brush.layout.pixels, 0.3 * self.presence);
        brush.space = space;
        for pig in state.herd.iter().filter(|pig| pig.state == PigState::Ripe).take(MOST_LAMPS) {
            brush.stamp(
                Sprite::Lamplight,
                shown(pig.previous, pig.at, between),
                0.0,
                1.1,
                0.8 * self.presence,
            );
        }
    }

    /// Each only narrows, so that it is no flash.
    pub fn draw_beams(&self, brush: &mut Brush) {
        for &Beam { ends: [from, to], seconds_left } in
            self.beams.iter().filter(|beam| beam.seconds_left > 0.0)
        {
            brush.line(Sprite::Link, from, to, 14.0 * seconds_left / BEAM_SECONDS);
            brush.line(Sprite::White, from, to, 4.0 * seconds_left / BEAM_SECONDS);
        }
    }
}

/// A ring round whatever is keeping ripe pigs from recovering.
fn draw_frost(brush: &mut Brush, AscentScene { book, state, .. }: AscentScene, between: f32) {
    let turns = seconds(state, between) * 0.02;
    for pig in state.herd.iter().filter(|pig| pig.state == PigState::Ripe) {
        for found in &book[pig.kind].traits {
            if let Trait::Keeps(reach) = *found {
                brush.stamp(
                    Sprite::Frost,
                    shown(pig.previous, pig.at, between),
                    turns,
                    f32::from(reach) / GLOW_RADIUS,
                    0.7,
                );
            }
        }
    }
    for player in state.players.iter().filter(|player| player.numbers.is_on(Number::KeepReach)) {
        let scale = player.numbers.count(Number::KeepReach) as f32 / GLOW_RADIUS;
        brush.stamp(Sprite::Frost, shown(player.previous, player.at, between), turns, scale, 0.3);
    }
}
