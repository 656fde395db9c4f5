//! The birds' shots, and the swelling that they cause.

use super::borrows::{Arena, Rules};
use super::{air, bursts};
use crate::ascent::book::{Guard, Number, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{is_near_field, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{HITS_TO_POP, PigState, Player, Shot, Shots};
use crate::{Point, UNIT};

const SHOT_RADIUS: i32 = 6 * UNIT;
const BEAK: Point = Point::from_units(0, -24);

pub fn fire(
    rules: Rules,
    stage: Stage,
    players: &mut [Player],
    shots: &mut Shots,
    events: &mut Events,
) {
    let at_peace = matches!(stage, Stage::Launch | Stage::Climb | Stage::Ending);
    for player in players {
        player.reload = player.reload.saturating_sub(1);
        if !player.can_dive() || at_peace || player.reload > 0 {
            continue;
        }
        let (numbers, at) = (&player.numbers, player.at + BEAK);
        player.reload = numbers.ticks(Number::Reload).max(1);
        events.emit(Event::Fired { player: player.seat, at });
        // Side shots come with every other shot, or a boss would ripen thrice as fast.
        let sides = if (rules.tick / player.reload).is_multiple_of(2) {
            numbers.count(Number::SideShots)
        } else {
            0
        };
        shots.throw(at, 0, 1 + sides as i32, numbers.count(Number::SideShotDegrees) as i32);
    }
}

pub fn fly(rules: Rules, stage: Stage, arena: &mut Arena) {
    let mut index = 0;
    while let Some(&(mut shot)) = arena.shots.list.get(index) {
        shot.at += shot.velocity;
        if shot.at.y < 0 && rules.numbers.is_on(Number::ShotsReturn) {
            shot.velocity.y = shot.velocity.y.abs();
        }
        if is_near_field(shot.at) && !spend(rules, stage, &mut shot, arena) {
            arena.shots.list[index] = shot;
            index += 1;
        } else {
            arena.shots.list.remove(index);
        }
    }
}

/// Lets a shot hit what it has reached, and tells whether that used it up.
fn spend(rules: Rules, stage: Stage, shot: &mut Shot, arena: &mut Arena) -> bool {
    let respite = rules.numbers.ticks(Number::Respite);
    let Some(index) = arena.herd.iter().position(|pig| {
        // The lesson's pigs that hang ripe for ever have a timer without an end.
        let poppable = pig.timer.elapsed >= respite && pig.timer.length > 0;
        within(pig.at, shot.at, pig.radius() + SHOT_RADIUS)
            && pig.is_solid()
            && shot.inside != Some(pig.id)
            && (pig.state == PigState::Flying || poppable && !pig.boss)
    }) else {
        return false;
    };
    let (pig, pierces) = (&arena.herd[index], rules.numbers.is_on(Number::Pierce));
    shot.inside = Some(pig.id);
    if pig.guard == Guard::Pan && shot.velocity.y < 0 && !pierces {
        arena.events.emit(Event::Pinged { pig: pig.who(), at: shot.at });
        return true;
    }
    hit(rules, stage, index, arena);
    !pierces
}

fn hit(rules: Rules, stage: Stage, index: usize, arena: &mut Arena) {
    let pig = &mut arena.herd[index];
    if pig.state == PigState::Ripe {
        pig.hits += 1;
        if pig.hits < pig.hits_to_ripen() + HITS_TO_POP {
            arena.events.emit(Event::Swelled { pig: pig.who() });
        } else {
            bursts::pop(rules, stage, index, arena);
        }
        return;
    }
    let hits = if pig.boss {
        1 + u32::from(pig.is_telling())
    } else {
        rules.numbers.count(Number::ShotAir)
    };
    if let Some(mate) = arena.herd.rope_mate(index) {
        air::swell(rules, arena.herd, mate, hits, arena.events);
    }
    if air::swell(rules, arena.herd, index, hits, arena.events) {
        bursts::react(rules, Trigger::Ripen, index, None, arena);
    }
}
