//! The run on screen: which kind it is, how it starts, and one tick of it.

mod ascent;
mod classic;
mod watch;

pub use ascent::{AscentRun, PLACES};
pub use classic::ClassicRun;
pub use watch::Watch;

use super::controls::Intent;
use super::save::Figures;
use super::screens::{Change, LOCK_TICKS};
use super::{App, Mode, Setting};
use crate::view::{AscentScene, Scene};
use rules::Field;
use rules::ascent::{Outcome, Setup, Start};
use rules::replay::{Header, Replay, daily_seed};

#[derive(Clone)]
pub enum Plan {
    Classic,
    Daily,
    Race(Replay),
    Watch(Replay),
    Ascent,
    Lesson,
    Practice(Start),
}

impl Plan {
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Ascent { Self::Ascent } else { Self::Classic }
    }

    pub fn mode(&self) -> Mode {
        if matches!(self, Self::Ascent | Self::Lesson | Self::Practice(_)) {
            Mode::Ascent
        } else {
            Mode::Classic
        }
    }

    pub fn again(&self) -> Self {
        match self {
            Self::Watch(replay) => Self::Race(replay.clone()),
            plan => plan.clone(),
        }
    }
}

pub enum Run {
    /// Behind the menu. It never ticks.
    Idle(Box<rules::classic::World>),
    Classic(Box<ClassicRun>),
    Watch(Box<Watch>),
    Ascent(Box<AscentRun>),
}

/// The world of either mode.
pub enum World<'a> {
    Classic(&'a rules::classic::World),
    Ascent(&'a rules::ascent::State),
}

impl Run {
    pub fn idle(field: Field) -> Self {
        Self::Idle(Box::new(rules::classic::World::new(0, field)))
    }

    pub fn world(&self) -> World<'_> {
        match self {
            Self::Idle(world) => World::Classic(world),
            Self::Classic(run) => World::Classic(&run.world),
            Self::Watch(watch) => World::Classic(watch.playback.world()),
            Self::Ascent(run) => World::Ascent(&run.world),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        match (self, self.world()) {
            (Self::Idle(_), _) => Scene::Title,
            (Self::Classic(run), World::Classic(world)) => {
                Scene::Classic { world, ghost: run.ghost() }
            }
            (_, World::Classic(world)) => Scene::Classic { world, ghost: None },
            (Self::Ascent(run), _) => Scene::Ascent(AscentScene {
                book: &run.book,
                state: &run.world,
                events: &run.events,
            }),
            (_, World::Ascent(_)) => Scene::Title,
        }
    }

    pub fn figures(&self) -> Figures {
        match (self, self.world()) {
            (Self::Classic(run), _) => run.figures(),
            (Self::Ascent(run), _) => run.figures(),
            (_, World::Classic(world)) => classic::figures_of(world),
            (_, World::Ascent(_)) => Figures::default(),
        }
    }

    pub fn code(&self) -> Option<String> {
        if let Self::Classic(run) = self { run.code() } else { None }
    }

    pub fn hash(&self) -> u64 {
        match self.world() {
            World::Classic(world) => world.hash(),
            World::Ascent(world) => world.fingerprint(),
        }
    }

    /// In percent.
    pub fn speed(&self, setting: u8) -> u32 {
        if let Self::Watch(watch) = self { watch.speed() } else { setting.into() }
    }

    pub fn takes_commands(&self) -> bool {
        match self {
            Self::Classic(_) => true,
            Self::Ascent(run) => run.world.build.offers.is_empty(),
            Self::Idle(_) | Self::Watch(_) => false,
        }
    }

    pub fn is_over(&self) -> bool {
        match (self, self.world()) {
            (Self::Watch(watch), _) => watch.is_finished(),
            (_, World::Classic(world)) => world.over,
            (_, World::Ascent(world)) => world.is_over(),
        }
    }

    pub fn is_won(&self) -> bool {
        matches!(self, Self::Ascent(run) if run.world.outcome == Some(Outcome::Won))
    }
}

impl App {
    /// `None` if Ascent's content has not arrived.
    pub(super) fn new_run(&mut self, plan: &Plan) -> Option<Run> {
        let seed = self.options.seed.unwrap_or_else(|| self.host.random_seed());
        let (today, field) = (self.host.today(), self.view.layout().viewport.field());
        let classic = |seed, field, day, rival| {
            let header = Header { seed, field, day, speed_percent: 100, auto_fire: false };
            Run::Classic(Box::new(ClassicRun::new(header, rival)))
        };
        let ascent = |start, lesson| {
            let difficulty = self.setting(Setting::Difficulty).into();
            let book = self.later.book()?;
            let setup = Setup { difficulty, start, lesson, ..Setup::usual(book, seed) };
            Some(Run::Ascent(Box::new(AscentRun::new(setup, book.clone()))))
        };
        match plan {
            Plan::Classic => Some(classic(seed, field, None, None)),
            Plan::Daily => Some(classic(daily_seed(today), field, Some(today), None)),
            Plan::Race(rival) => {
                let Header { seed, field, day, .. } = rival.header;
                Some(classic(seed, field, day.filter(|&day| day == today), Some(rival.clone())))
            }
            Plan::Watch(replay) => Some(Run::Watch(Box::new(Watch::new(replay.clone())))),
            Plan::Ascent => ascent(Start::default(), self.store.save().progress.taught == 0),
            Plan::Lesson => ascent(Start::default(), true),
            Plan::Practice(start) => ascent(*start, false),
        }
    }

    pub(super) fn tick_run(&mut self, intent: Intent) {
        let assists = Assists {
            speed: self.setting(Setting::Speed),
            auto_fire: self.is_on(Setting::AutoFire),
            auto_dive: self.is_on(Setting::AutoDive),
            drag: self.is_on(Setting::Drag),
        };
        let (layout, took_commands) = (self.view.layout(), self.run.takes_commands());
        self.page_is_stale |= match &mut self.run {
            Run::Idle(_) => false,
            Run::Classic(run) => run.tick(intent, assists, layout),
            Run::Ascent(run) => run.tick(intent, assists, layout),
            Run::Watch(watch) => {
                watch.playback.step();
                false
            }
        };
        self.view.observe(self.run.scene());
        self.audio.hear(self.run.scene());
        if self.run.is_over() {
            self.requested.get_or_insert(Change::End);
        } else if took_commands && !self.run.takes_commands() {
            self.locked_ticks = LOCK_TICKS;
        }
        if let Run::Ascent(run) = &self.run {
            let (known, mut progress) = (self.store.save().progress, run.progress());
            progress.merge(known);
            if progress != known {
                self.change_save(&mut |save| save.progress.merge(progress));
            }
        }
    }
}

/// The settings that bear on a tick.
#[derive(Clone, Copy)]
pub struct Assists {
    speed: u8,
    auto_fire: bool,
    auto_dive: bool,
    drag: bool,
}
