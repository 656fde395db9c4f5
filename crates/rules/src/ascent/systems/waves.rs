//! The formations of a peak, one after another, and its finale.
//!
//! Which come, where, and in what order follows from the seed alone. Play changes only how soon.

use super::formations::{self, Placing};
use super::meetings;
use super::rules::Rules;
use crate::Dice;
use crate::ascent::book::{Number, SkyRules};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Course, Herd, PigState, Schedule};

/// Formations come no closer together than this, so that each is seen to arrive.
const LEAST_GAP: u32 = ms(1000);
/// Streams of the seed below this one are not the peaks'.
const FIRST_STREAM: u32 = 16;

pub fn run(rules: Rules, course: &mut Course, herd: &mut Herd, events: &mut Events) {
    let (book, sky, peak) = (rules.book, &rules.book[course.sky], course.peak as usize);
    let deck = |course: &Course| {
        Dice::new(rules.setup.seed, FIRST_STREAM.saturating_add(course.peaks_passed(book)))
    };
    if course.just_entered() == Some(Stage::Finale) {
        let finale = &sky.peaks[peak].finale;
        formations::drop(
            book,
            finale,
            Placing::rolled(finale, &mut deck(course)),
            || false,
            herd,
            events,
        );
        events.emit(Event::Formation { piece: None });
    }
    if course.stage != Stage::Waves {
        course.meeting = None;
        return;
    }
    if course.begins_part() {
        course.schedule = shuffled(sky.pieces(peak).count(), deck(course));
    }
    course.climb.advance();
    course.schedule.waited += 1;
    if course.just_entered().is_none() && course.schedule.waited < gap(rules, course, herd) {
        return;
    }
    course.schedule.waited = 0;
    let meeting = meetings::next(book, course);
    course.meeting = meeting.map(|(kind, _)| kind);
    if let Some((_, formation)) = meeting {
        herd.dismiss(|pig| pig.state != PigState::Ripe);
        formations::drop(book, formation, Placing::default(), || false, herd, events);
        events.emit(Event::Formation { piece: None });
        return;
    }
    let armed =
        if course.peaks_passed(book) == 0 { 0 } else { rules.numbers.count(Number::ExtraArmed) };
    let Schedule { order, formation: next, deck, .. } = &mut course.schedule;
    let piece = order[usize::from(*next)];
    *next = (*next + 1) % sky.pieces(peak).count() as u8;
    if let Some(formation) = sky.pieces(peak).nth(piece.into()) {
        let placing = Placing::rolled(formation, deck);
        formations::drop(book, formation, placing, || deck.below(100) < armed, herd, events);
        events.emit(Event::Formation { piece: Some(piece) });
    }
}

/// From the last formation to the next. It is short when the sky has thinned.
fn gap(rules: Rules, course: &Course, herd: &Herd) -> u32 {
    let left = herd.iter().filter(|pig| !matches!(pig.state, PigState::Primed | PigState::Leaving));
    let (left, numbers) = (left.count(), rules.numbers);
    if course.meeting.is_some() && left > 0 {
        numbers.ticks(Number::MeetingTime)
    } else if left <= rules.book[course.sky].refill_at.into() {
        LEAST_GAP
    } else {
        let ends = [Number::FirstGap, Number::LastGap].map(|end| numbers.ticks(end) as i32);
        numbers.share(Number::GapPercent, course.ramp(rules.book, ends) as u32)
    }
}

fn shuffled(pieces: usize, mut deck: Dice) -> Schedule {
    let mut order = [0; SkyRules::MOST_PIECES];
    for piece in 0..pieces {
        let place = deck.below(piece as u32 + 1) as usize;
        order[piece] = order[place];
        order[place] = piece as u8;
    }
    Schedule { order, deck, ..Schedule::default() }
}
