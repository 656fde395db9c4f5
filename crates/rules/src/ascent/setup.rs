//! What players decide: how a run begins, and one command each a tick.

use super::book::{BirdId, DifficultyId, Rulebook, SkyId};
use super::stage::Start;
use crate::Steer;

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
}

impl Setup {
    /// One player from the beginning, with the book's usual bird and difficulty.
    pub fn usual(book: &Rulebook, seed: u32) -> Self {
        Self {
            seed,
            difficulty: book.course.difficulty,
            birds: vec![book.course.bird],
            skies: Vec::new(),
            start: Start::default(),
            lesson: false,
            endless: false,
        }
    }
}
