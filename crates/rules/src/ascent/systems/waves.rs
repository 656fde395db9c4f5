//! The formations of a peak, one after another, and its finale.
//!
//! Which come, and in what order, follows from the seed alone. Play changes only how soon.

use super::rules::Rules;
use crate::Dice;
use crate::ascent::book::{Formation, Number, Peak, Pose, Rulebook};
use crate::ascent::event::Events;
use crate::ascent::measure::{SIZE, ms};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Course, Herd, PigState, Schedule};

/// Formations come no closer together than this, so that each is seen to arrive.
const LEAST_GAP: u32 = ms(1000);
/// Streams of the seed below this one are not the peaks'.
const FIRST_STREAM: u32 = 16;

pub fn run(rules: Rules, course: &mut Course, herd: &mut Herd, events: &mut Events) {
    let (book, sky) = (rules.book, &rules.book[course.sky]);
    let peak = &sky.peaks[course.peak as usize];
    let stream = FIRST_STREAM.saturating_add(course.peaks_passed(book));
    if course.just_entered() == Some(Stage::Finale) {
        let mirrored = Dice::new(rules.setup.seed, stream).below(2) == 1;
        drop(book, &peak.finale, mirrored, || false, herd, events);
    }
    if course.stage != Stage::Waves {
        return;
    }
    if course.begins_part() {
        course.schedule = shuffled(peak, Dice::new(rules.setup.seed, stream));
    }
    course.climb.advance();
    let ends = [Number::FirstGap, Number::LastGap].map(|end| rules.numbers.ticks(end) as i32);
    let gap = rules.numbers.share(Number::GapPercent, course.ramp(book, ends) as u32);
    let armed =
        if course.peaks_passed(book) == 0 { 0 } else { rules.numbers.count(Number::ExtraArmed) };
    let left = herd.iter().filter(|pig| !matches!(pig.state, PigState::Primed | PigState::Leaving));
    let thin = left.count() <= sky.refill_at.into();

    let (first, schedule) = (course.timer.elapsed == 0, &mut course.schedule);
    schedule.waited += 1;
    if !first && schedule.waited < if thin { LEAST_GAP } else { gap } {
        return;
    }
    let formations =
        &peak.waves[usize::from(schedule.order[usize::from(schedule.wave)])].formations;
    let Schedule { deck, formation, mirrored, .. } = schedule;
    drop(
        book,
        &formations[usize::from(*formation)],
        *mirrored,
        || deck.below(100) < armed,
        herd,
        events,
    );
    (schedule.waited, schedule.formation) = (0, schedule.formation + 1);
    if usize::from(schedule.formation) == formations.len() {
        (schedule.wave, schedule.formation) = ((schedule.wave + 1) % peak.waves.len() as u8, 0);
        schedule.mirrored = schedule.deck.below(2) == 1;
    }
}

/// `arms` tells whether the next common pig comes armed.
pub fn drop(
    book: &Rulebook,
    formation: &Formation,
    mirrored: bool,
    mut arms: impl FnMut() -> bool,
    herd: &mut Herd,
    events: &mut Events,
) {
    for (letter, mut home) in formation.letters() {
        let Some((kind, pose)) = book.pig_for(letter) else { continue };
        if mirrored {
            home.x = SIZE.x - home.x;
        }
        let kind = if kind == book.course.common && arms() { book.course.armed } else { kind };
        if let Some(pig) = herd.spawn(book, kind, home, events) {
            pig.path = formation.1;
            (pig.slide, pig.angle) = if mirrored { (-1, 180) } else { (1, 0) };
            pig.asleep = pose == Pose::Asleep;
            pig.hits = if pose == Pose::Ripe { pig.hits_to_ripen() } else { 0 };
        }
    }
}

/// The first wave stays first, since it introduces a kind of pig.
fn shuffled(peak: &Peak, mut deck: Dice) -> Schedule {
    let mut order = [0; Peak::MOST_WAVES];
    for wave in 1..peak.waves.len() {
        let place = 1 + deck.below(wave as u32) as usize;
        order[wave] = order[place];
        order[place] = wave as u8;
    }
    Schedule { order, mirrored: deck.below(2) == 1, deck, ..Schedule::default() }
}
