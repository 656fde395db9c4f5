//! Primed pigs go off, pay, and prime their neighbours.

use super::air;
use super::rules::Rules;
use crate::Point;
use crate::ascent::book::{Number, Numbers, Rulebook, Trait, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, Timer, ms};
use crate::ascent::stage::Stage;
use crate::ascent::state::{
    Bullets, Cascade, Cascades, Course, Herd, Pig, PigState, Score, Source,
};

/// From one burst of a cascade to the next: long enough to hear each note.
const FUSE: u32 = ms(80);
/// Air that a blast puts into a firm boss.
const BOSS_BLAST_AIR: u32 = 8;
const REEL: u32 = ms(1800);
const LITTER_FLIGHT: u32 = ms(300);

pub fn run(
    rules: Rules,
    course: &mut Course,
    herd: &mut Herd,
    cascades: &mut Cascades,
    bullets: &mut Bullets,
    score: &mut Score,
    events: &mut Events,
) {
    for cascade in &mut cascades.list {
        if let Some(echo) = cascade.echo.take_if(|echo| echo.timer.advance()) {
            events.emit(Event::Echoed { at: cascade.at, reach: echo.reach });
            blast(rules, cascade.id, cascade.at, echo.reach, herd, events);
            air::ripen_near(rules, herd, cascade.at, echo.reach, events);
            bullets.clear_near(cascade.at, echo.reach);
        }
    }
    for index in 0..herd.len() {
        let pig = &herd[index];
        if pig.state != PigState::Primed || pig.timer.left() > 0 {
            continue;
        }
        let pig = *pig;
        // A boss's pigs never run out, so they pay nothing.
        let worth = match course.stage {
            _ if pig.boss => rules.numbers.count(Number::BossPoints),
            Stage::Boss => 0,
            _ => rules.numbers.count(Number::Points),
        };
        (score.last_scored, score.kills) = (rules.tick, score.kills + u32::from(!pig.boss));
        let Some(cascade) = pig.cascade.and_then(|id| cascades.find(id)) else {
            score.add(worth);
            events.emit(Event::Popped { pig: pig.who(), points: worth });
            destroy(rules.book, herd, index, events);
            continue;
        };
        let high = cascade.source == Source::HighDive && cascade.size == 0;
        let wider = if high { rules.numbers.length(Number::HighDiveReach) } else { 0 };
        let reach = rules.numbers.length(Number::BlastReach) + pig.girth() + wider;
        let (nth, points) = pay(rules.numbers, &pig, worth, cascade, score);
        events.emit(Event::Burst { pig: pig.who(), nth, points, reach });
        if pig.boss {
            score.raise_multiplier(rules.numbers, events);
        }
        destroy(rules.book, herd, index, events);
        if cascade.source != Source::Updraft {
            course.climb.elapsed += rules.numbers.ticks(Number::ClimbPerBurst)
                * u32::from(course.stage == Stage::Waves);
            herd[index].trigger(Trigger::Burst, None);
            if let Some(mate) = herd.rope_mate(index).filter(|&mate| herd[mate].is_solid()) {
                herd[mate].prime(cascade.id, FUSE);
            }
            blast(rules, cascade.id, pig.at, reach, herd, events);
            bullets.clear_near(pig.at, reach);
        }
    }
}

/// Returns the pig's place among those that were ripe before the dive, or 0, and its points.
fn pay(
    numbers: &Numbers,
    pig: &Pig,
    worth: u32,
    cascade: &mut Cascade,
    score: &mut Score,
) -> (u32, u32) {
    let counts = !pig.boss && pig.ripe_since.is_some_and(|tick| tick < cascade.began);
    cascade.size += 1;
    cascade.counted += u32::from(counts);
    let times = if counts { cascade.counted + numbers.count(Number::CascadeHeadStart) } else { 1 };
    let mut points = worth.saturating_mul(times).saturating_mul(score.multiplier);
    if cascade.source == Source::HighDive {
        points = numbers.share(Number::HighDivePercent, points);
    }
    if pig.vintage {
        points = numbers.share(Number::VintagePercent, points);
    }
    cascade.points = cascade.points.saturating_add(points);
    score.add(points);
    if worth > 0 {
        score.fade.elapsed = 0;
    }
    (if counts { cascade.counted } else { 0 }, points)
}

fn blast(rules: Rules, cascade: u32, at: Point, reach: i32, herd: &mut Herd, events: &mut Events) {
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        if !pig.is_solid() || !pig.is_in_blast(at, reach) {
            continue;
        }
        let hits = if pig.boss { BOSS_BLAST_AIR } else { rules.numbers.count(Number::BlastAir) };
        if pig.is_open() {
            pig.prime(cascade, FUSE);
        } else if hits > 0 {
            air::swell(rules, herd, index, hits, events);
        }
    }
}

/// A boss only reels, and its own system counts the burst.
fn destroy(book: &Rulebook, herd: &mut Herd, index: usize, events: &mut Events) {
    let pig = &mut herd[index];
    if pig.boss {
        pig.enter(PigState::Reeling, REEL);
        pig.deflate();
    } else {
        pig.gone = true;
    }
    let (Pig { kind, at, .. }, margin) = (*pig, Point::from_units(24, 60));
    for found in &book[kind].traits {
        let Trait::Litter(young, offsets) = found else { continue };
        for &(x, y) in offsets {
            let home = (at + Point::from_units(x.into(), y.into())).clamped(margin, SIZE - margin);
            if let Some(pig) = herd.spawn(book, *young, home, events) {
                pig.come_from(at);
                (pig.timer, pig.hits) = (Timer::new(LITTER_FLIGHT), pig.hits_to_ripen());
            }
        }
    }
}
