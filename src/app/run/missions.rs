//! The missions that one run has been set, and how far it has got with them.

use crate::app::save::journal::Journal;
use rules::ascent::book::{Mission, Reward};
use rules::ascent::{Event, Feats, Rulebook, State};

#[derive(Default)]
pub struct Missions {
    pub set: Vec<Attempt>,
    feats: Feats,
    /// How many had been done when it began.
    done_before: u8,
}

pub struct Attempt {
    /// In the rulebook's list.
    place: usize,
    pub progress: u32,
    /// The tick in which it was done.
    pub done_at: Option<u32>,
}

impl Attempt {
    pub fn new(place: usize) -> Self {
        Self { place, progress: 0, done_at: None }
    }

    pub fn mission<'a>(&self, book: &'a Rulebook) -> &'a Mission {
        &book.missions.list[self.place]
    }
}

impl Missions {
    pub fn new(book: &Rulebook, journal: &Journal) -> Self {
        let is_done = |name: &str| journal.missions.has(name);
        Self {
            set: book.missions.active(is_done).map(Attempt::new).collect(),
            feats: Feats::new(book),
            done_before: book.missions.count(is_done),
        }
    }

    /// Call it after each tick. Returns whether that did a mission.
    pub fn follow(&mut self, book: &Rulebook, state: &State, events: &[Event]) -> bool {
        if self.set.is_empty() {
            return false;
        }
        self.feats.watch(state, events);
        let mut did_one = false;
        for attempt in self.set.iter_mut().filter(|attempt| attempt.done_at.is_none()) {
            let mission = attempt.mission(book);
            attempt.progress = self.feats.progress(book, state, mission);
            if attempt.progress == mission.needs {
                (attempt.done_at, did_one) = (Some(state.tick), true);
            }
        }
        did_one
    }

    pub fn done(&self) -> impl Iterator<Item = &Attempt> {
        self.set.iter().filter(|attempt| attempt.done_at.is_some())
    }

    /// Of those that are left, the one that it came closest to.
    pub fn nearest(&self, book: &Rulebook) -> Option<&Attempt> {
        let open = self.set.iter().rev().filter(|attempt| attempt.done_at.is_none());
        open.max_by_key(|it| u64::from(it.progress) * 1000 / u64::from(it.mission(book).needs))
    }

    /// What this run has unlocked.
    pub fn rewards<'a>(&self, book: &'a Rulebook) -> impl Iterator<Item = Reward> + 'a {
        let paid = self.done_before + 1..=self.done_before + self.done().count() as u8;
        book.missions.rewards.iter().filter(move |it| paid.contains(&it.0)).map(|it| it.1)
    }
}
