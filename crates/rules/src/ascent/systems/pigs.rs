//! A pig's life: it arrives, ripens, recovers if it is left alone, and at last sinks out of sight.

use super::air;
use super::rules::Rules;
use crate::ascent::book::Number;
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, is_near_field, ms};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Herd, PigState, Score};
use crate::{Point, UNIT};

/// After this long without a point, pigs that escape come back armed, so no corner is safe.
const PATIENCE: u32 = ms(8000);
const RETURN_DEPTH: i32 = 140 * UNIT;
/// They come back only to a sky with fewer than this, which a lost beginner can still read.
const RETURN_ROOM: usize = 16;

pub fn age(rules: Rules, stage: Stage, score: &Score, herd: &mut Herd, events: &mut Events) {
    let vintage = rules.numbers.ticks(Number::VintageAfter);
    let hiding = stage == Stage::Waves && rules.tick - score.last_scored > PATIENCE;
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        let waited = vintage > 0 && pig.state == PigState::Ripe && pig.timer.elapsed >= vintage;
        pig.vintage |= waited || pig.kept && rules.numbers.count(Number::VintagePercent) > 100;
        if !pig.kept && pig.timer.advance() {
            end_state(rules, herd, index, events);
        }
        let pig = &mut herd[index];
        let fled = pig.state == PigState::Leaving && pig.at.y < -2 * pig.radius();
        let escaped = pig.at.y > SIZE.y + pig.radius() && pig.state != PigState::Primed;
        let streamed_off = pig.state == PigState::Ripe
            && !pig.is_rushing()
            && !is_near_field(pig.at)
            && pig.at.y < SIZE.y;
        pig.gone |= fled || escaped || streamed_off;
        let home = Point::new(pig.at.x, RETURN_DEPTH);
        if escaped
            && hiding
            && herd.len() < RETURN_ROOM
            && let Some(pig) = herd.spawn(rules.book, rules.book.course.armed, home, events)
        {
            pig.angry = true;
        }
    }
}

fn end_state(rules: Rules, herd: &mut Herd, index: usize, events: &mut Events) {
    let pig = &mut herd[index];
    match pig.state {
        PigState::Arriving if pig.hits > 0 => air::ripen(rules, herd, index, events),
        PigState::Ripe => {
            pig.deflate();
            pig.angry = !pig.asleep;
            events.emit(Event::Recovered { pig: pig.who() });
        }
        PigState::Primed => {}
        PigState::Beaten => pig.gone = true,
        _ => pig.enter(PigState::Flying, 0),
    }
}
