//! Where a fight has got to. The boss's body is an ordinary pig of the herd.

use crate::ascent::book::{BossPhase, Kind, Rulebook};
use crate::ascent::measure::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Boss {
    /// Its body in the herd.
    pub id: u32,
    pub kind: Kind,
    /// From 0.
    pub phase: u32,
    /// Bursts that this phase still needs.
    pub bursts_left: u32,
    /// Time in this phase.
    pub timer: Timer,
    /// How many times its attacks have quickened in this phase.
    pub anger: u32,
    /// The warning before it takes a heart that nothing can save.
    pub doom: Option<Timer>,
    /// When in this phase its crowd came, unless it is waiting for one.
    pub(in crate::ascent) crowd_came: Option<u32>,
}

impl Boss {
    pub fn rules(self, book: &Rulebook) -> &BossPhase {
        &book[self.kind].phases[self.phase as usize]
    }

    /// The bursts that it has left in all its phases, from 1000 to 0.
    pub fn health(self, book: &Rulebook) -> u32 {
        let bursts_from = |first: u32| -> u32 {
            let phases = book[self.kind].phases.iter().skip(first as usize);
            phases.map(|phase| u32::from(phase.bursts)).sum()
        };
        1000 * (self.bursts_left + bursts_from(self.phase + 1)) / bursts_from(0)
    }
}
