//! A run of Ascent, and its way of steering by dragging.

use super::assists::Assists;
use super::missions::Missions;
use super::photographer::Photographer;
use super::plan::Plan;
use super::story::{Occasion, Story};
use super::{checkpoint, setup};
use crate::app::action::Panel;
use crate::app::ascent_content::AscentContent;
use crate::app::ascent_names::{Place, RULES_EDITION, place_of};
use crate::app::controls::intent::Intent;
use crate::app::profile::Profile;
use crate::app::save::runs::Figures;
use crate::app::save::unfinished::Unfinished;
use crate::deferred::deferred;
use crate::view::{AscentScene, Layout, fixed, units};
use rules::ascent::{
    Checkpoint, Command, Event, Events, FIELD, Outcome, Rulebook, Stage, Start, State, step,
};
use rules::{Steer, TICKS_PER_SECOND, assist};
use stage::Vec2;
use std::rc::Rc;

pub struct AscentRun {
    pub book: Rc<Rulebook>,
    pub state: State,
    pub events: Events,
    pub story: Story,
    pub missions: Missions,
    /// The last tick did one of them.
    pub did_mission: bool,
    pub photographer: Photographer,
    /// What buttons on the page have asked for since the last tick.
    pub pressed: Command,
    /// The tick at which the stage, or the boss's phase, began.
    pub phase_began: u32,
    /// The tick of the last bonus for taking no hit, and its points.
    pub bonus: Option<(u32, u32)>,
    /// The point that a drag has carried, in field units. It starts on the bird.
    anchor: Option<Vec2>,
    slowest: u32,
    /// Practice, or a daily climb, ends as this stage begins.
    ends_at: Option<Stage>,
}

impl AscentRun {
    /// `None` if the content has not arrived, or there is nothing to continue.
    pub fn new(plan: &Plan, seed: u32, profile: &Profile, content: &AscentContent) -> Option<Self> {
        let book = content.book()?.clone();
        deferred(|| Self::begin(book, plan, seed, profile))
    }

    fn begin(book: Rc<Rulebook>, plan: &Plan, seed: u32, profile: &Profile) -> Option<Self> {
        let stored = match plan {
            Plan::Continue => Some(profile.save().unfinished()?),
            Plan::FlyOn(run) => Some(&**run),
            _ => None,
        };
        let (state, story) = match stored {
            Some(run) => checkpoint::resume(&book, run),
            None => {
                let (setup, occasion) = setup::of(&book, plan, seed, profile)?;
                let state = State::new(&book, setup);
                let story = Story::new(occasion, &state);
                (state, story)
            }
        };
        let ends_at = match plan {
            Plan::Lesson => Some(Stage::Waves),
            Plan::Practice(place) => Some(if place.boss { Stage::Climb } else { Stage::Boss }),
            _ => (story.day() > 0 || matches!(plan, Plan::Climb)).then_some(Stage::Climb),
        };
        let slowest = stored.map(|run| run.figures.speed).filter(|&speed| speed > 0).unwrap_or(100);
        let missions = story.earns().then(|| Missions::new(&book, &profile.save().journal));
        Some(Self {
            phase_began: state.tick,
            book,
            state,
            events: Events::default(),
            story,
            missions: missions.unwrap_or_default(),
            did_mission: false,
            photographer: Photographer::default(),
            pressed: Command::default(),
            bonus: None,
            anchor: None,
            slowest,
            ends_at,
        })
    }

    pub fn tick(&mut self, intents: [Intent; 2], assists: Assists, layout: &Layout) {
        let mut commands = [std::mem::take(&mut self.pressed), Command::default()];
        let commands = &mut commands[..self.state.players.len()];
        let seats = if self.choice().is_none() { commands.len() } else { 0 };
        for (seat, (command, intent)) in commands.iter_mut().zip(intents).enumerate().take(seats) {
            // A pointer is the first player's.
            command.steer = match seat {
                0 => self.steer(intent, assists.drag, layout),
                _ => intent.pushed().unwrap_or_default(),
            };
            command.dive |=
                intent.dive || assists.auto_dive && assist::wants_dive(&self.state, seat);
        }
        self.slowest = self.slowest.min(assists.speed.into());
        step(&self.book, &mut self.state, commands, &mut self.events);
        self.story.follow(&self.state);
        self.did_mission = self.missions.follow(&self.book, &self.state, &self.events);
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

    pub fn is_paired(&self) -> bool {
        self.state.players.len() > 1
    }

    /// The seat whose turn it is to choose. Two players take turns, at upgrades and at skies.
    pub fn chooser(&self) -> Option<usize> {
        let turn = match self.choice().filter(|_| self.is_paired())? {
            Panel::Route => self.state.course.leg as usize + 1,
            _ => self.state.build.upgrades.len(),
        };
        Some(turn % 2)
    }

    /// The plan for another run like this one.
    pub fn again(&self) -> Plan {
        match &self.story.occasion {
            Occasion::Daily(_) => Plan::Climb,
            Occasion::Challenge(rival) => Plan::Challenge(rival.clone()),
            Occasion::Own | Occasion::Practice => Plan::Ascent,
        }
    }

    /// As its present peak or boss began.
    pub fn unfinished(&self) -> Unfinished {
        let State { setup, checkpoint, .. } = &self.state;
        checkpoint::describe(&self.book, setup, checkpoint, &self.story, self.figures())
    }

    pub fn can_fly_on(&self) -> bool {
        self.is_won() && matches!(self.story.occasion, Occasion::Own)
    }

    /// A won run, at the foot of its first sky again and with all that it has.
    pub fn flown_on(&self) -> Unfinished {
        let State { setup, course, build, hearts, score, tick, .. } = &self.state;
        let from = Checkpoint {
            start: Start { leg: course.leg + 1, ..Start::default() },
            upgrades: build.upgrades.clone(),
            hearts: hearts.most,
            points: score.points,
            ticks: *tick,
            kills: score.kills,
            best_cascade: score.best_cascade,
            longest_chain: score.longest_chain,
        };
        let figures = Figures { endless: 1, ..self.figures() };
        checkpoint::describe(&self.book, setup, &from, &self.story, figures)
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
            day: self.story.day(),
            level: state.setup.level.into(),
            endless: state.setup.endless.into(),
            paired: self.is_paired().into(),
            challenge: self.story.rival().is_some().into(),
            ..Figures::default()
        }
    }

    pub fn difficulty(&self) -> &str {
        &self.book[self.state.setup.difficulty].name
    }

    /// Their names, with commas between.
    pub fn birds(&self) -> String {
        let names = self.state.setup.birds.iter().map(|&bird| self.book[bird].name.as_str());
        names.collect::<Vec<_>>().join(",")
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
