//! What Ascent draws besides its characters: shots, bullets, and the marks that warn and point.

use super::cast::Cast;
use super::clock::{progress, seconds, shown};
use super::updraft;
use crate::view::brush::Brush;
use crate::view::curves::{ramp, scatter};
use crate::view::scene::AscentScene;
use crate::view::units;
use content::names::Sprite;
use rules::UNIT;
use rules::ascent::book::Pattern;
use rules::ascent::{Attack, BirdState, Phase, PigState, Stage, State};
use stage::{Affine2, Vec2, direction, vec2, wave};

const ROPE_SEGMENT: f32 = 24.0;
/// The radius of the pig that the rings in the `marks` sheet are drawn to fit: firm and ripe.
const FIRM_RADIUS: f32 = 24.0;
const RIPE_RADIUS: f32 = 32.0;
/// Of the `marks/blast` ring.
pub const BLAST_RADIUS: f32 = 80.0;
/// The bubble shrinks over its last ticks, as a warning that never blinks.
const BUBBLE_WARNING_TICKS: f32 = 30.0;

pub fn draw_under_pigs(
    brush: &mut Brush,
    AscentScene { book, state, .. }: AscentScene,
    between: f32,
) {
    for pig in state.herd.iter() {
        let at = shown(pig.previous, pig.at, between);
        let radius = (pig.radius() / UNIT) as f32;
        if let Some(other) =
            pig.rope.filter(|&other| other > pig.id).and_then(|id| state.herd.find(id))
        {
            draw_rope(brush, at, shown(other.previous, other.at, between));
        }
        if pig.state == PigState::Arriving && !pig.boss {
            let closing = 1.3 - 0.3 * progress(pig.timer);
            brush.stamp(Sprite::Arrival, units(pig.home), 0.0, closing * radius / FIRM_RADIUS, 0.5);
        }
        if let Some(attack) = pig.attack {
            draw_attack(brush, attack, &book[attack.kind].pattern, at);
        }
    }
    for shot in &state.shots.list {
        let at = shown(shot.previous, shot.at, between);
        let across = units(shot.velocity).normalize_or_zero().perp();
        brush.aim(Sprite::Shot, at, across * 0.8, 0.9 * ramp(-10.0, 20.0, at.y));
    }
}

/// In a crowd the bird has a pool of dark to itself, so that the eye never loses it.
pub fn draw_under_birds(brush: &mut Brush, state: &State, between: f32) {
    for player in state.players.iter().filter(|_| !state.is_over()) {
        let bird = shown(player.previous, player.at, between);
        if player.state == BirdState::Soar {
            updraft::draw(brush, bird, progress(state.course.timer), seconds(state, between));
        } else {
            brush.stamp(Sprite::Hush, bird, 0.0, 0.85, crowding(state, bird));
        }
    }
}

pub fn draw_over_everything(brush: &mut Brush, cast: &Cast, state: &State, between: f32) {
    let seconds = seconds(state, between);
    for pig in state.herd.iter().filter(|pig| pig.asleep && pig.state == PigState::Flying) {
        let float = vec2(30.0, -30.0 + 3.0 * wave(seconds * 0.5 + scatter(pig.id, 0)));
        brush.stamp(Sprite::Zzz, shown(pig.previous, pig.at, between) + float, 0.0, 0.8, 0.9);
    }
    // A pig that is giving its tell can be dived on, though it is not ripe.
    for pig in state.herd.iter().filter(|pig| pig.is_open() && pig.state != PigState::Ripe) {
        // A boss's dashes are large enough to flicker, unless they are faint and still.
        let (turns, opacity) = if pig.boss { (0.0, 0.28) } else { (seconds * 0.15, 0.9) };
        let scale = (f32::from(pig.body.firm) + 16.0) / RIPE_RADIUS;
        brush.stamp(Sprite::RipeRing, shown(pig.previous, pig.at, between), turns, scale, opacity);
    }
    let subject = state.course.hint.and_then(|hint| state.herd.find(hint.subject));
    let subject = subject.filter(|pig| pig.state != PigState::Arriving);
    for player in state.players.iter().filter(|_| !state.is_over()) {
        if let Some(pig) = player.prey(&state.herd).or(subject) {
            // Over a pig to dive on, and under one to shoot at.
            let side = if player.can_burst(pig) { -1.0 } else { 1.0 };
            let gap = (pig.radius() / UNIT) as f32 + 24.0 + 4.0 * wave(seconds * 2.0);
            let at = shown(pig.previous, pig.at, between) + vec2(0.0, side * gap);
            brush.aim(Sprite::Chevron, at, vec2(-side, 0.0), 1.0);
        }
        let bird = shown(player.previous, player.at, between);
        let safe = ramp(0.0, BUBBLE_WARNING_TICKS, player.safe as f32);
        brush.stamp(Sprite::Bubble, bird, 0.0, 0.6 + 0.4 * safe, safe);
        match (state.players.len(), player.seat) {
            (1, _) => brush.stamp(Sprite::Brackets, bird, 0.0, 1.0, crowding(state, bird)),
            (_, 0) => brush.stamp(Sprite::SeatOne, bird, 0.0, 1.0, 1.0),
            _ => brush.stamp(Sprite::SeatTwo, bird, 0.0, 1.0, 1.0),
        }
        brush.stamp(Sprite::Heart, bird, 0.0, 1.15, 1.0);
        for star in (0..3).filter(|_| player.state == BirdState::Stagger) {
            let round = direction(seconds * 2.0 + star as f32 / 3.0) * vec2(24.0, 8.0);
            brush.stamp(Sprite::Ember, bird + round - vec2(0.0, 34.0), 0.0, 0.55, 1.0);
        }
    }
    if state.course.stage == Stage::Finale {
        draw_fuse(brush, 1.0 - progress(state.course.timer));
    }
    for bullet in &state.bullets.list {
        let at = shown(bullet.previous, bullet.at, between);
        let inside = ramp(20.0, 0.0, (at - at.clamp(Vec2::ZERO, brush.layout.size)).length());
        let across = units(bullet.velocity).normalize_or(Vec2::Y).perp();
        brush.aim(Sprite::BulletTail, at, across * 0.8, 0.8 * inside);
        if let Some(sprite) = cast.bullets[bullet.attack.index()] {
            brush.put(sprite, Affine2::from_cols(across, across.perp(), at), inside);
        }
    }
}

fn draw_attack(brush: &mut Brush, attack: Attack, pattern: &Pattern, at: Vec2) {
    let done = progress(attack.timer);
    let (x, bottom) = (units(attack.aim).x, brush.layout.size.y);
    match (pattern, attack.phase) {
        (&Pattern::Vent { reach }, Phase::Tell) => {
            brush.stamp(
                Sprite::Blast,
                at,
                done * 0.1,
                f32::from(reach) / BLAST_RADIUS,
                0.35 * done,
            );
        }
        (&Pattern::Blowout { reach }, Phase::Tell) => {
            for step in 0..24 {
                let [from, to] = [0.0, 0.2 + 0.8 * done]
                    .map(|part| at + direction((step as f32 + part) / 24.0) * f32::from(reach));
                brush.line(Sprite::Mint, from, to, 4.0);
            }
        }
        (&Pattern::Column { width }, Phase::Tell) => {
            let half = f32::from(width) / 2.0;
            brush.fill(
                Sprite::Mint,
                vec2(x - half * done, 0.0),
                vec2(x + half * done, bottom),
                0.16,
            );
            for edge in [x - half, x + half] {
                brush.fill(Sprite::Mint, vec2(edge - 1.0, 0.0), vec2(edge + 1.0, bottom), 0.8);
            }
        }
        (&Pattern::Column { width }, Phase::Strike) => {
            let half = f32::from(width) / 2.0;
            brush.fill(Sprite::Mint, vec2(x - half, 0.0), vec2(x + half, bottom), 0.34);
            draw_lightning(brush, vec2(x, 0.0), vec2(x, bottom), half * 0.75);
        }
        _ => {}
    }
}

/// One steady zigzag: lightning that flickered would be a strobe.
pub fn draw_lightning(brush: &mut Brush, from: Vec2, to: Vec2, swing: f32) {
    const STEPS: u32 = 14;
    let aside = (to - from).normalize_or_zero().perp() * swing;
    let corner = |step: u32| {
        let side = if step.is_multiple_of(2) { 1.0 } else { -1.0 };
        from.lerp(to, step as f32 / STEPS as f32) + aside * side * scatter(step, 4)
    };
    for (square, width) in [(Sprite::Mint, 10.0), (Sprite::White, 4.0)] {
        (0..STEPS).for_each(|step| brush.line(square, corner(step), corner(step + 1), width));
    }
}

/// The time left before a finale's crowd flees burns down both edges of the field.
fn draw_fuse(brush: &mut Brush, left: f32) {
    let field = brush.layout.size;
    for x in [4.0, field.x - 4.0] {
        let spark = vec2(x, field.y * (1.0 - left));
        brush.line(Sprite::Link, spark, vec2(x, field.y), 3.0);
        brush.stamp(Sprite::Ember, spark, 0.0, 0.9, 1.0);
    }
}

fn draw_rope(brush: &mut Brush, from: Vec2, to: Vec2) {
    let segments = (from.distance(to) / ROPE_SEGMENT).ceil().max(1.0);
    let step = (to - from) / segments;
    for segment in 0..segments as u32 {
        let start = from + step * segment as f32;
        brush.aim(Sprite::Rope, start, step / ROPE_SEGMENT, ramp(-24.0, 0.0, start.y));
    }
}

/// From 0 in open sky to 1 among pigs.
fn crowding(state: &State, bird: Vec2) -> f32 {
    let nearness = state.herd.iter().map(|pig| ramp(150.0, 60.0, units(pig.at).distance(bird)));
    ramp(2.0, 5.0, nearness.sum())
}
