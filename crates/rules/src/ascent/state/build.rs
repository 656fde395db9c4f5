//! The upgrades that a run has taken, and the numbers that follow from them.

use std::hash::Hash;

use super::course::Course;
use super::player::Player;
use crate::ascent::book::{
    Change, DifficultyId, Effect, FamilyId, Number, Numbers, Perk, Reward, Rulebook, SkyId,
    Trigger, UpgradeId,
};
use crate::ascent::setup::Setup;
use crate::{Dice, StateHash};

/// An endless flight gets no harder after this many.
const MOST_LAPS: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Build {
    pub difficulty: DifficultyId,
    level: u8,
    /// How often the route has been flown.
    laps: u32,
    /// Missions done before the run.
    earned: u8,
    /// The one whose rule holds.
    pub sky: SkyId,
    /// In the order that they were taken. All players share them.
    pub upgrades: Vec<UpgradeId>,
    /// While there are any, the world waits for a command that chooses one.
    pub offers: Vec<UpgradeId>,
    /// For what no one bird does. Each player has numbers with its bird's changes too.
    pub numbers: Numbers,
}

impl Build {
    pub const MOST_OFFERS: usize = 3;

    pub(super) fn new(book: &Rulebook, setup: &Setup, course: &Course) -> Self {
        let mut build = Self {
            difficulty: setup.difficulty,
            level: setup.level,
            laps: course.laps(),
            earned: setup.earned,
            sky: course.sky,
            upgrades: Vec::with_capacity(book.upgrades.len()),
            offers: Vec::with_capacity(Self::MOST_OFFERS),
            numbers: book.numbers.clone(),
        };
        build.recount(book, &mut []);
        build
    }

    pub fn has(&self, upgrade: UpgradeId) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn take(&mut self, book: &Rulebook, upgrade: UpgradeId, players: &mut [Player]) {
        if !self.has(upgrade) {
            self.upgrades.push(upgrade);
        }
        self.recount(book, players);
    }

    pub fn held_of(&self, book: &Rulebook, family: FamilyId) -> u32 {
        self.upgrades.iter().filter(|&&id| book[id].family == Some(family)).count() as u32
    }

    pub fn has_bonus(&self, book: &Rulebook, family: FamilyId) -> bool {
        self.held_of(book, family) >= book.numbers.count(Number::FamilyNeeds)
    }

    pub(in crate::ascent) fn enter(
        &mut self,
        book: &Rulebook,
        course: &Course,
        players: &mut [Player],
    ) {
        if (self.sky, self.laps) != (course.sky, course.laps()) {
            (self.sky, self.laps) = (course.sky, course.laps());
            self.recount(book, players);
        }
    }

    fn recount(&mut self, book: &Rulebook, players: &mut [Player]) {
        self.numbers.reset_to(&book.numbers);
        apply(&book[self.difficulty].changes, &mut self.numbers);
        for step in book.levels.steps.iter().take(self.level.into()) {
            apply(step, &mut self.numbers);
        }
        for _ in 0..self.laps.min(MOST_LAPS) {
            apply(&book.levels.lap, &mut self.numbers);
        }
        apply(&book[self.sky].changes, &mut self.numbers);
        // In the book's order, so that the order of taking them makes no difference.
        for evolved in [false, true] {
            for id in book.upgrades.ids().filter(|id| self.upgrades.contains(id)) {
                if book[id].evolves.is_some() == evolved {
                    apply(&book[id].changes, &mut self.numbers);
                }
            }
        }
        for family in book.families.ids() {
            if self.has_bonus(book, family) {
                apply(&book[family].changes, &mut self.numbers);
            }
        }
        players.iter_mut().for_each(|player| self.fit(book, player));
    }

    pub(super) fn fit(&self, book: &Rulebook, player: &mut Player) {
        player.numbers.reset_to(&self.numbers);
        apply(&book[player.bird].changes, &mut player.numbers);
    }

    /// What the upgrades, and this player's bird, do on a trigger.
    pub fn effects<'a>(
        &'a self,
        book: &'a Rulebook,
        bird: Option<&'a Perk>,
        trigger: Trigger,
    ) -> impl Iterator<Item = Effect> + 'a {
        let bonuses =
            book.families.ids().filter(|&id| self.has_bonus(book, id)).map(|id| &book[id].rules);
        let perks = self.upgrades.iter().map(|&id| &book[id].rules).chain(bonuses).chain(bird);
        perks
            .flat_map(|perk| &perk.reactions)
            .filter(move |pair| pair.0 == trigger)
            .map(|pair| pair.1)
    }

    /// An evolution whose pair is held, or else the first upgrade in this choice's order whose
    /// family is not yet on offer. The order comes from the seed and the names alone, so a new
    /// upgrade does not reshuffle the others.
    pub(in crate::ascent) fn next_offer(
        &self,
        book: &Rulebook,
        seed: u32,
        choice: u32,
    ) -> Option<UpgradeId> {
        let free = book.upgrades.ids().filter(|id| !self.has(*id) && !self.offers.contains(id));
        let earned = |&id: &UpgradeId| {
            book[id].evolves.iter().flatten().all(|&half| self.has(half))
                && book.missions.price(Reward::Upgrade(id)) <= self.earned
        };
        free.filter(earned).min_by_key(|&id| {
            let mut hash = StateHash::default();
            (seed, choice, book[id].name.as_bytes()).hash(&mut hash);
            let repeats = self.offers.iter().any(|&offer| book[offer].family == book[id].family);
            (book[id].evolves.is_none(), repeats, Dice::new(hash.finish() as u32, choice).roll())
        })
    }
}

fn apply(changes: &[Change], numbers: &mut Numbers) {
    changes.iter().for_each(|&change| numbers.change(change));
}
