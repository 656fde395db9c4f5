//! Bursts, the cascades that they set off, and the effects of upgrades.

use super::borrows::{Arena, Rules};
use super::{air, boss};
use crate::Point;
use crate::ascent::book::{Effect, Number, Trait, Trigger};
use crate::ascent::event::{Event, Who};
use crate::ascent::measure::{SIZE, Timer, length, ms, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Echo, Pig, PigState, Player, Score};

/// From one burst of a cascade to the next: long enough to hear each note.
const FUSE: u32 = ms(80);
/// Air that a blast puts into a firm boss.
const BOSS_BLAST_AIR: u32 = 8;
const LITTER_FLIGHT: u32 = ms(300);

pub fn burst(rules: Rules, stage: Stage, index: usize, high_dive: bool, arena: &mut Arena) {
    let (numbers, chain) = (rules.numbers, &mut arena.score.chain);
    chain.max_multiplier = numbers.count(Number::MaxMultiplier);
    chain.length += 1;
    chain.timer = Timer::new(numbers.ticks(Number::ChainWait));
    chain.longest = chain.longest.max(chain.length);

    let (body, chain) = (arena.herd[index], *chain);
    let (bonus, fall) = match high_dive {
        true => (numbers.length(Number::HighDiveReach), numbers.count(Number::HighDivePay)),
        false => (0, 1),
    };
    let (pig, reach) = (body.who(), numbers.length(Number::BlastReach) + body.girth() + bonus);
    let age = 1 + u32::from(body.vintage && !pig.boss);
    let points = award(rules, stage, pig, chain.multiplier() * fall * age, arena.score);
    arena.events.emit(Event::Burst { pig, chain: chain.length, points, reach });

    if let Some(mate) = arena.herd.rope_mate(index).filter(|&mate| !arena.herd[mate].gone) {
        prime(&mut arena.herd[mate]);
    }
    if pig.boss {
        boss::wound(rules.book, index, arena);
    } else {
        destroy(rules, index, arena);
    }
    blast(rules, pig.at, reach, arena);
    react(rules, Trigger::Burst, index, None, arena);
}

pub fn pop(rules: Rules, stage: Stage, index: usize, arena: &mut Arena) {
    if rules.numbers.is_on(Number::PopsBurst) {
        return burst(rules, stage, index, false, arena);
    }
    let pig = arena.herd[index].who();
    let points = award(rules, stage, pig, 1, arena.score);
    arena.events.emit(Event::Popped { pig, points });
    destroy(rules, index, arena);
}

pub fn react(
    rules: Rules,
    trigger: Trigger,
    index: usize,
    player: Option<&Player>,
    arena: &mut Arena,
) {
    let (pig, bird) =
        (arena.herd[index].who(), player.map(|player| &rules.book[player.bird].rules));
    for effect in rules.build.effects(rules.book, bird, trigger) {
        match effect {
            Effect::Shots { degrees, count, apart, from_bird } => {
                let from = player.filter(|_| from_bird).map_or(pig.at, |player| player.at);
                arena.shots.throw(from, degrees.into(), count.into(), apart.into());
            }
            Effect::Swell { hits } => {
                _ = air::swell(rules, arena.herd, index, hits.into(), arena.events)
            }
            Effect::SwellNeighbour { reach, hits } => {
                arena.events.emit(Event::Sneezed { pig });
                let reach = length(reach) + arena.herd[index].girth();
                let catches = |other: &Pig| {
                    other.state == PigState::Flying && within(other.at, pig.at, reach)
                };
                if let Some(neighbour) = arena.herd.iter().position(catches) {
                    air::swell(rules, arena.herd, neighbour, hits.into(), arena.events);
                }
            }
            Effect::RipenNear { reach } => {
                air::ripen_near(rules, arena.herd, pig.at, length(reach), arena.events)
            }
            Effect::Echo { delay, wider } => {
                // One echo waits at a time, so a new one sets off the last.
                sound_echo(rules, arena);
                let reach = rules.numbers.length(Number::BlastReach) + length(wider);
                *arena.echo = Some(Echo { at: pig.at, reach, timer: Timer::new(ms(delay.into())) });
            }
        }
    }
}

pub fn run_chain_and_echo(rules: Rules, arena: &mut Arena) {
    if arena.echo.as_mut().is_some_and(|echo| echo.timer.advance()) {
        sound_echo(rules, arena);
    }
    if arena.score.chain.timer.advance() {
        arena.score.chain.end();
    }
}

fn sound_echo(rules: Rules, arena: &mut Arena) {
    if let Some(Echo { at, reach, .. }) = arena.echo.take() {
        arena.events.emit(Event::Echoed { at, reach });
        blast(rules, at, reach, arena);
        air::ripen_near(rules, arena.herd, at, reach, arena.events);
    }
}

fn blast(rules: Rules, at: Point, reach: i32, arena: &mut Arena) {
    arena.bullets.clear_near(at, reach);
    for index in 0..arena.herd.len() {
        let pig = &mut arena.herd[index];
        if !pig.is_solid() || !within(pig.at, at, reach + pig.girth()) {
            continue;
        }
        let hits = if pig.boss { BOSS_BLAST_AIR } else { rules.numbers.count(Number::BlastAir) };
        if pig.is_open() {
            prime(pig);
        } else if hits > 0 {
            air::swell(rules, arena.herd, index, hits, arena.events);
        }
    }
}

fn prime(pig: &mut Pig) {
    if pig.state != PigState::Primed {
        pig.enter(PigState::Primed, FUSE);
    }
}

/// A boss's pigs never run out, so they keep a chain alive but pay nothing.
fn award(rules: Rules, stage: Stage, pig: Who, multiplier: u32, score: &mut Score) -> u32 {
    let points = match stage {
        _ if pig.boss => rules.numbers.count(Number::BossPoints) * multiplier,
        Stage::Boss => 0,
        _ => rules.numbers.count(Number::Points) * multiplier,
    };
    score.points = score.points.saturating_add(points);
    score.last_scored = rules.tick;
    points
}

fn destroy(rules: Rules, index: usize, arena: &mut Arena) {
    arena.herd[index].gone = true;
    arena.score.kills += 1;
    let (Pig { kind, at, .. }, margin) = (arena.herd[index], Point::from_units(24, 60));
    for found in &rules.book[kind].traits {
        let Trait::Litter(young, offsets) = found else { continue };
        for &(x, y) in offsets {
            let home = (at + Point::from_units(x.into(), y.into())).clamped(margin, SIZE - margin);
            if let Some(pig) = arena.herd.spawn(rules.book, *young, home, arena.events) {
                pig.come_from(at);
                (pig.timer, pig.hits) = (Timer::new(LITTER_FLIGHT), pig.hits_to_ripen());
            }
        }
    }
}
