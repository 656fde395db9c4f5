//! What each event sets off at once: a rig's trigger, a spray, a jolt.

use super::marks::BLAST_RADIUS;
use super::updraft;
use crate::view::bird::Bird;
use crate::view::effects::Effects;
use crate::view::foreground::Foreground;
use crate::view::scene::AscentScene;
use crate::view::units;
use content::names::{RigEvent, Sprite, Trigger};
use rules::UNIT;
use rules::ascent::book::Pattern;
use rules::ascent::{Event, Rulebook, Source, Stage, Who};
use stage::{Vec2, direction, vec2};

/// Later pigs of a cascade only melt into a star, or the field would be buried, and flicker.
const FULL_BURSTS: u32 = 3;
/// From a bird's middle to its feet.
const FEET: Vec2 = vec2(0.0, 20.0);

pub fn show(foreground: &mut Foreground, scene: AscentScene, event: &Event) {
    let (Foreground { birds, herd, effects, .. }, AscentScene { book, state, .. }) =
        (foreground, scene);
    match *event {
        Event::Fired { player, at } => {
            birds[usize::from(player)].actor.fire(Trigger::Shoot);
            let opacity = 0.3 + 0.4 * effects.comfort.flash;
            effects.bloom(Sprite::Muzzle, units(at), [0.6, 0.3], 0.12, opacity);
        }
        Event::Swelled { pig } => herd.fire(pig.id, Trigger::Flinch),
        Event::Ripened { pig } => {
            let scale = [0.6, 1.1].map(|share| share * size(book, pig));
            effects.bloom(Sprite::Ring, units(pig.at), scale, 0.25, 0.7);
        }
        Event::Sneezed { pig }
        | Event::Deflated { pig }
        | Event::Recovered { pig }
        | Event::Gulped { pig } => effects.spray(Sprite::Puff, units(pig.at), 4, 260.0, 0.45),
        Event::Pinged { pig, at } => {
            herd.fire(pig.id, Trigger::Clang);
            effects.spray(Sprite::Spark, units(at), 2, 200.0, 0.25);
        }
        Event::Popped { pig, points } => {
            herd.burst(pig.id, units(pig.at));
            effects.confetti(units(pig.at), 10.0, 220.0);
            effects.points(units(pig.at), points, 0.85);
        }
        Event::Burst { pig, reach, .. } => {
            // A shake, or stars of its own size, would make a boss's whole body flicker.
            if pig.boss {
                let top = units(pig.at) - vec2(0.0, book[pig.kind].body.firm.into());
                effects.burst(top, 1.1);
            } else {
                let is_late = scene.largest_cascade().is_some_and(|total| total.size > FULL_BURSTS);
                if is_late
                    || state.cascades.list.iter().any(|it| it.source == Source::Updraft)
                    || state.boss.is_some() && state.herd.len() > 4
                {
                    return herd.melt(pig.id, units(pig.at));
                }
                herd.burst(pig.id, units(pig.at));
                effects.burst(units(pig.at), size(book, pig).min(1.5));
                effects.jolt(if state.boss.is_some() { 0.0 } else { 3.0 * size(book, pig) });
            }
            blast(effects, units(pig.at), reach);
        }
        Event::BlewOut { pig, reach } => {
            herd.burst(pig.id, units(pig.at));
            blast(effects, units(pig.at), reach);
            effects.spray(Sprite::Puff, units(pig.at), 14, 420.0, 0.6);
            effects.jolt(6.0);
        }
        Event::Echoed { at, reach } => blast(effects, units(at), reach),
        Event::Strike { attack, .. } if matches!(book[attack].pattern, Pattern::Column { .. }) => {
            effects.jolt(2.5)
        }
        Event::Bounced { player, high } => {
            let bird = &mut birds[usize::from(player)];
            bird.actor.fire(Trigger::Bounce);
            effects.spray(Sprite::Spark, bird.at, if high { 10 } else { 0 }, 320.0, 0.5);
        }
        Event::Clanged { player, pig } => {
            herd.fire(pig.id, Trigger::Clang);
            effects.bloom(
                Sprite::Clang,
                birds[usize::from(player)].at + FEET,
                [0.6, 1.2],
                0.3,
                1.0,
            );
            effects.jolt(3.0);
        }
        Event::Bumped { player, pig } | Event::Staggered { player, pig } => {
            herd.fire(pig.id, Trigger::Flinch);
            effects.spray(Sprite::Puff, birds[usize::from(player)].at + FEET, 2, 120.0, 0.35);
        }
        Event::Hurt { player, .. } => {
            let bird = &mut birds[usize::from(player)];
            bird.actor.force(RigEvent::Hurt);
            effects.hurt(bird.at);
        }
        Event::Stage { stage: Stage::Updraft } => {
            birds.iter().for_each(|bird| updraft::fire(effects, bird.at))
        }
        Event::Flawless { points } => {
            cheer(birds, effects);
            birds.iter().take(1).for_each(|bird| effects.points(bird.at, points, 1.6));
        }
        Event::Out => birds.iter_mut().for_each(Bird::die),
        Event::Mended | Event::Chose { .. } => cheer(birds, effects),
        Event::BossBeaten { pig } => {
            herd.burst(pig.id, units(pig.at));
            cheer(birds, effects);
            // Around it and not over it, where so much paper would flicker.
            for step in 0..8 {
                effects.confetti(units(pig.at) + direction(step as f32 / 8.0) * 170.0, 24.0, 700.0);
            }
        }
        _ => {}
    }
}

fn cheer(birds: &mut [Bird], effects: &mut Effects) {
    for bird in birds {
        bird.actor.fire(Trigger::Cheer);
        effects.spray(Sprite::Spark, bird.at, 14, 300.0, 0.7);
    }
}

fn blast(effects: &mut Effects, at: Vec2, reach: i32) {
    let scale = [0.5, 1.0].map(|share| share * (reach / UNIT) as f32 / BLAST_RADIUS);
    effects.bloom(Sprite::Blast, at, scale, 0.3, 0.4);
}

/// Against a common pig. Any larger, and a boss's effects would hide the field.
fn size(book: &Rulebook, pig: Who) -> f32 {
    (f32::from(book[pig.kind].body.firm) / f32::from(book[book.course.common].body.firm)).min(2.4)
}
