//! A boss's entrance, phases and twists.

use super::rules::Rules;
use crate::ascent::book::{BossPhase, Number, Numbers, Path, Rulebook, Twist};
use crate::ascent::event::{Cause, Event, Events};
use crate::ascent::measure::{SIZE, Timer, length, ms, per_second, sine};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Boss, Bullets, Course, Herd, Pig, PigState, Player, nearest_bird};
use crate::{Point, UNIT};

const HOME: Point = Point::from_units(240, 240);
/// A ripe boss sinks to here, which leaves room for a high dive.
const RIPE_DEPTH: i32 = 330 * UNIT;
const RISE_SPEED: i32 = per_second(70);
const DRIFT_SPEED: i32 = per_second(30);
/// Keeps a lane open on each side, and the boss's escort on the screen.
const WALL: i32 = 144 * UNIT;
const SWEEP_WALL: i32 = 90 * UNIT;

const HOP_SPEED: i32 = per_second(420);
const BOB_DEPTH: i32 = 300 * UNIT;
const BOB_DEGREES_PER_TICK: u32 = 2;

const ENTRANCE: u32 = ms(2000);
const FALL: u32 = ms(2500);
const DOOM_WARNING: u32 = ms(3000);

pub fn run(
    rules: Rules,
    course: &Course,
    players: &mut [Player],
    slot: &mut Option<Boss>,
    herd: &mut Herd,
    bullets: &mut Bullets,
    events: &mut Events,
) {
    let book = rules.book;
    if course.just_entered() == Some(Stage::Boss)
        && let Some(pig) = herd.spawn(book, book[course.sky].boss, HOME, events)
    {
        pig.timer = Timer::new(ENTRANCE);
        *slot = Some(begin_phase(book, pig, 0));
    }
    let Some(boss) = slot else { return };
    let Some(index) = herd.index_of(boss.id) else {
        *slot = None;
        return;
    };
    let (escorted, plan, pig) = (is_escorted(herd), boss.rules(book), &mut herd[index]);
    match pig.state {
        PigState::Arriving | PigState::Beaten | PigState::Primed => return,
        PigState::Reeling if pig.timer.elapsed == 0 => {
            return wound(book, boss, herd, index, bullets, events);
        }
        _ => boss.timer.elapsed += 1,
    }
    fly(pig, plan, boss.timer.elapsed, escorted, nearest_bird(players, pig.at));
    for twist in &plan.twists {
        if let Twist::Leak(every) = *twist
            && pig.state == PigState::Flying
            && boss.timer.elapsed.is_multiple_of(ms(every.into()))
        {
            pig.hits = pig.hits.saturating_sub(1);
        }
    }
    lose_patience(rules.numbers, boss, pig, players, events);
    if plan.is_attended() && pig.is_solid() {
        call_escort(book, herd, index, events);
    }
}

/// A phase has no time limit, but waiting in it gets worse: first faster attacks, and then doom.
fn lose_patience(
    numbers: &Numbers,
    boss: &mut Boss,
    pig: &mut Pig,
    players: &mut [Player],
    events: &mut Events,
) {
    let elapsed = boss.timer.elapsed;
    if elapsed.is_multiple_of(numbers.ticks(Number::AngerEvery))
        && boss.anger < numbers.count(Number::MostAnger)
    {
        boss.anger += 1;
        pig.haste = boss.anger.saturating_mul(numbers.count(Number::AngerPercent));
        events.emit(Event::BossAngered { level: boss.anger });
    }
    if boss.doom.take_if(|warning| warning.advance()).is_some() {
        events.emit(Event::DoomStruck);
        // Hearts are shared, so one bird stands for all.
        players.iter_mut().take(1).for_each(|player| player.struck = Some(Cause::Doom(boss.kind)));
    }
    let overdue = (elapsed + DOOM_WARNING).checked_sub(numbers.ticks(Number::DoomAfter));
    if boss.doom.is_none()
        && overdue.is_some_and(|ticks| ticks.is_multiple_of(numbers.ticks(Number::DoomEvery)))
    {
        boss.doom = Some(Timer::new(DOOM_WARNING));
        events.emit(Event::DoomWarned);
    }
}

fn wound(
    book: &Rulebook,
    boss: &mut Boss,
    herd: &mut Herd,
    index: usize,
    bullets: &mut Bullets,
    events: &mut Events,
) {
    let pig = &mut herd[index];
    (boss.bursts_left, pig.rest) = (boss.bursts_left - 1, 0);
    if boss.bursts_left > 0 {
        return;
    }
    let phase = boss.phase + 1;
    if (phase as usize) < book[boss.kind].phases.len() {
        let had_crowd = boss.rules(book).crowd.is_some();
        *boss = begin_phase(book, pig, phase);
        events.emit(Event::BossPhase { phase });
        if had_crowd || boss.rules(book).crowd.is_some() {
            herd.dismiss(|_| true);
        }
    } else {
        pig.enter(PigState::Beaten, FALL);
        boss.doom = None;
        events.emit(Event::BossBeaten { pig: pig.who() });
        herd.dismiss(|_| true);
    }
    bullets.list.clear();
}

/// Calls the escort of the pig at `index`, once the last has gone.
pub fn call_escort(book: &Rulebook, herd: &mut Herd, index: usize, events: &mut Events) {
    let Pig { kind, at, .. } = herd[index];
    let Some(escort) = book[kind].escort.filter(|_| !is_escorted(herd)) else { return };
    for place in 0..i32::from(escort.count) {
        if let Some(pig) = herd.spawn(book, escort.pig, at, events) {
            pig.come_from(at);
            (pig.path, pig.angle) = (Path::Escort, place * 360 / i32::from(escort.count));
        }
    }
}

/// `elapsed` is the time in this phase.
fn fly(pig: &mut Pig, plan: &BossPhase, elapsed: u32, escorted: bool, bird: Point) {
    let (ripe, firm) = (pig.state == PigState::Ripe, pig.state == PigState::Flying);
    let rush = plan.twist(|twist| match twist {
        Twist::Sweep(speed) if firm => Some(per_second(speed.into())),
        Twist::Dart(speed) if ripe => Some(per_second(speed.into())),
        _ => None,
    });
    let errand = plan.twist(|twist| match twist {
        Twist::Stalk(speed) if firm => Some((bird.x, per_second(speed.into()))),
        Twist::Mirrors(speed) if firm => Some((SIZE.x - bird.x, per_second(speed.into()))),
        Twist::Hops(every) if firm => {
            Some((SIZE.x * (1 + 2 * (elapsed / ms(every.into()) % 2) as i32) / 4, HOP_SPEED))
        }
        _ => None,
    });
    if let Some((x, speed)) = errand {
        pig.at.x += (x.clamp(SWEEP_WALL, SIZE.x - SWEEP_WALL) - pig.at.x).clamp(-speed, speed);
    } else if let Some(speed) = rush.or(firm.then_some(DRIFT_SPEED)) {
        pig.slide = if pig.slide < 0 { -speed } else { speed };
        pig.slide_between_walls(if escorted || rush.is_none() { WALL } else { SWEEP_WALL });
    }
    let bobbing = plan.twist(|twist| match twist {
        Twist::Bobs(by) => Some(sine((elapsed % 360 * BOB_DEGREES_PER_TICK) as i32, length(by))),
        _ => None,
    });
    let (depth, speed) = match bobbing {
        Some(offset) => (BOB_DEPTH + offset, 2 * RISE_SPEED),
        None => (if ripe { RIPE_DEPTH } else { HOME.y }, RISE_SPEED),
    };
    pig.at.y += (depth - pig.at.y).clamp(-speed, speed);
}

fn is_escorted(herd: &Herd) -> bool {
    herd.iter().any(|pig| pig.path == Path::Escort)
}

fn begin_phase(book: &Rulebook, pig: &mut Pig, phase: u32) -> Boss {
    let plan = &book[pig.kind].phases[phase as usize];
    (pig.guard, pig.attacks_made, pig.haste) = (plan.guard, 0, 0);
    Boss {
        id: pig.id,
        kind: pig.kind,
        phase,
        bursts_left: plan.bursts.into(),
        timer: Timer::default(),
        anger: 0,
        doom: None,
        crowd_came: None,
    }
}
