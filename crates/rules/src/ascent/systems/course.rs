//! The course of a run: each peak's waves, finale and rest, then the sky's boss, and a climb.

use super::rules::Rules;
use crate::ascent::book::{Number, Rulebook};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{Timer, ms};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Boss, Cascades, Course, Herd, Outcome, Score};

const REST: u32 = ms(3000);
const LAUNCH: u32 = ms(2000);
const UPDRAFT: u32 = ms(2400);
const CLIMB: u32 = ms(6000);
const ENDING: u32 = ms(8000);

/// What the end of a stage can wait for.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub herd: &'a Herd,
    pub boss: Option<Boss>,
    pub cascades: &'a Cascades,
    pub score: &'a Score,
}

pub fn advance(
    rules: Rules,
    course: &mut Course,
    scene: Scene,
    events: &mut Events,
) -> Option<Outcome> {
    course.timer.advance();
    let begun = std::mem::replace(&mut course.begun, true);
    if let Some(stage) = if begun { next_stage(rules, course, scene) } else { Some(course.stage) } {
        match course.stage {
            Stage::Rest | Stage::Interlude if stage == Stage::Waves => {
                course.go_to(course.leg, course.peak + 1)
            }
            Stage::Climb => course.go_to(course.leg.saturating_add(1), 0),
            _ => {}
        }
        (course.stage, course.timer) = (stage, Timer::new(length_of(rules, course, stage)));
        events.emit(Event::Stage { stage });
    }
    course.climb.length = rules.numbers.ticks(Number::PeakTime);
    course.height = course.height.max(height(rules.book, course, scene.boss));
    (course.stage == Stage::Ending && course.timer.left() == 0).then_some(Outcome::Won)
}

fn next_stage(rules: Rules, course: &Course, scene: Scene) -> Option<Stage> {
    let (book, timed_out) = (rules.book, course.timer.left() == 0);
    let last_sky = !rules.setup.endless && course.leg as usize + 1 >= book.course.route.len();
    let taught = usize::from(course.schedule.formation) > book.lesson.len();
    Some(match course.stage {
        // Every cascade is seen to its end.
        _ if !scene.cascades.list.is_empty() => return None,
        Stage::Lesson if taught => Stage::Launch,
        Stage::Waves if course.climb.left() == 0 => Stage::Finale,
        Stage::Waves if scene.score.updraft >= rules.numbers.count(Number::UpdraftNeeds).max(1) => {
            Stage::Updraft
        }
        Stage::Finale if timed_out || scene.herd.is_empty() => Stage::Rest,
        Stage::Boss if scene.boss.is_none() && last_sky => Stage::Ending,
        Stage::Boss if scene.boss.is_none() => Stage::Climb,
        Stage::Rest if timed_out && course.is_last_peak(book) => Stage::Boss,
        Stage::Rest if timed_out && book[course.sky].interlude.is_some() => Stage::Interlude,
        Stage::Interlude if timed_out || scene.herd.is_empty() => Stage::Waves,
        Stage::Launch | Stage::Updraft | Stage::Rest | Stage::Climb if timed_out => Stage::Waves,
        _ => return None,
    })
}

fn length_of(rules: Rules, course: &Course, stage: Stage) -> u32 {
    match stage {
        Stage::Launch => LAUNCH,
        Stage::Updraft => UPDRAFT,
        Stage::Finale => rules.numbers.ticks(Number::FinaleTime),
        Stage::Rest => REST,
        Stage::Interlude => {
            rules.book[course.sky].interlude.as_ref().map_or(0, |it| ms(it.time.into()))
        }
        Stage::Climb => CLIMB,
        Stage::Ending => ENDING,
        Stage::Lesson | Stage::Waves | Stage::Boss => 0,
    }
}

/// A sky's height is gained in equal shares: each of its peaks, its boss, and its climb.
fn height(book: &Rulebook, course: &Course, boss: Option<Boss>) -> u32 {
    const WHOLE: u32 = 1000;
    let (sky, peaks) = (&book[course.sky], book[course.sky].peaks.len() as u32);
    let gained = match course.stage {
        Stage::Lesson | Stage::Launch => 0,
        Stage::Waves | Stage::Updraft | Stage::Finale | Stage::Rest | Stage::Interlude => {
            course.peak * WHOLE + course.progress()
        }
        Stage::Boss => peaks * WHOLE + boss.map_or(0, |boss| WHOLE - boss.health(book)),
        Stage::Climb | Stage::Ending => (peaks + 1) * WHOLE + course.timer.permille(),
    };
    let climbed = u64::from(sky.metres) * u64::from(gained) / u64::from((peaks + 2) * WHOLE);
    course.foot(book).saturating_add(climbed as u32)
}
