//! The course of a run: a sky's peaks of waves, rests between them, its boss, and a climb.

use super::borrows::{Arena, Rules};
use super::{boss, lesson, waves};
use crate::ascent::book::{Number, Rulebook};
use crate::ascent::event::Event;
use crate::ascent::measure::{Timer, ms};
use crate::ascent::setup::Setup;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Boss, Course, Hearts, Outcome, Player};

const REST: u32 = ms(3000);
const LAUNCH: u32 = ms(2000);
const CLIMB: u32 = ms(6000);
const ENDING: u32 = ms(8000);

pub fn advance(
    rules: Rules,
    setup: &Setup,
    course: &mut Course,
    players: &mut [Player],
    hearts: &mut Hearts,
    arena: &mut Arena,
) -> Option<Outcome> {
    if rules.tick == 1 {
        enter(rules, course.stage, course, hearts, arena);
    }
    let (book, ended) = (rules.book, course.timer.advance());
    let last_sky = !setup.endless && course.leg as usize + 1 >= book.course.route.len();
    let next = match course.stage {
        Stage::Lesson => lesson::run(rules, course, players, arena).then_some(Stage::Launch),
        Stage::Waves => waves::run(rules, course, arena.herd, arena.events).then_some(Stage::Rest),
        Stage::Boss if arena.boss.is_none() => {
            Some(if last_sky { Stage::Ending } else { Stage::Climb })
        }
        Stage::Boss | Stage::Ending => None,
        _ if !ended => None,
        Stage::Rest if course.is_last_peak(book) => Some(Stage::Boss),
        Stage::Rest => {
            course.peak += 1;
            Some(Stage::Waves)
        }
        Stage::Climb => {
            course.leg += 1;
            (course.sky, course.peak) = (book.sky_at(course.leg), 0);
            Some(Stage::Waves)
        }
        Stage::Launch => Some(Stage::Waves),
    };
    if let Some(stage) = next {
        enter(rules, stage, course, hearts, arena);
    }
    course.height = course.height.max(height(book, course, *arena.boss));
    (ended && course.stage == Stage::Ending).then_some(Outcome::Won)
}

fn enter(rules: Rules, stage: Stage, course: &mut Course, hearts: &mut Hearts, arena: &mut Arena) {
    let (ticks, mend) = match stage {
        Stage::Launch => (LAUNCH, hearts.most),
        Stage::Rest => (REST, rules.numbers.count(Number::Mend)),
        Stage::Climb => (CLIMB, hearts.most),
        Stage::Ending => (ENDING, 0),
        Stage::Lesson | Stage::Waves | Stage::Boss => (0, 0),
    };
    (course.stage, course.timer) = (stage, Timer::new(ticks));
    arena.events.emit(Event::Stage { stage });
    arena.herd.dismiss();
    arena.bullets.list.clear();
    if mend > 0 && hearts.left < hearts.most {
        hearts.left = (hearts.left + mend).min(hearts.most);
        arena.events.emit(Event::Mended);
    }
    match stage {
        Stage::Waves => {
            waves::shuffle(rules.book, course);
            arena.score.last_scored = rules.tick - u32::from(rules.tick == 1);
        }
        Stage::Boss => {
            *arena.boss =
                boss::summon(rules.book, rules.book[course.sky].boss, arena.herd, arena.events)
        }
        _ => {}
    }
}

/// A sky's height is gained in equal steps: its peaks, its boss's phases, and its climb.
fn height(book: &Rulebook, course: &Course, boss: Option<Boss>) -> u32 {
    const WHOLE: u32 = 1000;
    let (sky, schedule) = (&book[course.sky], course.schedule);
    let (peaks, phases) = (sky.peaks.len() as u32, book[sky.boss].phases.len() as u32);
    let gained = match course.stage {
        Stage::Lesson | Stage::Launch => 0,
        Stage::Waves => {
            course.peak * WHOLE
                + u32::from(schedule.wave) * WHOLE / u32::from(schedule.waves.max(1))
        }
        Stage::Rest => (course.peak + 1) * WHOLE,
        Stage::Boss => (peaks + boss.map_or(phases, |boss| boss.phase)) * WHOLE,
        Stage::Climb | Stage::Ending => (peaks + phases) * WHOLE + course.timer.permille(),
    };
    let climbed =
        u64::from(sky.metres) * u64::from(gained) / u64::from((peaks + phases + 1) * WHOLE);
    course.foot(book).saturating_add(climbed as u32)
}
