//! A run of Ascent, and its way of steering by dragging.

use super::Assists;
use crate::app::controls::Intent;
use crate::app::save::{Figures, Progress};
use crate::view::{Layout, fixed, units};
use rules::Steer;
use rules::ascent::{Command, Event, FIELD, Setup, Sky, Stage, Start, Waves, World};
use stage::Vec2;

/// Where practice can begin, in the order that a run meets them.
pub const PLACES: [Start; 6] = [
    Start { sky: Sky::Farm, boss: false },
    Start { sky: Sky::Farm, boss: true },
    Start { sky: Sky::Storm, boss: false },
    Start { sky: Sky::Storm, boss: true },
    Start { sky: Sky::Orbit, boss: false },
    Start { sky: Sky::Orbit, boss: true },
];

pub struct AscentRun {
    pub world: World,
    /// The on-screen button was pressed since the last tick.
    pub dive_pressed: bool,
    /// The point that a drag has carried, in field units. It starts on the bird.
    anchor: Option<Vec2>,
    slowest: u8,
}

impl AscentRun {
    pub fn new(setup: Setup, waves: Waves) -> Self {
        Self { world: World::new(setup, waves), dive_pressed: false, anchor: None, slowest: 100 }
    }

    /// Returns whether the page has something new to say.
    pub fn tick(&mut self, intent: Intent, assists: Assists, layout: &Layout) -> bool {
        let hint = self.world.hint.map(|hint| hint.kind);
        let steer = self.steer(intent, assists.drag, layout);
        let dive = std::mem::take(&mut self.dive_pressed) || intent.dive;
        self.slowest = self.slowest.min(assists.speed);
        self.world.setup.auto_dive = assists.auto_dive;
        self.world.tick(Command { steer, dive });
        // Otherwise a still finger would pull the bird back out of every dive and bounce.
        if let Some(anchor) = &mut self.anchor {
            *anchor += units(self.world.carried);
        }
        hint != self.world.hint.map(|hint| hint.kind) || self.world.events.iter().any(is_news)
    }

    pub fn figures(&self) -> Figures {
        let world = &self.world;
        Figures {
            score: world.score,
            ticks: world.tick,
            kills: world.kills,
            seed: world.setup.seed,
            day: 0,
            speed: self.slowest.into(),
            difficulty: world.setup.difficulty as u32,
            chain: world.chain.longest,
            height: world.height,
        }
    }

    pub fn progress(&self) -> Progress {
        let reached = self.world.reached();
        Progress {
            reached: PLACES.iter().filter(|&&place| place <= reached).count() as u32,
            taught: (self.world.setup.lesson && self.world.stage != Stage::Lesson).into(),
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
                let goal = anchor.unwrap_or(units(self.world.bird.at)) + aim.moved / layout.scale;
                Steer::toward(fixed(
                    *self.anchor.insert(goal.clamp(Vec2::ZERO, units(FIELD.size()))),
                ))
            }
        }
    }
}

fn is_news(event: &Event) -> bool {
    match event {
        Event::Burst { pig, .. } => pig.kind.is_boss(),
        Event::Hurt
        | Event::Mended
        | Event::Offered
        | Event::Stage { .. }
        | Event::BossPhase { .. } => true,
        _ => false,
    }
}
