//! The run on screen: which kind it is, how it starts, and one tick of it.

pub mod ascent;
pub mod assists;
pub mod checkpoint;
mod classic;
pub mod missions;
pub mod photographer;
pub mod plan;
pub mod setup;
pub mod story;
pub mod watch;

use super::ascent_content::AscentContent;
use super::controls::intent::Intent;
use super::profile::Profile;
use super::save::runs::Figures;
use crate::deferred::deferred;
use crate::view::{Layout, Scene};
use ascent::AscentRun;
use assists::Assists;
use classic::ClassicRun;
use plan::Plan;
use rules::Field;
use rules::replay::{Header, daily_seed};
use watch::Watch;

/// The daily sky is the same for everyone, whatever the shape of their window.
const DAILY_FIELD: Field = Field::Tall;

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
    Ascent(&'a AscentRun),
}

impl Run {
    pub fn idle(field: Field) -> Self {
        Self::Idle(Box::new(rules::classic::World::new(0, field)))
    }

    /// `None` if Ascent's content has not arrived.
    pub fn start(
        plan: &Plan,
        profile: &mut Profile,
        content: &AscentContent,
        field: Field,
    ) -> Option<Self> {
        let seed = profile.options.seed.unwrap_or_else(|| profile.store.host.random_seed());
        let today = profile.today().day;
        let (seed, field, day, rival) = match plan {
            Plan::Classic => (seed, field, None, None),
            Plan::Daily => (daily_seed(today), DAILY_FIELD, Some(today), None),
            Plan::Race(rival) => {
                let Header { seed, field, day, .. } = rival.replay.header;
                let day = day.filter(|&day| day == today && field == DAILY_FIELD);
                (seed, field, day, Some(rival.replay.clone()))
            }
            Plan::Watch { shown, .. } => {
                return Some(Self::Watch(Box::new(Watch::new(shown.replay.clone()))));
            }
            _ => {
                return Some(Self::Ascent(Box::new(AscentRun::new(plan, seed, profile, content)?)));
            }
        };
        let header = Header { seed, field, day, speed_percent: 100, auto_fire: false };
        Some(Self::Classic(Box::new(ClassicRun::new(header, rival))))
    }

    pub fn tick(&mut self, intents: [Intent; 2], assists: Assists, layout: &Layout) {
        match self {
            Self::Idle(_) => {}
            Self::Classic(run) => run.tick(intents[0], assists, layout),
            Self::Ascent(run) => deferred(|| run.tick(intents, assists, layout)),
            Self::Watch(watch) => _ = watch.playback.step(),
        }
    }

    pub fn ascent(&self) -> Option<&AscentRun> {
        if let Self::Ascent(run) = self { Some(run) } else { None }
    }

    pub fn scene(&self) -> Scene<'_> {
        match self {
            Self::Idle(_) => Scene::Title,
            Self::Classic(run) => Scene::Classic { world: &run.world, ghost: run.ghost() },
            Self::Watch(watch) => Scene::Classic { world: watch.playback.world(), ghost: None },
            Self::Ascent(run) => Scene::Ascent(run.scene()),
        }
    }

    pub fn world(&self) -> World<'_> {
        match self {
            Self::Idle(world) => World::Classic(world),
            Self::Classic(run) => World::Classic(&run.world),
            Self::Watch(watch) => World::Classic(watch.playback.world()),
            Self::Ascent(run) => World::Ascent(run),
        }
    }

    pub fn figures(&self) -> Figures {
        match self {
            Self::Idle(_) => Figures::default(),
            Self::Classic(run) => run.figures(),
            Self::Watch(watch) => watch.figures(),
            Self::Ascent(run) => run.figures(),
        }
    }

    pub fn code(&self) -> Option<String> {
        if let Self::Classic(run) = self { run.code() } else { None }
    }

    pub fn hash(&self) -> u64 {
        match self.world() {
            World::Classic(world) => world.hash(),
            World::Ascent(run) => deferred(|| run.state.fingerprint()),
        }
    }

    /// In percent.
    pub fn speed(&self, setting: u8) -> u32 {
        if let Self::Watch(watch) = self { watch.speed() } else { setting.into() }
    }

    pub fn takes_commands(&self) -> bool {
        match self {
            Self::Classic(_) => true,
            Self::Ascent(run) => run.choice().is_none(),
            Self::Idle(_) | Self::Watch(_) => false,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Idle(_) => false,
            Self::Classic(run) => run.world.over,
            Self::Watch(watch) => watch.is_finished(),
            Self::Ascent(run) => run.is_over(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.ascent().is_some_and(AscentRun::is_won)
    }
}
