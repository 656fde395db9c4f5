//! Air going into pigs, and out of them.

use super::rules::Rules;
use super::tells;
use crate::Point;
use crate::ascent::book::{Guard, Number, Trait};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, within};
use crate::ascent::state::{Herd, Pig, PigState};

/// Adds air to a firm pig, and tells whether that ripened it.
pub fn swell(rules: Rules, herd: &mut Herd, index: usize, hits: u32, events: &mut Events) -> bool {
    let pig = &mut herd[index];
    if pig.state != PigState::Flying || pig.guard == Guard::Shell {
        return false;
    }
    pig.hits += hits;
    let ripe = pig.hits >= pig.hits_to_ripen();
    events.emit(Event::Swelled { pig: pig.who() });
    if ripe {
        ripen(rules, herd, index, events);
    }
    ripe
}

pub fn ripen(rules: Rules, herd: &mut Herd, index: usize, events: &mut Events) {
    let pig = &mut herd[index];
    let time = if pig.boss { Number::BossRipeTime } else { Number::RipeTime };
    pig.enter(PigState::Ripe, rules.numbers.ticks(time));
    (pig.hits, pig.ripe_since) = (pig.hits_to_ripen(), Some(rules.tick));
    let pig = pig.who();
    events.emit(Event::Ripened { pig });
    for found in &rules.book[pig.kind].traits {
        if let Trait::WhenRipe(attack) = *found {
            tells::begin(rules, herd, index, attack, Point::new(pig.at.x, SIZE.y), events);
        }
    }
}

/// Ripens the firm pigs within `reach` of a point, bosses aside.
pub fn ripen_near(rules: Rules, herd: &mut Herd, at: Point, reach: i32, events: &mut Events) {
    for index in 0..herd.len() {
        let pig = &herd[index];
        if pig.takes_air() && within(pig.at, at, reach) {
            ripen(rules, herd, index, events);
        }
    }
}

pub fn vent(herd: &mut Herd, at: Point, reach: i32, events: &mut Events) {
    for pig in
        herd.iter_mut().filter(|pig| pig.is_solid() && pig.hits > 0 && within(pig.at, at, reach))
    {
        pig.deflate();
        events.emit(Event::Deflated { pig: pig.who() });
    }
}

/// The nearest small firm pig within `reach` of the skin of the pig at `index`.
pub fn firm_neighbour(pigs: &[Pig], index: usize, reach: i32) -> Option<usize> {
    let (at, reach) = (pigs[index].at, reach + pigs[index].girth());
    let firm = |&other: &usize| pigs[other].takes_air() && within(pigs[other].at, at, reach);
    (0..pigs.len()).filter(firm).min_by_key(|&other| (pigs[other].at - at).length())
}
