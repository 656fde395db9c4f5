//! A sky's own event, between two peaks.

use super::formations::{self, Placing};
use super::rules::Rules;
use crate::ascent::event::Events;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Course, Herd};

pub fn run(rules: Rules, course: &Course, herd: &mut Herd, events: &mut Events) {
    let interlude = rules.book[course.sky].interlude.as_ref();
    let Some(interlude) = interlude.filter(|_| course.stage == Stage::Interlude) else { return };
    for formation in interlude.formations.iter().filter(|_| course.just_entered().is_some()) {
        formations::drop(rules.book, formation, Placing::default(), || false, herd, events);
    }
    herd.keep_ripe();
}
