//! Primed pigs go off, pay, and prime their neighbours.

use super::air;
use super::blasts::{self, Blast};
use super::rules::Rules;
use crate::Point;
use crate::ascent::book::{Number, Numbers, Rulebook, Trait, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::stage::Stage;
use crate::ascent::state::{
    Boss, Bullets, Cascade, Cascades, Course, Herd, Pig, PigState, Score, Source,
};

const REEL: u32 = ms(1800);
const LITTER_FLIGHT: u32 = ms(300);

#[expect(clippy::too_many_arguments, reason = "a system borrows each part that it changes")]
pub fn run(
    rules: Rules,
    boss: Option<Boss>,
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
            let blast = Blast { cascade: cascade.id, at: cascade.at, reach: echo.reach };
            blasts::spread(rules, boss, blast, herd, events);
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
            let blast = Blast { cascade: cascade.id, at: pig.at, reach };
            blasts::spread(rules, boss, blast, herd, events);
            blasts::carry(rules, &pig, cascade, herd, events);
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
    let counts = !pig.boss
        && pig
            .ripe_since
            .is_some_and(|tick| tick < cascade.began || numbers.is_on(Number::CountsLate));
    cascade.size += 1;
    cascade.counted += u32::from(counts);
    let head_start = numbers.count(Number::CascadeHeadStart)
        + score.chain.min(numbers.count(Number::MostStreak));
    let times = if counts { cascade.counted + head_start } else { 1 };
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

/// A boss only reels, and its own system counts the burst.
fn destroy(book: &Rulebook, herd: &mut Herd, index: usize, events: &mut Events) {
    let pig = &mut herd[index];
    if pig.boss {
        pig.enter(PigState::Reeling, REEL);
        pig.deflate();
    } else {
        pig.gone = true;
    }
    let Pig { kind, at, .. } = *pig;
    for found in &book[kind].traits {
        let Trait::Litter(young, offsets) = found else { continue };
        for &(x, y) in offsets {
            let home = at + Point::from_units(x.into(), y.into());
            herd.toss_ripe(book, *young, [at, home], LITTER_FLIGHT, events);
        }
    }
}
