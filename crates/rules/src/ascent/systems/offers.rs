//! The choice of an upgrade, during a rest.

use crate::ascent::book::Rulebook;
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::setup::Command;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Build, Course, Player};

/// The choice waits for the last cascade to be seen.
const DELAY: u32 = ms(1200);

pub fn offer(book: &Rulebook, course: &mut Course, build: &mut Build, events: &mut Events) {
    if course.stage != Stage::Rest || course.timer.elapsed + 1 != DELAY || course.is_last_peak(book)
    {
        return;
    }
    for _ in 0..Build::MOST_OFFERS {
        let drawn =
            Build::draw(book, &mut course.deck, |id| build.has(id) || build.offers.contains(&id));
        build.offers.extend(drawn);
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
