//! A run of Ascent: its way of steering by dragging, and what the page needs to know of it.

use super::assists::Assists;
use super::plan::Plan;
use crate::app::ascent_content::AscentContent;
use crate::app::ascent_names::{Place, RULES_EDITION};
use crate::app::controls::intent::Intent;
use crate::app::profile::Profile;
use crate::app::save::runs::Figures;
use crate::view::{AscentScene, Layout, fixed, units};
use rules::ascent::{
    Command, Event, Events, FIELD, Outcome, Rulebook, Setup, Stage, Start, State, UpgradeId, step,
};
use rules::{Steer, TICKS_PER_SECOND, assist};
use stage::Vec2;
use std::rc::Rc;

const ADVICE_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub struct AscentRun {
    pub book: Rc<Rulebook>,
    pub state: State,
    events: Events,
    /// What buttons on the page have asked for since the last tick.
    pub pressed: Command,
    /// The point that a drag has carried, in field units. It starts on the bird.
    anchor: Option<Vec2>,
    slowest: u8,
    /// The tick at which the stage, or the boss's phase, began.
    phase_began: u32,
    /// Practice ends as this stage begins.
    ends_at: Option<Stage>,
}

#[derive(Clone, Copy)]
pub struct UpgradeCard<'a> {
    pub name: &'a str,
    /// Its place in `upgrades.svg`.
    pub picture: u32,
}

pub struct BossStatus {
    pub phase: u32,
    pub phases: u32,
    pub bursts: u32,
    pub bursts_left: u32,
}

/// Large words over the field.
pub enum Banner {
    Place(Place),
    Ending,
}

impl AscentRun {
    /// `None` if the content has not arrived.
    pub fn new(plan: &Plan, seed: u32, profile: &Profile, content: &AscentContent) -> Option<Self> {
        let (place, lesson, ends_at) = match *plan {
            Plan::Lesson => (Place::default(), true, Some(Stage::Waves)),
            Plan::Practice(place) => {
                (place, false, Some(if place.boss { Stage::Waves } else { Stage::Boss }))
            }
            _ => (Place::default(), profile.save().progress.taught == 0, None),
        };
        let book = content.book()?.clone();
        let setup = Setup {
            difficulty: book.difficulties.find(profile.difficulty())?,
            start: Start { leg: place.sky.into(), boss: place.boss, peak: 0 },
            lesson,
            ..Setup::usual(&book, seed)
        };
        Some(Self {
            state: State::new(&book, setup),
            book,
            events: Events::default(),
            pressed: Command::default(),
            anchor: None,
            slowest: 100,
            phase_began: 0,
            ends_at,
        })
    }

    pub fn tick(&mut self, intent: Intent, assists: Assists, layout: &Layout) {
        let mut command = std::mem::take(&mut self.pressed);
        if !self.is_choosing() {
            command.steer = self.steer(intent, assists.drag, layout);
            command.dive |= intent.dive || assists.auto_dive && assist::wants_dive(&self.state, 0);
        }
        self.slowest = self.slowest.min(assists.speed);
        step(&self.book, &mut self.state, &[command], &mut self.events);
        // Otherwise a still finger would pull the bird back out of every dive and bounce.
        if let Some(anchor) = &mut self.anchor {
            *anchor += units(self.state.players[0].carried);
        }
        let begins = |event: &Event| matches!(event, Event::Stage { .. } | Event::BossPhase { .. });
        if self.events.iter().any(begins) {
            self.phase_began = self.state.tick;
        }
    }

    pub fn scene(&self) -> AscentScene<'_> {
        AscentScene { book: &self.book, state: &self.state, events: &self.events }
    }

    /// Plays the rest of the ending at once, so that leaving it early costs nothing.
    pub fn skip_ending(&mut self) {
        while self.is_ending() && !self.state.is_over() {
            step(&self.book, &mut self.state, &[Command::default()], &mut self.events);
        }
    }

    pub fn is_ending(&self) -> bool {
        self.state.course.stage == Stage::Ending
    }

    pub fn is_choosing(&self) -> bool {
        !self.state.build.offers.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over() || self.is_won()
    }

    pub fn is_won(&self) -> bool {
        self.state.outcome == Some(Outcome::Won) || self.ends_at == Some(self.state.course.stage)
    }

    pub fn figures(&self) -> Figures {
        let state = &self.state;
        Figures {
            score: state.score.points,
            ticks: state.tick,
            kills: state.score.kills,
            seed: state.setup.seed,
            speed: self.slowest.into(),
            rules: RULES_EDITION,
            chain: state.score.longest_chain,
            height: state.course.height,
            won: (self.is_won() || self.is_ending()).into(),
            ..Figures::default()
        }
    }

    pub fn difficulty(&self) -> &str {
        &self.book[self.state.setup.difficulty].name
    }

    /// The sky that it is in, or that sky's boss once it has come.
    pub fn place(&self) -> Place {
        let reached = self.state.course.reached();
        Place { sky: reached.leg as u8, boss: reached.boss }
    }

    pub fn has_finished_lesson(&self) -> bool {
        self.state.setup.lesson && self.state.course.stage != Stage::Lesson
    }

    /// Those left, and the most.
    pub fn hearts(&self) -> (u32, u32) {
        (self.state.hearts.left, self.state.hearts.most)
    }

    pub fn offers(&self) -> impl Iterator<Item = UpgradeCard<'_>> {
        self.state.build.offers.iter().map(|&upgrade| self.card(upgrade))
    }

    pub fn boss(&self) -> Option<BossStatus> {
        let boss = self.state.boss?;
        Some(BossStatus {
            phase: boss.phase,
            phases: self.book[boss.kind].phases.len() as u32,
            bursts: boss.rules(&self.book).bursts.into(),
            bursts_left: boss.bursts_left,
        })
    }

    /// The name of the lesson's hint, or of the advice for a boss's new phase.
    pub fn hint(&self) -> Option<&str> {
        let is_new = self.state.tick - self.phase_began < ADVICE_TICKS;
        match self.state.course.hint {
            Some(hint) => Some(&self.book.lesson[usize::from(hint.step)].hint),
            None => self.state.boss.filter(|_| is_new)?.rules(&self.book).advice.as_deref(),
        }
    }

    pub fn banner(&self) -> Option<Banner> {
        let sky = self.state.course.leg as u8;
        match self.state.course.stage {
            Stage::Launch => Some(Banner::Place(Place { sky, boss: false })),
            Stage::Climb => Some(Banner::Place(Place { sky: sky + 1, boss: false })),
            Stage::Ending => Some(Banner::Ending),
            _ => None,
        }
    }

    fn card(&self, upgrade: UpgradeId) -> UpgradeCard<'_> {
        UpgradeCard { name: &self.book[upgrade].name, picture: upgrade.index() as u32 }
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
                    anchor.unwrap_or(units(self.state.players[0].at)) + aim.moved / layout.scale;
                Steer::toward(fixed(
                    *self.anchor.insert(goal.clamp(Vec2::ZERO, units(FIELD.size()))),
                ))
            }
        }
    }
}
