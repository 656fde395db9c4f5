//! A boss's entrance, phases and twists.

use super::borrows::{Arena, Rules};
use crate::ascent::book::{Kind, Path, Rulebook, Twist};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{Timer, ms, per_second};
use crate::ascent::state::{Boss, Herd, Pig, PigState};
use crate::{Point, UNIT};

const HOME: Point = Point::from_units(240, 240);
/// A ripe boss sinks to here, which leaves room for a high dive.
const RIPE_DEPTH: i32 = 330 * UNIT;
const RISE_SPEED: i32 = per_second(70);
const DRIFT_SPEED: i32 = per_second(30);
/// Keeps a lane open on each side, and the boss's escort on the screen.
const WALL: i32 = 144 * UNIT;
const SWEEP_WALL: i32 = 90 * UNIT;

const ENTRANCE: u32 = ms(2000);
const REEL: u32 = ms(1800);
const FALL: u32 = ms(2500);
/// The boss then wears itself out and loses the phase, which pays nothing.
const PHASE_LIMIT: u32 = ms(45_000);

pub fn summon(book: &Rulebook, kind: Kind, herd: &mut Herd, events: &mut Events) -> Option<Boss> {
    let pig = herd.spawn(book, kind, HOME, events)?;
    pig.timer = Timer::new(ENTRANCE);
    Some(begin_phase(book, pig, 0))
}

pub fn run(rules: Rules, arena: &mut Arena) {
    let Some(boss) = arena.boss else { return };
    let Some(index) = arena.herd.index_of(boss.id) else {
        *arena.boss = None;
        return;
    };
    let (escorted, twists) = (is_escorted(arena.herd), &boss.rules(rules.book).twists);
    let pig = &mut arena.herd[index];
    if matches!(pig.state, PigState::Arriving | PigState::Beaten | PigState::Primed) {
        return;
    }
    fly(pig, twists, escorted);
    for twist in twists {
        if let Twist::Leak(every) = *twist
            && pig.state == PigState::Flying
            && boss.timer.elapsed.is_multiple_of(ms(every.into()))
        {
            pig.hits = pig.hits.saturating_sub(1);
        }
    }
    if boss.timer.advance() {
        boss.bursts_left = 1;
        wound(rules.book, index, arena);
    } else if twists.contains(&Twist::Attended) && pig.is_solid() {
        call_escort(rules.book, arena.herd, index, arena.events);
    }
}

pub fn wound(book: &Rulebook, index: usize, arena: &mut Arena) {
    let (Some(boss), pig) = (&mut *arena.boss, &mut arena.herd[index]) else { return };
    boss.bursts_left -= 1;
    pig.enter(PigState::Reeling, REEL);
    (pig.hits, pig.rest) = (0, 0);
    if boss.bursts_left > 0 {
        return;
    }
    let phase = boss.phase + 1;
    if (phase as usize) < book[boss.kind].phases.len() {
        *boss = begin_phase(book, pig, phase);
        arena.events.emit(Event::BossPhase { phase });
    } else {
        pig.enter(PigState::Beaten, FALL);
        arena.score.kills += 1;
        arena.events.emit(Event::BossBeaten { pig: pig.who() });
        arena.herd.dismiss();
    }
    arena.bullets.list.clear();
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

fn fly(pig: &mut Pig, twists: &[Twist], escorted: bool) {
    let (ripe, firm) = (pig.state == PigState::Ripe, pig.state == PigState::Flying);
    let rush = twists.iter().find_map(|twist| match *twist {
        Twist::Sweep(speed) if firm => Some(per_second(speed.into())),
        Twist::Dart(speed) if ripe => Some(per_second(speed.into())),
        _ => None,
    });
    if let Some(speed) = rush.or(firm.then_some(DRIFT_SPEED)) {
        pig.slide = if pig.slide < 0 { -speed } else { speed };
        pig.slide_between_walls(if escorted || rush.is_none() { WALL } else { SWEEP_WALL });
    }
    let depth = if ripe { RIPE_DEPTH } else { HOME.y };
    pig.at.y += (depth - pig.at.y).clamp(-RISE_SPEED, RISE_SPEED);
}

fn is_escorted(herd: &Herd) -> bool {
    herd.iter().any(|pig| pig.path == Path::Escort)
}

fn begin_phase(book: &Rulebook, pig: &mut Pig, phase: u32) -> Boss {
    let plan = &book[pig.kind].phases[phase as usize];
    (pig.guard, pig.attacks_made) = (plan.guard, 0);
    Boss {
        id: pig.id,
        kind: pig.kind,
        phase,
        bursts_left: plan.bursts.into(),
        timer: Timer::new(PHASE_LIMIT),
    }
}
