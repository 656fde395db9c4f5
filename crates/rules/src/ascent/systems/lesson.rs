//! The teaching first minute: pigs that hover, and one hint at a time. A step ends when its goal
//! is met or its time is up, so the lesson never holds a player back.

use super::air;
use super::formations::{self, Placing};
use super::rules::Rules;
use crate::ascent::book::Goal;
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::stage::Stage;
use crate::ascent::state::{Course, Herd, Hint, Pig, PigState};

pub fn run(rules: Rules, course: &mut Course, herd: &mut Herd, events: &mut Events) {
    if course.stage != Stage::Lesson {
        return;
    }
    herd.keep_ripe();
    let Course { hint, schedule, .. } = course;
    schedule.waited += 1;
    if let Some(now) = hint {
        let step = &rules.book.lesson[usize::from(now.step)];
        let wanted = |pig: &&Pig| {
            pig.state != PigState::Leaving && (step.goal == Goal::Burst || pig.ripe_since.is_none())
        };
        let subject = herd.iter().filter(wanted).min_by_key(|pig| !pig.armed);
        if let Some(pig) = subject.filter(|_| schedule.waited < ms(step.limit.into())) {
            now.subject = pig.id;
            return;
        }
    }
    let step = schedule.formation;
    (schedule.formation, schedule.waited, *hint) = (step.saturating_add(1), 0, None);
    let Some(next) = rules.book.lesson.get(usize::from(step)) else { return };
    if let Some(formation) = &next.formation {
        herd.dismiss(|_| true);
        formations::drop(rules.book, formation, Placing::default(), || false, herd, events);
    } else {
        for index in 0..herd.len() {
            air::swell(rules, herd, index, u16::MAX.into(), events);
        }
    }
    if let Some(pig) = herd.iter().find(|pig| pig.state != PigState::Leaving) {
        *hint = Some(Hint { step, subject: pig.id });
        events.emit(Event::Hint { step });
    }
}
