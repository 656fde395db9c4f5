//! Every pig in the sky.

use std::ops::{Deref, DerefMut};

use super::pig::{Pig, PigState};
use crate::ascent::book::{Kind, Rulebook};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, Timer, ms};
use crate::{Dice, Point};

/// The pigs, in the order of their ids. A boss's body is one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Herd {
    pub pigs: Vec<Pig>,
    pub spawned: u32,
    /// Rolled for whatever play may change.
    pub(in crate::ascent) dice: Dice,
}

impl Herd {
    pub const MOST: usize = 96;

    pub(super) fn new(seed: u32) -> Self {
        Self { pigs: Vec::with_capacity(Self::MOST), spawned: 0, dice: Dice::new(seed, 1) }
    }

    /// Announces a pig that drops in at `home`, unless the sky is full.
    pub fn spawn(
        &mut self,
        book: &Rulebook,
        kind: Kind,
        home: Point,
        events: &mut Events,
    ) -> Option<&mut Pig> {
        let pig = self.add(book, kind, home)?;
        if !events.contains(&Event::Announced) {
            events.emit(Event::Announced);
        }
        Some(pig)
    }

    /// A pig flies from one place to another, and is ripe when it gets there.
    pub(in crate::ascent) fn toss_ripe(
        &mut self,
        book: &Rulebook,
        kind: Kind,
        [from, to]: [Point; 2],
        ticks: u32,
        events: &mut Events,
    ) {
        let margin = Point::from_units(24, 60);
        if let Some(pig) = self.spawn(book, kind, to.clamped(margin, SIZE - margin), events) {
            pig.come_from(from);
            (pig.timer, pig.hits) = (Timer::new(ticks), pig.hits_to_ripen());
        }
    }

    pub(in crate::ascent) fn add(
        &mut self,
        book: &Rulebook,
        kind: Kind,
        home: Point,
    ) -> Option<&mut Pig> {
        if self.pigs.len() == Self::MOST {
            return None;
        }
        let mut pig = Pig::arriving(book, self.spawned, kind, home);
        // Staggered, so that a row of armed pigs does not fire as one.
        pig.rest = ms(200) + self.dice.below(ms(800));
        if book[kind].is_roped() {
            let free = |other: &&mut Pig| {
                book[other.kind].is_roped() && other.rope.is_none() && other.timer == pig.timer
            };
            if let Some(mate) = self.pigs.iter_mut().find(free) {
                (pig.rope, mate.rope) = (Some(mate.id), Some(pig.id));
            }
        }
        self.pigs.push(pig);
        self.spawned += 1;
        self.pigs.last_mut()
    }

    pub fn find(&self, id: u32) -> Option<&Pig> {
        self.index_of(id).map(|index| &self.pigs[index])
    }

    pub(in crate::ascent) fn index_of(&self, id: u32) -> Option<usize> {
        self.pigs.iter().position(|pig| pig.id == id)
    }

    pub(in crate::ascent) fn rope_mate(&self, index: usize) -> Option<usize> {
        self.index_of(self.pigs[index].rope?)
    }

    /// Those that are ripe wait for as long as it takes.
    pub(in crate::ascent) fn keep_ripe(&mut self) {
        for pig in self.pigs.iter_mut().filter(|pig| pig.state == PigState::Ripe) {
            pig.timer = Timer::default();
        }
    }

    /// Sends some of the small pigs away.
    pub(in crate::ascent) fn dismiss(&mut self, which: fn(&Pig) -> bool) {
        for pig in self
            .pigs
            .iter_mut()
            .filter(|pig| !pig.boss && pig.state != PigState::Primed && which(pig))
        {
            pig.enter(PigState::Leaving, 0);
        }
    }

    pub(in crate::ascent) fn remove_gone(&mut self) {
        while let Some(index) = self.pigs.iter().position(|pig| pig.gone) {
            if let Some(mate) = self.rope_mate(index) {
                self.pigs[mate].rope = None;
            }
            self.pigs.remove(index);
        }
    }
}

impl Deref for Herd {
    type Target = [Pig];

    fn deref(&self) -> &[Pig] {
        &self.pigs
    }
}

impl DerefMut for Herd {
    fn deref_mut(&mut self) -> &mut [Pig] {
        &mut self.pigs
    }
}
