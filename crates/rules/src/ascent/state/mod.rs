//! A run, as plain data. Each part is a type of its own, so that a system can borrow just that.

mod boss;
mod build;
mod course;
mod herd;
mod missiles;
mod pig;
mod player;
mod score;

use std::hash::Hash;

use super::book::Rulebook;
use super::setup::Setup;
use crate::{StateHash, TICKS_PER_SECOND};
pub use boss::Boss;
pub use build::Build;
pub(super) use course::Schedule;
pub use course::{Course, Hint};
pub use herd::Herd;
pub use missiles::{BULLET_RADIUS, Bullet, Bullets, Echo, Shot, Shots};
pub(super) use pig::HITS_TO_POP;
pub use pig::{Attack, Phase, Pig, PigState};
pub(super) use player::nearest_bird;
pub use player::{BirdState, DIVE_SPEED, HEART_RADIUS, Hearts, MARGIN, Player};
pub use score::{Chain, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Out,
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
    pub echo: Option<Echo>,
    pub score: Score,
    /// Once the run has one, ticks change nothing.
    pub outcome: Option<Outcome>,
}

impl State {
    pub fn new(book: &Rulebook, setup: Setup) -> Self {
        let mut course = Course::new(book, &setup);
        let mut build = Build::new(book, setup.difficulty);
        for _ in 0..course.choices_passed(book) {
            if let Some(upgrade) = Build::draw(book, &mut course.deck, |id| build.has(id)) {
                build.take(book, upgrade, &mut []);
            }
        }
        let count = setup.birds.len();
        let players = (0..).zip(&setup.birds).map(|(seat, &bird)| {
            let mut player = Player::new(seat, count, bird, book.numbers.clone());
            build.fit(book, &mut player);
            player
        });
        Self {
            tick: 0,
            hit_stop: 0,
            players: players.collect(),
            hearts: Hearts::full(&build.numbers),
            build,
            course,
            herd: Herd::new(setup.seed),
            boss: None,
            shots: Shots::default(),
            bullets: Bullets::default(),
            echo: None,
            score: Score::default(),
            outcome: None,
            setup,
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
