//! What Ascent draws besides its characters: shots, bullets, and the marks that warn and point.

use super::brush::Brush;
use super::clock::progress;
use super::curves::{ramp, scatter};
use super::effects::glyphs;
use super::layout::units;
use content::names::Sprite;
use rules::ascent::{AttackKind, BOLT_WIDTH, Phase, Pig, PigState, Stage, VENT_REACH, World};
use rules::{Point, TICKS_PER_SECOND, UNIT};
use stage::{Vec2, vec2, wave};

const ROPE_SEGMENT: f32 = 24.0;
/// The radius of the pig that the rings in the `marks` sheet are drawn to fit: firm and ripe.
const FIRM_RADIUS: f32 = 24.0;
const RIPE_RADIUS: f32 = 32.0;
/// Of the `marks/blast` ring.
pub const BLAST_RADIUS: f32 = 80.0;
/// The bubble shrinks over its last ticks, as a warning that never blinks.
const BUBBLE_WARNING_TICKS: f32 = 30.0;

pub fn draw_under_pigs(brush: &mut Brush, world: &World, between: f32) {
    let seconds = seconds(world, between);
    for pig in &world.pigs {
        let at = shown(pig.previous, pig.at, between);
        let radius = (pig.radius() / UNIT) as f32;
        if let Some(other) =
            pig.rope.filter(|&other| other > pig.id).and_then(|other| world.pig(other))
        {
            draw_rope(brush, at, shown(other.previous, other.at, between));
        }
        if pig.state == PigState::Arriving {
            let closing = 1.3 - 0.3 * progress(pig.timer);
            brush.stamp(Sprite::Arrival, units(pig.home), 0.0, closing * radius / FIRM_RADIUS, 0.7);
        } else if world.can_burst(pig) && pig.state != PigState::Primed {
            // A boss's dashes are large enough to flicker, unless they are faint and still.
            let (turns, opacity) =
                if pig.kind.is_boss() { (0.0, 0.28) } else { (seconds * 0.15, 0.75) };
            let scale = 1.08 * radius.max(28.0) / RIPE_RADIUS;
            brush.stamp(Sprite::RipeRing, at, turns, scale, opacity);
        }
        draw_attack(brush, pig, at);
    }
    for shot in &world.shots {
        let at = shown(shot.previous, shot.at, between);
        let across = units(shot.velocity).normalize_or_zero().perp();
        brush.aim(Sprite::Shot, at, across * 0.8, 0.9 * ramp(-10.0, 20.0, at.y));
    }
}

pub fn draw_over_everything(brush: &mut Brush, world: &World, bird: Vec2, between: f32) {
    let seconds = seconds(world, between);
    for pig in world.pigs.iter().filter(|pig| pig.asleep && pig.state == PigState::Flying) {
        let float = vec2(30.0, -30.0 + 3.0 * wave(seconds * 0.5 + scatter(pig.id, 0)));
        brush.stamp(Sprite::Zzz, shown(pig.previous, pig.at, between) + float, 0.0, 0.8, 0.9);
    }
    let subject = world
        .hint
        .and_then(|hint| world.pig(hint.subject))
        .filter(|pig| pig.state != PigState::Arriving);
    if let Some(pig) = world.prey().or(subject) {
        // Over a pig to dive on, and under one to shoot at.
        let side = if world.can_burst(pig) { -1.0 } else { 1.0 };
        let gap = (pig.radius() / UNIT) as f32 + 24.0 + 4.0 * wave(seconds * 2.0);
        brush.aim(
            Sprite::Chevron,
            shown(pig.previous, pig.at, between) + vec2(0.0, side * gap),
            vec2(-side, 0.0),
            1.0,
        );
    }
    if !world.is_over() {
        let safe = ramp(0.0, BUBBLE_WARNING_TICKS, world.bird.safe as f32);
        brush.stamp(Sprite::Bubble, bird, 0.0, 0.6 + 0.4 * safe, safe);
        brush.stamp(Sprite::Heart, bird, 0.0, 1.15, 1.0);
        draw_chain(brush, world, bird);
    }
    for bullet in &world.bullets {
        let at = shown(bullet.previous, bullet.at, between);
        let inside = ramp(20.0, 0.0, (at - at.clamp(Vec2::ZERO, brush.layout.size)).length());
        brush.aim(
            Sprite::BulletTail,
            at,
            units(bullet.velocity).normalize_or_zero().perp() * 0.8,
            0.8 * inside,
        );
        brush.stamp(Sprite::Bullet, at, 0.0, 1.0, inside);
    }
}

fn draw_attack(brush: &mut Brush, pig: &Pig, at: Vec2) {
    let Some(attack) = pig.attack else { return };
    let done = progress(attack.timer);
    let half = (BOLT_WIDTH / UNIT) as f32 / 2.0;
    let (x, bottom) = (units(attack.aim).x, brush.layout.size.y);
    match (attack.kind, attack.phase) {
        (AttackKind::Vent, Phase::Tell) => {
            brush.stamp(
                Sprite::Blast,
                at,
                done * 0.1,
                (VENT_REACH / UNIT) as f32 / BLAST_RADIUS,
                0.35 * done,
            );
        }
        (AttackKind::Bolt, Phase::Tell) => {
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
        // One steady zigzag: lightning that flickered would be a strobe.
        (AttackKind::Bolt, Phase::Strike) => {
            brush.fill(Sprite::Mint, vec2(x - half, 0.0), vec2(x + half, bottom), 0.34);
            let corner = |step: u32| {
                vec2(
                    x + half * if step.is_multiple_of(2) { 0.75 } else { -0.75 } * scatter(step, 4),
                    bottom * step as f32 / 14.0,
                )
            };
            for (square, width) in [(Sprite::Mint, 10.0), (Sprite::White, 4.0)] {
                (0..14).for_each(|step| brush.line(square, corner(step), corner(step + 1), width));
            }
        }
        _ => {}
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

/// The multiplier rides beside the bird, over a bar of the time left to keep it.
fn draw_chain(brush: &mut Brush, world: &World, bird: Vec2) {
    if world.chain.length < 2 || matches!(world.stage, Stage::Climb | Stage::Ending) {
        return;
    }
    let side = if bird.x > brush.layout.size.x - 80.0 { -1.0 } else { 1.0 };
    let (at, left) = (bird + vec2(46.0 * side, -34.0), 1.0 - progress(world.chain.timer));
    let scale = 1.0 + 0.5 * ramp(0.93, 1.0, left);
    for (name, x) in glyphs(Sprite::Times, world.chain.multiplier()) {
        brush.stamp(name, at + vec2(x * scale, 0.0), 0.0, scale, 1.0);
    }
    brush.fill(Sprite::White, at + vec2(-13.0, 12.0), at + vec2(-13.0 + 26.0 * left, 15.0), 0.8);
}

fn shown(previous: Point, at: Point, between: f32) -> Vec2 {
    units(previous).lerp(units(at), between)
}

fn seconds(world: &World, between: f32) -> f32 {
    (world.tick as f32 + between) / TICKS_PER_SECOND as f32
}
