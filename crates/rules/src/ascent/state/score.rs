//! Points, and the multiplier that skill earns.

use crate::ascent::book::{Number, Numbers};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub points: u32,
    pub multiplier: u32,
    /// The time without a burst, at whose end the multiplier falls.
    pub fade: Timer,
    /// Big cascades toward the next updraft.
    pub updraft: u32,
    /// Dives in a row that burst something, now and at most.
    pub chain: u32,
    pub longest_chain: u32,
    /// The most pigs that one dive has burst.
    pub best_cascade: u32,
    pub kills: u32,
    /// No bird has been hit in this peak or fight.
    pub flawless: bool,
    /// The tick of the last pop or burst.
    pub(in crate::ascent) last_scored: u32,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: 0,
            multiplier: 1,
            fade: Timer::default(),
            updraft: 0,
            chain: 0,
            longest_chain: 0,
            best_cascade: 0,
            kills: 0,
            flawless: true,
            last_scored: 0,
        }
    }
}

impl Score {
    /// The least cascade that raises the multiplier. It grows, or a good player would spend most of a
    /// run at the top with nothing left to wait for.
    pub fn raises_at(&self, numbers: &Numbers) -> u32 {
        numbers.count(Number::RaisingCascade)
            + self.multiplier.saturating_sub(numbers.count(Number::RaisingGrowsFrom))
    }

    pub(in crate::ascent) fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    pub(in crate::ascent) fn raise_multiplier(&mut self, numbers: &Numbers, events: &mut Events) {
        self.set_multiplier(
            (self.multiplier + 1).min(numbers.count(Number::MaxMultiplier)),
            events,
        );
    }

    pub(in crate::ascent) fn lower_multiplier(&mut self, events: &mut Events) {
        self.set_multiplier(self.multiplier - 1, events);
    }

    pub(in crate::ascent) fn take_hit(&mut self, events: &mut Events) {
        (self.chain, self.updraft, self.flawless) = (0, 0, false);
        self.set_multiplier(1, events);
    }

    fn set_multiplier(&mut self, to: u32, events: &mut Events) {
        let now = to.max(1);
        if now != self.multiplier {
            events.emit(Event::Multiplier { now, rose: now > self.multiplier });
            self.multiplier = now;
        }
    }
}
