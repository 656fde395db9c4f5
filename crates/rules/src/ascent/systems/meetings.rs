//! A run's first sight of each kind of pig: alone, and with the birds in a bubble.
//!
//! Which kinds are new follows from the route, so play cannot change it.

use crate::ascent::book::{Formation, Kind, Rulebook};
use crate::ascent::measure::ms;
use crate::ascent::state::{Course, Player};

/// The bubble outlasts the meeting by this much, and is seen to shrink.
const LINGER: u32 = ms(1000);

/// The next kind that this peak has and no earlier one had.
pub(super) fn next<'a>(book: &'a Rulebook, course: &mut Course) -> Option<(Kind, &'a Formation)> {
    let kinds = book.pigs.ids().skip(course.schedule.kinds_met.into());
    let mut new = kinds.filter_map(|kind| {
        let (letter, meeting) = (book[kind].letter?, book[kind].meeting.as_ref()?);
        let mut below = course.route.iter().take(course.leg as usize).map(|&sky| &book[sky]);
        let has = |peak| book[course.sky].peak_has(peak, letter);
        let is_new = has(course.peak as usize)
            && !(0..course.peak as usize).any(has)
            && !below.any(|sky| (0..sky.peaks.len()).any(|peak| sky.peak_has(peak, letter)));
        is_new.then_some((kind, meeting))
    });
    let found = new.next();
    course.schedule.kinds_met = found.map_or(u16::MAX, |(kind, _)| kind.index() as u16 + 1);
    found
}

pub fn shield(course: &Course, players: &mut [Player]) {
    for player in players.iter_mut().filter(|_| course.meeting.is_some()) {
        player.safe = player.safe.max(LINGER);
    }
}
