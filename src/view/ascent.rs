//! How Ascent looks: the rules' state goes into the rigs' parameters, and its events into effects.

use super::art::Art;
use super::backdrop::Backdrop;
use super::brush::Brush;
use super::character::Character;
use super::clock::progress;
use super::curves::ramp;
use super::foreground::Foreground;
use super::herd::Member;
use super::layout::units;
use super::marks::{self, BLAST_RADIUS};
use content::names::{Flag, Number, RigEvent, Sprite, Trigger};
use rules::UNIT;
use rules::ascent::{
    AttackKind, BirdState, Event, FIELD, Kind, Outcome, Phase, Pig, PigState, Stage, Twist, Who,
    World,
};
use stage::{direction, vec2};
use std::rc::Rc;

const DANGER_DISTANCE: f32 = 70.0;
const EASING_PER_TICK: f32 = 0.35;
const TICKS_PER_FIREWORK: u32 = 20;

#[derive(Default)]
pub struct AscentView {
    characters: Vec<Rc<Character>>,
    pub skies: Vec<Backdrop>,
}

impl AscentView {
    pub fn new(art: &Art) -> Option<Self> {
        let characters = Kind::ALL.iter().map(|kind| art.cast(kind.name(), "", false));
        let skies = ["night", "storm", "orbit", "orbit"].into_iter().map(|name| art.backdrop(name));
        Some(Self {
            characters: characters.collect::<Option<_>>()?,
            skies: skies.collect::<Option<_>>()?,
        })
    }

    pub fn begin(&self, foreground: &mut Foreground, world: &World) {
        foreground.bird.begin(units(world.bird.at));
    }

    pub fn observe(&self, foreground: &mut Foreground, world: &World) {
        let bird = &mut foreground.bird;
        bird.move_to(units(world.bird.at));
        bird.actor.flag(Flag::Diving, world.bird.state == BirdState::Dive);
        bird.actor.flag(Flag::Recovering, world.bird.state == BirdState::Recover);
        let danger =
            world.bullets.iter().any(|bullet| units(bullet.at).distance(bird.at) < DANGER_DISTANCE);
        bird.actor.flag(Flag::Danger, danger);
        if world.bird.state == BirdState::Dive {
            foreground.effects.spray(Sprite::Spark, bird.shown_at(0.0), 2, 70.0, 0.35);
        }
        for event in &world.events {
            show(foreground, world, event);
        }
        for pig in world.pigs.iter().filter(|pig| pig.state != PigState::Beaten) {
            let member = foreground.herd.see(
                pig.id,
                &self.characters[pig.kind as usize],
                units(pig.at),
                units(pig.previous),
            );
            // See-through while nothing can touch it.
            member.opacity = match pig.state {
                PigState::Arriving => 0.45 + 0.55 * ramp(0.8, 1.0, progress(pig.timer)),
                PigState::Leaving => 0.5,
                _ => 1.0,
            };
            describe(member, world, pig);
        }
        foreground.herd.sweep();
        if world.stage == Stage::Ending && world.tick.is_multiple_of(TICKS_PER_FIREWORK) {
            let effects = &mut foreground.effects;
            let spot = vec2(effects.between(0.1, 0.9), effects.between(0.1, 0.8));
            effects.firework(spot * units(FIELD.size()));
            if world.tick.is_multiple_of(6 * TICKS_PER_FIREWORK) {
                foreground.bird.actor.fire(Trigger::Cheer);
            }
        }
        if world.outcome == Some(Outcome::Won) {
            foreground.bird.actor.flag(Flag::Title, true);
        }
    }

    pub fn draw(&self, brush: &mut Brush, foreground: &Foreground, world: &World, between: f32) {
        marks::draw_under_pigs(brush, world, between);
        foreground.herd.draw(brush, between);
        foreground.effects.draw(brush);
        foreground.bird.draw(brush, between);
        marks::draw_over_everything(brush, world, foreground.bird.shown_at(between), between);
    }
}

/// How far up its sky the bird has come, from 0 to 1.
pub fn height_in_sky(world: &World) -> f32 {
    match world.stage {
        Stage::Lesson | Stage::Launch => 0.0,
        Stage::Waves | Stage::Rest => world.peak as f32 / 3.0,
        Stage::Boss => 1.0,
        Stage::Climb => f32::from(progress(world.stage_timer) < 0.4),
        Stage::Ending => 2.0,
    }
}

fn describe(member: &mut Member, world: &World, pig: &Pig) {
    let to_bird = units(world.bird.at - pig.at);
    let boss = world.boss.filter(|boss| boss.id == pig.id);
    let darting = pig.state == PigState::Ripe && boss.is_some_and(|boss| boss.twist == Twist::Jet);
    let toward = if darting { units(pig.at - pig.previous) } else { to_bird };
    let toward = pig.attack.map_or(toward, |attack| units(attack.aim - pig.at));
    member.look = member.look.lerp(toward.normalize_or_zero(), EASING_PER_TICK);
    member.swell += (pig.swelling() as f32 / 500.0 - member.swell) * EASING_PER_TICK;
    let Member { actor, look, swell, .. } = member;
    let phase = pig.attack.map(|attack| attack.phase);
    actor.number(Number::Swell, *swell);
    actor.number(Number::LookX, look.x);
    actor.number(Number::LookY, look.y);
    actor.flag(Flag::Ripe, matches!(pig.state, PigState::Ripe | PigState::Primed));
    actor.flag(Flag::Telling, phase == Some(Phase::Tell));
    actor.flag(Flag::Striking, phase == Some(Phase::Strike));
    actor.flag(
        Flag::Jetting,
        darting
            || pig.attack.is_some_and(|attack| {
                attack.kind == AttackKind::Jet && attack.phase == Phase::Strike
            }),
    );
    actor.flag(Flag::Angry, pig.angry);
    actor.flag(Flag::Vintage, pig.vintage);
    actor.flag(Flag::Asleep, pig.asleep);
    actor.flag(Flag::Reeling, pig.state == PigState::Reeling);
    actor.flag(Flag::Alarmed, to_bird.x.abs() < 60.0 && (-200.0..0.0).contains(&to_bird.y));
    if let Some(attack) = pig.attack {
        actor.number(
            Number::Progress,
            if attack.phase == Phase::Tell { progress(attack.timer) } else { 1.0 },
        );
        // Each boss's three attacks are listed together, after those of the small pigs.
        actor.number(
            Number::Attack,
            f32::from((attack.kind as u8).saturating_sub(AttackKind::Scatter as u8) % 3),
        );
    }
    if let Some(boss) = boss {
        actor.number(Number::Phase, boss.phase as f32);
    }
}

fn show(foreground: &mut Foreground, world: &World, event: &Event) {
    let Foreground { bird, herd, effects, .. } = foreground;
    let blast = |reach: i32| [0.5, 1.0].map(|share| share * (reach / UNIT) as f32 / BLAST_RADIUS);
    match *event {
        Event::Fired { at } => {
            bird.actor.fire(Trigger::Shoot);
            effects.bloom(
                Sprite::Muzzle,
                units(at),
                [0.6, 0.3],
                0.12,
                0.3 + 0.4 * effects.comfort.flash,
            );
        }
        Event::Swelled { pig } => herd.fire(pig.id, Trigger::Flinch),
        Event::Ripened { pig } => effects.bloom(
            Sprite::Ring,
            units(pig.at),
            [0.6 * size(pig), 1.1 * size(pig)],
            0.25,
            0.7,
        ),
        Event::Sneezed { pig } | Event::Deflated { pig } | Event::Recovered { pig } => {
            effects.spray(Sprite::Puff, units(pig.at), 4, 260.0, 0.45)
        }
        Event::Pinged { pig, at } => {
            herd.fire(pig.id, Trigger::Clang);
            effects.spray(Sprite::Spark, units(at), 2, 200.0, 0.25);
        }
        Event::Popped { pig, points } => {
            herd.burst(pig.id, units(pig.at));
            effects.confetti(units(pig.at), 10.0, 220.0);
            effects.points(units(pig.at), points, 0.85);
        }
        Event::Burst { pig, points, reach, .. } => {
            // A shake, or stars of its own size, would make a boss's whole body flicker.
            if pig.kind.is_boss() {
                effects.burst(bird.at.lerp(units(pig.at), 0.3), 1.1);
            } else {
                herd.burst(pig.id, units(pig.at));
                effects.burst(units(pig.at), size(pig).min(1.5));
                effects.jolt(if world.boss.is_some() { 0.0 } else { 3.0 * size(pig) });
            }
            effects.bloom(Sprite::Blast, units(pig.at), blast(reach), 0.3, 0.4);
            effects.points(units(pig.at), points, 0.95 + 0.12 * world.chain.multiplier() as f32);
        }
        Event::Echoed { at, reach } => {
            effects.bloom(Sprite::Blast, units(at), blast(reach), 0.35, 0.4)
        }
        Event::Strike { attack: AttackKind::Bolt, .. } => effects.jolt(2.5),
        Event::Bounced { high } => {
            bird.actor.fire(Trigger::Bounce);
            effects.spray(Sprite::Spark, bird.at, if high { 10 } else { 0 }, 320.0, 0.5);
        }
        Event::Clanged { pig } => {
            herd.fire(pig.id, Trigger::Clang);
            effects.bloom(Sprite::Clang, bird.at + vec2(0.0, 20.0), [0.6, 1.2], 0.3, 1.0);
            effects.jolt(3.0);
        }
        Event::Bumped { pig } => {
            herd.fire(pig.id, Trigger::Flinch);
            effects.spray(Sprite::Puff, bird.at + vec2(0.0, 20.0), 2, 120.0, 0.35);
        }
        Event::Hurt => {
            bird.actor.force(if world.bird.hearts == 0 { RigEvent::Death } else { RigEvent::Hurt });
            effects.hurt(bird.at);
        }
        Event::Mended | Event::Chose { .. } => {
            bird.actor.fire(Trigger::Cheer);
            effects.spray(Sprite::Spark, bird.at, 14, 300.0, 0.7);
        }
        Event::BossBeaten { pig } => {
            herd.burst(pig.id, units(pig.at));
            bird.actor.fire(Trigger::Cheer);
            // Around it and not over it, where so much paper would flicker.
            for step in 0..8 {
                let at = units(pig.at) + direction(step as f32 / 8.0) * 170.0;
                effects.confetti(at, 24.0, 700.0);
            }
        }
        _ => {}
    }
}

/// Against an ordinary pig. Any larger, and a boss's effects would hide the field.
fn size(pig: Who) -> f32 {
    (f32::from(pig.kind.firm_radius()) / f32::from(Kind::Plain.firm_radius())).min(2.4)
}
