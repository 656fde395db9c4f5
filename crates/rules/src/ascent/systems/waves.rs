//! The formations of a peak, one after another.

use super::borrows::Rules;
use crate::ascent::book::{Formation, Number, Peak, Pose, Rulebook};
use crate::ascent::event::Events;
use crate::ascent::measure::{SIZE, ms};
use crate::ascent::state::{Course, Herd, Schedule};

/// After a peak's last formation, what is left of it flees.
const PEAK_LIMIT: u32 = ms(8000);
/// The longest wait in an empty sky, so that a quick player can keep a chain alive.
const HURRY: u32 = ms(700);
/// A peak plays only some of its waves, so that runs differ.
const WAVES_PLAYED: u8 = 3;

pub fn shuffle(book: &Rulebook, course: &mut Course) {
    let waves = book[course.sky].peaks[course.peak as usize].waves.len() as u8;
    let mut order = [0; Peak::MOST_WAVES];
    for wave in 1..waves {
        let place = 1 + course.deck.below(wave.into()) as usize;
        order[usize::from(wave)] = order[place];
        order[place] = wave;
    }
    let (waves, mirrored) = (waves.min(WAVES_PLAYED), course.deck.below(2) == 1);
    course.schedule = Schedule { order, waves, wave: 0, formation: 0, mirrored, wait: 1 };
}

/// Tells whether the peak is over.
pub fn run(rules: Rules, course: &mut Course, herd: &mut Herd, events: &mut Events) -> bool {
    let gap = course.ramp(
        rules.book,
        [Number::FirstGap, Number::LastGap].map(|end| -(rules.numbers.ticks(end) as i32)),
    );
    let schedule = &mut course.schedule;
    if herd.is_empty() {
        schedule.wait = schedule.wait.min(HURRY);
    }
    schedule.wait -= 1;
    if schedule.wait > 0 || schedule.wave == schedule.waves {
        return schedule.wait == 0;
    }
    let peak = &rules.book[course.sky].peaks[course.peak as usize];
    let formations =
        &peak.waves[usize::from(schedule.order[usize::from(schedule.wave)])].formations;
    let armed = rules.numbers.count(Number::ExtraArmed);
    drop(
        rules.book,
        &formations[usize::from(schedule.formation)],
        schedule.mirrored,
        Some(armed),
        herd,
        events,
    );
    schedule.wait = rules.numbers.share(Number::GapPercent, -gap as u32).max(1);
    schedule.formation += 1;
    if usize::from(schedule.formation) == formations.len() {
        (schedule.wave, schedule.formation) = (schedule.wave + 1, 0);
        schedule.mirrored = course.deck.below(2) == 1;
        if schedule.wave == schedule.waves {
            schedule.wait = PEAK_LIMIT;
        }
    }
    false
}

/// `armed` is the percentage of its common pigs that come armed.
pub fn drop(
    book: &Rulebook,
    formation: &Formation,
    mirrored: bool,
    armed: Option<u32>,
    herd: &mut Herd,
    events: &mut Events,
) {
    for (letter, mut home) in formation.letters() {
        let Some((kind, pose)) = book.pig_for(letter) else { continue };
        if mirrored {
            home.x = SIZE.x - home.x;
        }
        let arms =
            kind == book.course.common && armed.is_some_and(|armed| herd.dice.below(100) < armed);
        if let Some(pig) =
            herd.spawn(book, if arms { book.course.armed } else { kind }, home, events)
        {
            pig.path = formation.1;
            (pig.slide, pig.angle) = if mirrored { (-1, 180) } else { (1, 0) };
            pig.asleep = pose == Pose::Asleep;
            pig.hits = if pose == Pose::Ripe { pig.hits_to_ripen() } else { 0 };
        }
    }
}
