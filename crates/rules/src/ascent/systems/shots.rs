//! The birds' shots, and the swelling that they cause.

use super::air;
use super::rules::Rules;
use crate::ascent::book::{Guard, Number, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{is_near_field, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{HITS_TO_POP, Herd, PigState, Player, Shot, Shots};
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
        let forks =
            (rules.tick / player.reload).is_multiple_of(numbers.count(Number::SideShotEvery));
        let sides = if forks { numbers.count(Number::SideShots) } else { 0 };
        shots.throw(at, 0, 1 + sides as i32, numbers.count(Number::SideShotDegrees) as i32);
    }
}

pub fn fly(rules: Rules, shots: &mut Shots, herd: &mut Herd, events: &mut Events) {
    shots.list.retain_mut(|shot| {
        shot.at += shot.velocity;
        is_near_field(shot.at) && !spend(rules, shot, herd, events)
    });
}

/// Lets a shot hit what it has reached, and tells whether that used it up.
fn spend(rules: Rules, shot: &mut Shot, herd: &mut Herd, events: &mut Events) -> bool {
    for index in 0..herd.len() {
        let pig = &herd[index];
        if !within(pig.at, shot.at, pig.radius() + SHOT_RADIUS)
            || !pig.is_solid()
            || shot.inside == Some(pig.id)
        {
            continue;
        }
        if pig.state == PigState::Ripe {
            if overfill(rules, shot, herd, index, events) {
                return true;
            }
            continue;
        }
        if pig.guard == Guard::Pan
            && shot.velocity.y < 0
            && (pig.boss || !rules.numbers.is_on(Number::Pierce))
        {
            events.emit(Event::Pinged { pig: pig.who(), at: shot.at });
            return true;
        }
        (shot.inside, shot.pierced) = (Some(pig.id), shot.pierced + 1);
        puff(rules, herd, index, events);
        return shot.pierced > rules.numbers.count(Number::Pierce);
    }
    false
}

/// One shot's air goes into a firm pig, and along its rope.
fn puff(rules: Rules, herd: &mut Herd, index: usize, events: &mut Events) {
    let hits = 1 + u32::from(herd[index].boss && herd[index].is_telling());
    if let Some(mate) = herd.rope_mate(index) {
        air::swell(rules, herd, mate, hits, events);
    }
    if air::swell(rules, herd, index, hits, events) {
        herd[index].trigger(Trigger::Ripen, None);
    }
}

/// Tells whether a ripe pig takes a shot. Mostly it does not, so that it can be kept for a dive.
fn overfill(rules: Rules, shot: &Shot, herd: &mut Herd, index: usize, events: &mut Events) -> bool {
    let reach = rules.numbers.length(Number::OverfillReach);
    if reach > 0
        && shot.id.is_multiple_of(rules.numbers.count(Number::OverfillEvery))
        && let Some(neighbour) = air::firm_neighbour(herd, index, reach)
    {
        puff(rules, herd, neighbour, events);
        return true;
    }
    let pig = &mut herd[index];
    // A pig that is ripe for ever has a timer without an end.
    if pig.boss || pig.timer.length == 0 || pig.timer.elapsed < rules.numbers.ticks(Number::Respite)
    {
        return false;
    }
    pig.hits += 1;
    if pig.hits < pig.hits_to_ripen() + HITS_TO_POP {
        events.emit(Event::Swelled { pig: pig.who() });
    } else {
        pig.enter(PigState::Primed, 0);
    }
    true
}
