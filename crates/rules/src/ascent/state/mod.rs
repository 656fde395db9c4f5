//! A run, as plain data. Each part is a type of its own, so that a system can borrow just that.

mod boss;
mod build;
mod cascades;
mod checkpoint;
mod clusters;
mod course;
mod herd;
mod missiles;
mod pig;
mod player;
mod reach;
mod score;

use std::hash::Hash;

use super::book::{Number, Rulebook};
use super::event::Cause;
use super::setup::Setup;
use crate::{StateHash, TICKS_PER_SECOND};
pub use boss::Boss;
pub use build::Build;
pub use cascades::{Cascade, Cascades, Echo, Source};
pub use checkpoint::Checkpoint;
pub use clusters::{Clusters, Link};
pub(super) use course::Schedule;
pub use course::{Course, Hint};
pub use herd::Herd;
pub use missiles::{BULLET_RADIUS, Bullet, Bullets, Shot, Shots};
pub(super) use pig::HITS_TO_POP;
pub use pig::{Attack, Phase, Pig, PigState};
pub(super) use player::nearest_bird;
pub use player::{BirdState, DIVE_SPEED, HEART_RADIUS, Hearts, MARGIN, Player};
pub use reach::{LINE_REACH, Reach};
pub use score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Out(Cause),
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub setup: Setup,
    pub tick: u32,
    /// Ticks for which everything will hold still.
    pub hit_stop: u32,
    pub players: Vec<Player>,
    pub hearts: Hearts,
    pub build: Build,
    pub course: Course,
    pub herd: Herd,
    pub boss: Option<Boss>,
    pub shots: Shots,
    pub bullets: Bullets,
    pub cascades: Cascades,
    pub score: Score,
    /// To store on [`Event::Checkpoint`](super::Event::Checkpoint) and after a hit.
    pub checkpoint: Checkpoint,
    /// Once the run has one, ticks change nothing.
    pub outcome: Option<Outcome>,
}

impl State {
    /// A later start is dealt the first offer of each choice that it has missed.
    pub fn new(book: &Rulebook, setup: Setup) -> Self {
        let course = Course::new(book, &setup);
        let mut build = Build::new(book, &setup, &course);
        for choice in 0..course.choices_passed(book) {
            let Some(upgrade) = build.next_offer(book, setup.seed, choice) else { break };
            build.take(book, upgrade, &mut []);
        }
        let (start, upgrades) = (setup.start, build.upgrades);
        Self::resume(
            book,
            setup,
            &Checkpoint { start, upgrades, hearts: u32::MAX, ..Checkpoint::default() },
        )
    }

    /// Begins the checkpoint's peak or boss again, wherever `setup` says that the run began.
    pub fn resume(book: &Rulebook, setup: Setup, from: &Checkpoint) -> Self {
        let course = Course::new(book, &Setup { start: from.start, ..setup.clone() });
        let mut build = Build::new(book, &setup, &course);
        for &upgrade in &from.upgrades {
            build.take(book, upgrade, &mut []);
        }
        let players = (0..).zip(&setup.birds).map(|(seat, &bird)| {
            let mut player = Player::new(seat, setup.birds.len(), bird, book.numbers.clone());
            build.fit(book, &mut player);
            player
        });
        let most = build.numbers.count(Number::Hearts).max(1);
        let hearts = Hearts { left: from.hearts.clamp(1, most), most };
        let &Checkpoint { points, kills, best_cascade, longest_chain, .. } = from;
        let mut checkpoint = Checkpoint { hearts: hearts.left, ..from.clone() };
        checkpoint.upgrades.reserve(book.upgrades.len());
        Self {
            // A stored figure may be anything, and must leave room to count on.
            tick: from.ticks.min(u32::MAX / 2),
            hit_stop: 0,
            players: players.collect(),
            hearts,
            build,
            course,
            herd: Herd::new(setup.seed),
            boss: None,
            shots: Shots::default(),
            bullets: Bullets::default(),
            cascades: Cascades::default(),
            score: Score {
                points,
                kills: kills.min(u32::MAX / 2),
                best_cascade,
                longest_chain,
                ..Score::default()
            },
            checkpoint,
            outcome: None,
            setup,
        }
    }

    /// Finds the ripe pigs that would go off together.
    pub fn clusters(&self, found: &mut Clusters) {
        found.find(&self.herd, Reach::of(&self.build.numbers));
    }

    /// How many upgrades or skies are on offer. While there are any, only a choice changes anything.
    pub fn choices(&self, book: &Rulebook) -> usize {
        match self.course.at_fork {
            true => book.skies_at(self.course.leg.saturating_add(1)).len(),
            false => self.build.offers.len(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn seconds(&self) -> u32 {
        self.tick / TICKS_PER_SECOND
    }

    pub fn boss_pig(&self) -> Option<&Pig> {
        self.herd.find(self.boss?.id)
    }

    /// The same on every machine.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = StateHash::default();
        self.hash(&mut hash);
        hash.finish()
    }
}
