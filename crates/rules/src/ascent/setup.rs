//! What players decide: how a run begins, and one command each a tick.

use super::book::{BirdId, DifficultyId, Rulebook, SkyId};
use super::stage::Start;
use crate::replay::daily_seed;
use crate::{Dice, Steer};

const DAILY_STREAM: u32 = 366;

/// All that one player can do in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub steer: Steer,
    /// The button went down in this tick. A press that comes a little early is remembered.
    pub dive: bool,
    /// Takes the upgrade or the sky that is offered in this place, if there is one.
    pub choose: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub seed: u32,
    pub difficulty: DifficultyId,
    /// One for each player.
    pub birds: Vec<BirdId>,
    /// The first skies, where they are settled. The seed picks the others, until a player chooses.
    pub skies: Vec<SkyId>,
    /// A later start is practice, and is dealt the upgrades that it has missed.
    pub start: Start,
    /// Teach first. Only a run from the very beginning has the lesson.
    pub lesson: bool,
    /// After the last sky, the route begins again.
    pub endless: bool,
    /// How many of the book's levels lie on top of the difficulty.
    pub level: u8,
    /// Missions done. Upgrades that need more are not offered.
    pub earned: u8,
}

impl Setup {
    /// One player from the beginning, with the book's usual bird and difficulty, and every
    /// upgrade unlocked.
    pub fn usual(book: &Rulebook, seed: u32) -> Self {
        Self {
            seed,
            difficulty: book.course.difficulty,
            birds: vec![book.course.bird],
            skies: Vec::new(),
            start: Start::default(),
            lesson: false,
            endless: false,
            level: 0,
            earned: u8::MAX,
        }
    }

    /// The climb that everyone is set on a day, counted from 1970. It ends with its sky's boss.
    pub fn daily(book: &Rulebook, day: u32) -> Self {
        let on_route = || book.course.route.iter().flatten();
        // In turn, so that no sky comes two days running.
        let sky = on_route().nth(day as usize % on_route().count());
        let skies = sky.map(|&sky| book.way_to(sky)).unwrap_or_default();
        let bird = Dice::new(day, DAILY_STREAM).below(book.birds.len() as u32) as u8;
        Self {
            birds: vec![bird.into()],
            start: Start { leg: skies.len().saturating_sub(1) as u32, ..Start::default() },
            skies,
            ..Self::usual(book, daily_seed(day))
        }
    }
}
