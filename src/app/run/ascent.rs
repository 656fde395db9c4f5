//! A run of Ascent, and its way of steering by dragging.

use super::assists::Assists;
use super::checkpoint;
use super::plan::Plan;
use crate::app::action::Panel;
use crate::app::ascent_content::AscentContent;
use crate::app::ascent_names::{Place, RULES_EDITION, name_of, place_of};
use crate::app::controls::intent::Intent;
use crate::app::profile::Profile;
use crate::app::save::runs::Figures;
use crate::deferred::deferred;
use crate::view::{AscentScene, Layout, fixed, units};
use rules::ascent::{
    Command, Event, Events, FIELD, Outcome, Rulebook, Setup, Stage, Start, State, step,
};
use rules::{Steer, TICKS_PER_SECOND, assist};
use stage::Vec2;
use std::rc::Rc;

pub struct AscentRun {
    pub book: Rc<Rulebook>,
    pub state: State,
    events: Events,
    /// What buttons on the page have asked for since the last tick.
    pub pressed: Command,
    /// The tick at which the stage, or the boss's phase, began.
    pub phase_began: u32,
    /// The tick of the last bonus for taking no hit, and its points.
    pub bonus: Option<(u32, u32)>,
    /// The point that a drag has carried, in field units. It starts on the bird.
    anchor: Option<Vec2>,
    slowest: u32,
    /// Practice ends as this stage begins.
    ends_at: Option<Stage>,
}

impl AscentRun {
    /// `None` if the content has not arrived, or there is nothing to continue.
    pub fn new(plan: &Plan, seed: u32, profile: &Profile, content: &AscentContent) -> Option<Self> {
        let book = content.book()?.clone();
        deferred(|| Self::begin(book, plan, seed, profile))
    }

    fn begin(book: Rc<Rulebook>, plan: &Plan, seed: u32, profile: &Profile) -> Option<Self> {
        let difficulty = book.difficulties.find(profile.difficulty())?;
        let usual = Setup { difficulty, ..Setup::usual(&book, seed) };
        let mut slowest = 100;
        let (state, ends_at) = match *plan {
            Plan::Lesson => {
                (State::new(&book, Setup { lesson: true, ..usual }), Some(Stage::Waves))
            }
            Plan::Practice(place) => {
                let skies = book.way_to(book.skies.find(name_of(Place { boss: false, ..place }))?);
                let start = Start { leg: skies.len() as u32 - 1, boss: place.boss, peak: 0 };
                let end = if place.boss { Stage::Climb } else { Stage::Boss };
                (State::new(&book, Setup { skies, start, ..usual }), Some(end))
            }
            Plan::Continue => {
                let run = profile.save().unfinished()?;
                slowest = if run.figures.speed == 0 { slowest } else { run.figures.speed };
                (checkpoint::resume(&book, run), None)
            }
            _ => (
                State::new(&book, Setup { lesson: profile.save().progress.taught == 0, ..usual }),
                None,
            ),
        };
        Some(Self {
            phase_began: state.tick,
            book,
            state,
            events: Events::default(),
            pressed: Command::default(),
            bonus: None,
            anchor: None,
            slowest,
            ends_at,
        })
    }

    pub fn tick(&mut self, intent: Intent, assists: Assists, layout: &Layout) {
        let mut command = std::mem::take(&mut self.pressed);
        if self.choice().is_none() {
            command.steer = self.steer(intent, assists.drag, layout);
            command.dive |= intent.dive || assists.auto_dive && assist::wants_dive(&self.state, 0);
        }
        self.slowest = self.slowest.min(assists.speed.into());
        step(&self.book, &mut self.state, &[command], &mut self.events);
        // Otherwise a still finger would pull the bird back out of every dive and bounce.
        if let Some(anchor) = &mut self.anchor {
            *anchor += units(self.state.players[0].carried);
        }
        for event in self.events.iter() {
            match *event {
                Event::Stage { .. } | Event::BossPhase { .. } => self.phase_began = self.state.tick,
                Event::Flawless { points } => self.bonus = Some((self.state.tick, points)),
                _ => {}
            }
        }
    }

    pub fn scene(&self) -> AscentScene<'_> {
        AscentScene { book: &self.book, state: &self.state, events: &self.events }
    }

    /// Plays the rest of the ending at once, so that leaving it early costs nothing.
    pub fn skip_ending(&mut self) {
        while self.is_ending() && !self.state.is_over() {
            deferred(|| step(&self.book, &mut self.state, &[Command::default()], &mut self.events));
        }
    }

    pub fn is_ending(&self) -> bool {
        self.state.course.stage == Stage::Ending
    }

    /// The panel of the choice that the run is waiting for.
    pub fn choice(&self) -> Option<Panel> {
        match self.state.course.at_fork {
            true => Some(Panel::Route),
            false => self.state.build.offers.first().map(|_| Panel::Upgrade),
        }
    }

    /// In a climb, once the next sky is settled.
    pub fn has_chosen_sky(&self) -> bool {
        let course = &self.state.course;
        course.stage == Stage::Climb && course.timer.elapsed >= TICKS_PER_SECOND
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over() || self.is_won()
    }

    pub fn is_won(&self) -> bool {
        self.state.outcome == Some(Outcome::Won) || self.ends_at == Some(self.state.course.stage)
    }

    /// The last tick began a stage, or took a heart. The lesson is begun again instead.
    pub fn has_new_checkpoint(&self) -> bool {
        let is_news = |event: &Event| {
            matches!(
                event,
                Event::Checkpoint | Event::Hurt { .. } | Event::Stage { stage: Stage::Ending }
            )
        };
        !matches!(self.state.course.stage, Stage::Lesson | Stage::Launch)
            && self.events.iter().any(is_news)
    }

    pub fn figures(&self) -> Figures {
        let state = &self.state;
        Figures {
            score: state.score.points,
            ticks: state.tick,
            kills: state.score.kills,
            seed: state.setup.seed,
            speed: self.slowest,
            rules: RULES_EDITION,
            chain: state.score.longest_chain,
            cascade: state.score.best_cascade,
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
        let course = &self.state.course;
        place_of(&self.book[course.sky].name, course.reached().boss)
    }

    pub fn has_finished_lesson(&self) -> bool {
        self.state.setup.lesson && self.state.course.stage != Stage::Lesson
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
