//! The birds' shots, and the swelling that they cause.

use super::air;
use super::rules::Rules;
use crate::ascent::book::{Guard, Number, Trait, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, is_near_field, turned, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{HITS_TO_POP, Herd, Pig, PigState, Player, Shot, Shots};
use crate::{Point, UNIT};

const SHOT_RADIUS: i32 = 6 * UNIT;
const BEAK: Point = Point::from_units(0, -24);
const TAIL_DEGREES: i32 = 14;
/// Where shots turn back, and how far they then lean toward the middle.
const ROOF: i32 = 36 * UNIT;
const GLANCE_DEGREES: i32 = 14;
/// How far to each side, and how far ahead, a seeking shot looks.
const SOUGHT: Point = Point::from_units(110, 260);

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
        shots.throw(player.at - BEAK, 180, numbers.count(Number::RearShots) as i32, TAIL_DEGREES);
    }
}

pub fn fly(rules: Rules, shots: &mut Shots, herd: &mut Herd, events: &mut Events) {
    let (seeking, returned) =
        (rules.numbers.speed(Number::Seeking), rules.numbers.count(Number::ReturnPercent));
    shots.list.retain_mut(|shot| {
        shot.at += shot.velocity;
        if shot.velocity.y < 0 && seeking > 0 {
            shot.at.x += sought(herd, shot.at).clamp(-seeking, seeking);
        }
        if shot.velocity.y < 0 && shot.id % 5 * 20 < returned && shot.at.y < ROOF {
            let lean = if shot.at.x < SIZE.x / 2 { -GLANCE_DEGREES } else { GLANCE_DEGREES };
            shot.velocity = turned(Point::new(shot.velocity.x, -shot.velocity.y), lean);
        }
        is_near_field(shot.at) && !spend(rules, shot, herd, events)
    });
}

/// How far across it is to the firm pig that lies most nearly in a rising shot's way.
fn sought(pigs: &[Pig], from: Point) -> i32 {
    let gaps =
        pigs.iter().filter(|pig| pig.takes_air() && pig.takes_shots()).map(|pig| pig.at - from);
    let ahead = gaps.filter(|gap| gap.x.abs() < SOUGHT.x && (-SOUGHT.y..0).contains(&gap.y));
    ahead.map(|gap| gap.x).min_by_key(|across| across.abs()).unwrap_or(0)
}

/// Lets a shot hit what it has reached, and tells whether that used it up.
fn spend(rules: Rules, shot: &mut Shot, herd: &mut Herd, events: &mut Events) -> bool {
    for index in 0..herd.len() {
        let pig = &herd[index];
        if !within(pig.at, shot.at, pig.radius() + SHOT_RADIUS)
            || !pig.is_solid()
            || shot.inside == Some(pig.id)
            || pig.guard == Guard::Veil
        {
            continue;
        }
        // Otherwise a bird could beat a boss from the ceiling.
        if pig.boss && shot.velocity.y > 0 {
            continue;
        }
        let hits = rules.numbers.count(Number::ShotAir);
        if shot.velocity.y != 0 && rules.book[pig.kind].traits.contains(&Trait::Splits) {
            let way = if shot.id.is_multiple_of(2) { 1 } else { -1 };
            shot.velocity = Point::new(way * shot.velocity.length(), 0);
            (shot.at, shot.inside) = (pig.at, Some(pig.id));
            puff(rules, herd, index, 1, events);
            return false;
        }
        if pig.state == PigState::Ripe {
            if overfill(rules, shot, herd, index, events) {
                return true;
            }
            continue;
        }
        if pig.guard == Guard::Shell
            || pig.guard == Guard::Pan
                && shot.velocity.y < 0
                && (pig.boss || !rules.numbers.is_on(Number::Pierce))
        {
            events.emit(Event::Pinged { pig: pig.who(), at: shot.at });
            return true;
        }
        (shot.inside, shot.pierced) = (Some(pig.id), shot.pierced + 1);
        puff(rules, herd, index, hits, events);
        return shot.pierced > rules.numbers.count(Number::Pierce);
    }
    false
}

/// One shot's air goes into a firm pig, and along its rope.
fn puff(rules: Rules, herd: &mut Herd, index: usize, hits: u32, events: &mut Events) {
    // More air in a shot would make short work of a boss.
    let hits = if herd[index].boss { 1 + u32::from(herd[index].is_telling()) } else { hits };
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
        puff(rules, herd, neighbour, 1, events);
        return true;
    }
    let pig = &mut herd[index];
    // A pig that is ripe for ever has a timer without an end.
    if pig.boss
        || pig.kept
        || pig.timer.length == 0
        || pig.timer.elapsed < rules.numbers.ticks(Number::Respite)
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
