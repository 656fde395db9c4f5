//! The choice of the next sky, as a climb begins.

use crate::ascent::book::Rulebook;
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::setup::{Command, Setup};
use crate::ascent::stage::Stage;
use crate::ascent::state::Course;

/// After the boss's bonus has been seen, and before the next sky comes into view.
const DELAY: u32 = ms(800);

pub fn offer(book: &Rulebook, setup: &Setup, course: &mut Course, events: &mut Events) {
    let next = course.leg.saturating_add(1);
    if course.stage != Stage::Climb || course.timer.elapsed != DELAY {
        return;
    }
    if let Some(&settled) = setup.skies.get(next as usize) {
        let height = next as usize % course.route.len();
        course.route[height] = settled;
    } else if book.skies_at(next).len() > 1 {
        course.at_fork = true;
        events.emit(Event::Offered);
    }
}

/// The first player to choose chooses for all.
pub fn choose(book: &Rulebook, commands: &[Command], course: &mut Course, events: &mut Events) {
    let next = course.leg.saturating_add(1);
    let chosen =
        commands.iter().find_map(|command| book.skies_at(next).get(usize::from(command.choose?)));
    if let Some(&sky) = chosen.filter(|_| course.at_fork) {
        let height = next as usize % course.route.len();
        (course.route[height], course.at_fork) = (sky, false);
        events.emit(Event::ChoseSky);
    }
}
