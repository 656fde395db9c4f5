//! A pig's life: it arrives, sinks, ripens, and recovers if it is left alone.

use super::borrows::{Arena, Rules};
use super::{air, bursts, motion};
use crate::ascent::book::Number;
use crate::ascent::event::Event;
use crate::ascent::measure::{SIZE, Timer, ms};
use crate::ascent::stage::Stage;
use crate::ascent::state::{PigState, Player};
use crate::{Point, UNIT};

/// After this long without a point, pigs that escape come back armed.
const PATIENCE: u32 = ms(8000);
const RETURN_DEPTH: i32 = 140 * UNIT;

pub fn run(rules: Rules, stage: Stage, sink: i32, players: &[Player], arena: &mut Arena) {
    let vintage = rules.numbers.ticks(Number::VintageAfter);
    for index in 0..arena.herd.len() {
        motion::move_pig(rules, sink, players, arena.herd, index);
        let pig = &mut arena.herd[index];
        pig.vintage |= vintage > 0 && pig.state == PigState::Ripe && pig.timer.elapsed >= vintage;
        if pig.timer.advance() {
            end_state(rules, stage, index, arena);
        }
        check_escape(rules, stage, index, arena);
    }
}

fn end_state(rules: Rules, stage: Stage, index: usize, arena: &mut Arena) {
    let pig = &mut arena.herd[index];
    match pig.state {
        PigState::Arriving if pig.hits > 0 => {
            air::ripen(rules, arena.herd, index, arena.events);
            if stage == Stage::Lesson {
                arena.herd[index].timer = Timer::default();
            }
        }
        PigState::Ripe => {
            pig.deflate();
            pig.angry = !pig.asleep;
            arena.events.emit(Event::Recovered { pig: pig.who() });
        }
        PigState::Primed => bursts::burst(rules, stage, index, false, arena),
        PigState::Beaten => pig.gone = true,
        _ => pig.enter(PigState::Flying, 0),
    }
}

fn check_escape(rules: Rules, stage: Stage, index: usize, arena: &mut Arena) {
    let pig = &mut arena.herd[index];
    let fled = pig.state == PigState::Leaving && pig.at.y < -2 * pig.radius();
    let escaped = pig.at.y > SIZE.y + pig.radius();
    pig.gone |= fled || escaped;
    if escaped && stage == Stage::Waves && rules.tick - arena.score.last_scored > PATIENCE {
        let home = Point::new(pig.at.x, RETURN_DEPTH);
        if let Some(pig) = arena.herd.spawn(rules.book, rules.book.course.armed, home, arena.events)
        {
            pig.angry = true;
        }
    }
}
