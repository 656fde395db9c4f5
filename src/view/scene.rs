//! What there is to be seen and heard.

use rules::ascent::{Event, Rulebook, State};

#[derive(Clone, Copy)]
pub struct AscentScene<'a> {
    pub book: &'a Rulebook,
    pub state: &'a State,
    /// Of the last tick.
    pub events: &'a [Event],
}

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Title,
    Classic { world: &'a rules::classic::World, ghost: Option<&'a rules::classic::World> },
    Ascent(AscentScene<'a>),
}
