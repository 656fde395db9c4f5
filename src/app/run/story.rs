//! What a run of Ascent must remember for its challenge link, and the rules do not.

use rules::ascent::{SkyId, State};
use rules::challenge::{Challenge, MARK_TICKS};
use std::rc::Rc;

/// Two hours of marks, or more skies than anyone can fly. A save's list holds no more.
const MOST: usize = 240;

#[derive(Clone)]
pub enum Occasion {
    Own,
    Practice,
    /// The climb of this day.
    Daily(u32),
    Challenge(Rc<Challenge>),
}

pub struct Story {
    pub occasion: Occasion,
    pub began_with_lesson: bool,
    /// The score at each half minute.
    pub pace: Vec<u32>,
    /// From the ground up to the present one.
    pub skies: Vec<SkyId>,
}

impl Story {
    pub fn new(occasion: Occasion, state: &State) -> Self {
        let mut story = Self {
            occasion,
            began_with_lesson: state.setup.lesson,
            pace: Vec::with_capacity(MOST),
            skies: Vec::with_capacity(MOST),
        };
        story.note_skies(state);
        story
    }

    /// Call it after each tick.
    pub fn follow(&mut self, state: &State) {
        self.note_skies(state);
        let marks = MOST.min((state.tick / MARK_TICKS) as usize);
        if state.tick.is_multiple_of(MARK_TICKS) && self.pace.len() < marks {
            self.pace.resize(marks, state.score.points);
        }
    }

    /// Of the daily climb that it flies, for itself or for a challenge; or 0.
    pub fn day(&self) -> u32 {
        match &self.occasion {
            Occasion::Daily(day) => *day,
            Occasion::Challenge(rival) => rival.day,
            Occasion::Own | Occasion::Practice => 0,
        }
    }

    pub fn rival(&self) -> Option<&Rc<Challenge>> {
        if let Occasion::Challenge(rival) = &self.occasion { Some(rival) } else { None }
    }

    /// It can do missions and fill the almanac.
    pub fn earns(&self) -> bool {
        matches!(self.occasion, Occasion::Own | Occasion::Daily(_))
    }

    fn note_skies(&mut self, state: &State) {
        for leg in self.skies.len()..MOST.min(state.course.leg as usize + 1) {
            let settled = state.setup.skies.get(leg).copied();
            self.skies.push(settled.unwrap_or(state.course.sky_at(leg as u32)));
        }
    }
}
