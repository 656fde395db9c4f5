//! One pig, boss or evolution on show, for the almanac. The real rules play it, so its tell is the
//! one that a run has.

use super::book::{Kind, Path, Rulebook, UpgradeId};
use super::event::Events;
use super::measure::{Timer, ms};
use super::setup::{Command, Setup};
use super::stage::{Stage, Start};
use super::state::{Checkpoint, State};
use super::step::step;
use crate::{Point, Steer, assist};

const MIDDLE: Point = Point::from_units(240, 230);
const UNDER: Point = Point::from_units(240, 390);
const BESIDE: Point = Point::from_units(330, 410);
const OVER: Point = Point::from_units(240, 110);
/// Across, from the middle.
const COMPANY: [i32; 4] = [-150, -76, 76, 150];

/// The bird only watches for this long: more for a pig with a tell to show.
const WATCHING: [u32; 2] = [ms(1800), ms(5500)];
const SHOOTING: u32 = ms(2200);
const DIVING: u32 = ms(4000);
/// Less than it takes a boss to lose its temper.
const BOSS_SHOW: u32 = ms(18_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Or a boss.
    Pig(Kind),
    Evolution(UpgradeId),
}

pub struct Exhibit {
    pub state: State,
    pub events: Events,
    watching: u32,
}

impl Exhibit {
    pub fn new(book: &Rulebook, subject: Subject) -> Self {
        let (kind, upgrades) = match subject {
            Subject::Pig(kind) => (kind, Vec::new()),
            Subject::Evolution(id) => {
                (book.course.common, book[id].evolves.into_iter().flatten().chain([id]).collect())
            }
        };
        let own_sky = book.course.route.iter().flatten().find(|&&sky| book[sky].boss == kind);
        let skies = book.way_to(*own_sky.unwrap_or(&book.skies_at(0)[0]));
        let start = Start { leg: skies.len() as u32 - 1, boss: own_sky.is_some(), peak: 0 };
        let from = Checkpoint { start, upgrades, hearts: u32::MAX, ..Checkpoint::default() };
        let mut state = State::resume(book, Setup { skies, ..Setup::usual(book, 0) }, &from);
        let mut events = Events::default();
        if !start.boss {
            // A rest that is past its choice, and never ends.
            let course = &mut state.course;
            (course.stage, course.begun) = (Stage::Rest, true);
            course.timer = Timer { elapsed: BOSS_SHOW, length: u32::MAX };
            let company = COMPANY.into_iter().enumerate().map(|(place, across)| {
                let is_mate = place == 0 && book[kind].is_roped();
                (if is_mate { kind } else { book.course.common }, across)
            });
            for (kind, across) in [(kind, 0)].into_iter().chain(company) {
                let home = MIDDLE + Point::from_units(across, 0);
                if let Some(pig) = state.herd.spawn(book, kind, home, &mut events) {
                    pig.path = Path::Hover;
                }
            }
        }
        (state.players[0].at, state.players[0].previous) = (BESIDE, BESIDE);
        let watching = if start.boss {
            BOSS_SHOW
        } else {
            WATCHING[usize::from(!book[kind].attacks.is_empty())]
        };
        Self { state, events, watching }
    }

    /// The bird watches, swells the pig, and dives on it. Nothing can hurt it.
    pub fn tick(&mut self, book: &Rulebook) {
        let state = &mut self.state;
        let (goal, dives) = match state.tick.checked_sub(self.watching) {
            None => (BESIDE, false),
            Some(..SHOOTING) => (UNDER, false),
            Some(_) => (OVER, state.score.chain == 0 && assist::wants_dive(state, 0)),
        };
        let bird = &mut state.players[0];
        bird.safe = bird.safe.max(2);
        if goal != UNDER {
            bird.reload = 2;
        }
        let command = Command { steer: Steer::toward(goal), dive: dives, choose: None };
        step(book, state, &[command], &mut self.events);
    }

    /// It is time to begin it again.
    pub fn is_over(&self) -> bool {
        self.state.tick >= BOSS_SHOW.min(self.watching + SHOOTING + DIVING)
    }
}
