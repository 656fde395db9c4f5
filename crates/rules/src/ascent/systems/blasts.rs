//! How a burst sets off other pigs: by its blast, and from afar.

use super::air;
use super::rules::Rules;
use crate::Point;
use crate::ascent::book::{Number, Twist};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, within};
use crate::ascent::state::{Boss, Cascade, Herd, LINE_REACH, Pig, PigState, Reach};

/// Air that a blast puts into a firm boss.
const BOSS_AIR: u32 = 8;

#[derive(Clone, Copy)]
pub struct Blast {
    pub cascade: u32,
    pub at: Point,
    pub reach: i32,
}

pub fn spread(
    rules: Rules,
    boss: Option<Boss>,
    blast: Blast,
    herd: &mut Herd,
    events: &mut Events,
) {
    let thaws = |twist: &Twist| matches!(twist, Twist::Thaws(_));
    let is_frozen = boss.is_some_and(|boss| boss.rules(rules.book).twists.iter().any(thaws));
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        if !pig.is_solid() || !pig.is_in_blast(blast.at, blast.reach) {
            continue;
        }
        let hits = match pig.boss {
            true if !is_frozen => BOSS_AIR,
            false if pig.takes_air() => rules.numbers.count(Number::BlastAir),
            _ => 0,
        };
        if pig.is_open() {
            pig.prime(blast.cascade, rules.numbers.ticks(Number::Fuse));
        } else if hits > 0 {
            air::swell(rules, herd, index, hits, events);
        }
    }
}

/// Along a rope, a relay's row, the ribbon, the lines of a dive, and at last across a gap.
pub fn carry(
    rules: Rules,
    from: &Pig,
    cascade: &mut Cascade,
    herd: &mut Herd,
    events: &mut Events,
) {
    let (numbers, at) = (rules.numbers, from.at);
    let (reach, fuse) = (Reach::of(numbers), numbers.ticks(Number::Fuse));
    let [row, column] =
        [Number::DiveRow, Number::DiveColumn].map(|line| cascade.size <= numbers.count(line));
    if row || from.relays {
        events.emit(Event::Relayed { from: Point::new(0, at.y), to: Point::new(SIZE.x, at.y) });
    }
    if column {
        events.emit(Event::Relayed { from: Point::new(at.x, 0), to: Point::new(at.x, SIZE.y) });
    }
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        let gap = pig.at - at;
        let in_line = row && gap.y.abs() < LINE_REACH || column && gap.x.abs() < LINE_REACH;
        if !pig.is_solid() {
            continue;
        }
        if from.rope == Some(pig.id) || pig.is_open() && (in_line || reach.carries(from, pig)) {
            pig.prime(cascade.id, fuse);
            if !in_line && !from.relays {
                events.emit(Event::Relayed { from: at, to: pig.at });
            }
        } else if in_line && pig.takes_air() {
            air::ripen(rules, herd, index, events);
        }
    }
    let burns =
        |pig: &Pig| pig.state == PigState::Primed && !pig.gone && pig.cascade == Some(cascade.id);
    if cascade.sparks < numbers.count(Number::Sparks) && !herd.iter().any(burns) {
        let in_reach = |pig: &&mut Pig| {
            pig.state == PigState::Ripe && within(pig.at, at, numbers.length(Number::SparkReach))
        };
        if let Some(pig) = herd.iter_mut().filter(in_reach).min_by_key(|pig| (pig.at - at).length())
        {
            cascade.sparks += 1;
            pig.prime(cascade.id, fuse);
            events.emit(Event::Relayed { from: at, to: pig.at });
        }
    }
}
