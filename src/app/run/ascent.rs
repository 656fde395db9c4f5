//! A run of Ascent, and its way of steering by dragging.

use super::Assists;
use crate::app::controls::Intent;
use crate::app::save::{Figures, Progress};
use crate::view::{Layout, fixed, units};
use rules::Steer;
use rules::ascent::{Command, Event, Events, FIELD, Rulebook, Setup, Stage, Start, State, step};
use stage::Vec2;
use std::rc::Rc;

/// Where practice can begin, in the order that a run meets them.
pub const PLACES: [Start; 6] = [
    Start { leg: 0, boss: false, peak: 0 },
    Start { leg: 0, boss: true, peak: 0 },
    Start { leg: 1, boss: false, peak: 0 },
    Start { leg: 1, boss: true, peak: 0 },
    Start { leg: 2, boss: false, peak: 0 },
    Start { leg: 2, boss: true, peak: 0 },
];

pub struct AscentRun {
    pub book: Rc<Rulebook>,
    pub world: State,
    pub events: Events,
    /// The offer that the next tick takes.
    pub choice: Option<u8>,
    /// The on-screen button was pressed since the last tick.
    pub dive_pressed: bool,
    /// The point that a drag has carried, in field units. It starts on the bird.
    anchor: Option<Vec2>,
    slowest: u8,
}

impl AscentRun {
    pub fn new(setup: Setup, book: Rc<Rulebook>) -> Self {
        Self {
            world: State::new(&book, setup),
            book,
            events: Events::default(),
            choice: None,
            dive_pressed: false,
            anchor: None,
            slowest: 100,
        }
    }

    /// Returns whether the page has something new to say.
    pub fn tick(&mut self, intent: Intent, assists: Assists, layout: &Layout) -> bool {
        let hint = self.world.course.hint.map(|hint| hint.step);
        let steer = self.steer(intent, assists.drag, layout);
        let dive = std::mem::take(&mut self.dive_pressed) || intent.dive;
        self.slowest = self.slowest.min(assists.speed);
        let dive = dive || assists.auto_dive && rules::assist::wants_dive(&self.world, 0);
        let command = Command { steer, dive, choose: self.choice.take() };
        step(&self.book, &mut self.world, &[command], &mut self.events);
        // Otherwise a still finger would pull the bird back out of every dive and bounce.
        if let Some(anchor) = &mut self.anchor {
            *anchor += units(self.world.players[0].carried);
        }
        hint != self.world.course.hint.map(|hint| hint.step) || self.events.iter().any(is_news)
    }

    pub fn figures(&self) -> Figures {
        let world = &self.world;
        Figures {
            score: world.score.points,
            ticks: world.tick,
            kills: world.score.kills,
            seed: world.setup.seed,
            day: 0,
            speed: self.slowest.into(),
            difficulty: world.setup.difficulty.index() as u32,
            chain: world.score.chain.longest,
            height: world.course.height,
        }
    }

    pub fn progress(&self) -> Progress {
        let reached = self.world.course.reached();
        Progress {
            reached: PLACES.iter().filter(|&&place| place <= reached).count() as u32,
            taught: (self.world.setup.lesson && self.world.course.stage != Stage::Lesson).into(),
        }
    }

    fn steer(&mut self, intent: Intent, drag: bool, layout: &Layout) -> Steer {
        let anchor = self.anchor.take();
        match (intent.pushed(), intent.aim) {
            (Some(push), _) => push,
            (None, None) => Steer::Still,
            (None, Some(aim)) if aim.touch && !drag => {
                Steer::toward(fixed(layout.to_field(aim.at)))
            }
            (None, Some(aim)) => {
                let goal =
                    anchor.unwrap_or(units(self.world.players[0].at)) + aim.moved / layout.scale;
                Steer::toward(fixed(
                    *self.anchor.insert(goal.clamp(Vec2::ZERO, units(FIELD.size()))),
                ))
            }
        }
    }
}

fn is_news(event: &Event) -> bool {
    match event {
        Event::Burst { pig, .. } => pig.boss,
        Event::Hurt { .. }
        | Event::Chose { .. }
        | Event::Mended
        | Event::Offered
        | Event::Stage { .. }
        | Event::BossPhase { .. } => true,
        _ => false,
    }
}
