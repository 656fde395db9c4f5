//! What there is to be seen and heard.

use rules::Point;
use rules::ascent::{Event, Rulebook, State};

#[derive(Clone, Copy)]
pub struct AscentScene<'a> {
    pub book: &'a Rulebook,
    pub state: &'a State,
    /// Of the last tick.
    pub events: &'a [Event],
}

/// The sizes at which a cascade looks and sounds like more than it did.
const CASCADE_TIERS: [u32; 3] = [6, 12, 25];

/// What a cascade has come to so far.
#[derive(Clone, Copy, Default)]
pub struct Total {
    /// Where it began, which tells it from others.
    pub at: Point,
    pub size: u32,
    pub points: u32,
}

impl Total {
    /// How many of the tiers it has reached.
    pub fn tier(self) -> usize {
        CASCADE_TIERS.iter().filter(|&&size| self.size >= size).count()
    }
}

impl AscentScene<'_> {
    /// Of those that are running, or ended in the last tick.
    pub fn largest_cascade(self) -> Option<Total> {
        let running = self.state.cascades.list.iter();
        let running = running.map(|it| Total { at: it.at, size: it.size, points: it.points });
        let ended = self.events.iter().filter_map(|event| match *event {
            Event::CascadeEnded { at, size, points, .. } => Some(Total { at, size, points }),
            _ => None,
        });
        running.chain(ended).filter(|total| total.size > 0).max_by_key(|total| total.size)
    }
}

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Title,
    Classic { world: &'a rules::classic::World, ghost: Option<&'a rules::classic::World> },
    Ascent(AscentScene<'a>),
}
