//! The choice of an upgrade, during a rest.

use crate::ascent::book::Rulebook;
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::setup::Command;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Build, Course, Player};

/// The choice waits for the peak's bonus to be seen.
const DELAY: u32 = ms(1200);

pub fn offer(book: &Rulebook, seed: u32, course: &Course, build: &mut Build, events: &mut Events) {
    if course.stage != Stage::Rest || course.timer.elapsed != DELAY || course.is_last_peak(book) {
        return;
    }
    for _ in 0..Build::MOST_OFFERS {
        let next = build.next_offer(book, seed, course.choices_passed(book));
        build.offers.extend(next);
    }
    if !build.offers.is_empty() {
        events.emit(Event::Offered);
    }
}

/// The first player to choose chooses for all.
pub fn choose(
    book: &Rulebook,
    commands: &[Command],
    build: &mut Build,
    players: &mut [Player],
    events: &mut Events,
) {
    let chosen = commands.iter().find_map(|command| build.offers.get(usize::from(command.choose?)));
    if let Some(&upgrade) = chosen {
        build.offers.clear();
        build.take(book, upgrade, players);
        events.emit(Event::Chose { upgrade });
    }
}
