//! What systems borrow together.

use crate::ascent::book::{Numbers, Rulebook};
use crate::ascent::event::Events;
use crate::ascent::state::{Boss, Build, Bullets, Echo, Herd, Score, Shots};

/// What holds in this tick, and no system changes.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub book: &'a Rulebook,
    pub build: &'a Build,
    pub numbers: &'a Numbers,
    pub tick: u32,
}

/// All that a burst may change.
pub struct Arena<'a> {
    pub herd: &'a mut Herd,
    pub boss: &'a mut Option<Boss>,
    pub shots: &'a mut Shots,
    pub bullets: &'a mut Bullets,
    pub echo: &'a mut Option<Echo>,
    pub score: &'a mut Score,
    pub events: &'a mut Events,
}
