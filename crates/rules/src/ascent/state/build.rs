//! The upgrades that a run has taken, and the numbers that follow from them.

use std::hash::Hash;

use super::player::Player;
use crate::ascent::book::{DifficultyId, Effect, Numbers, Perk, Rulebook, Trigger, UpgradeId};
use crate::{Dice, StateHash};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Build {
    pub difficulty: DifficultyId,
    /// In the order that they were taken. All players share them.
    pub upgrades: Vec<UpgradeId>,
    /// While there are any, the world waits for a command that chooses one.
    pub offers: Vec<UpgradeId>,
    /// For what no one bird does. Each player has numbers with its bird's changes too.
    pub numbers: Numbers,
}

impl Build {
    pub const MOST_OFFERS: usize = 3;

    pub(super) fn new(book: &Rulebook, difficulty: DifficultyId) -> Self {
        let mut numbers = book.numbers.clone();
        apply(&book[difficulty], &mut numbers);
        Self {
            difficulty,
            upgrades: Vec::with_capacity(book.upgrades.len()),
            offers: Vec::with_capacity(Self::MOST_OFFERS),
            numbers,
        }
    }

    pub fn has(&self, upgrade: UpgradeId) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn take(&mut self, book: &Rulebook, upgrade: UpgradeId, players: &mut [Player]) {
        if !self.has(upgrade) {
            self.upgrades.push(upgrade);
        }
        self.numbers.reset_to(&book.numbers);
        // In the book's order, so that the order of taking them makes no difference.
        let held = book.upgrades.ids().filter(|id| self.upgrades.contains(id));
        for perk in [&book[self.difficulty]].into_iter().chain(held.map(|id| &book[id])) {
            apply(perk, &mut self.numbers);
        }
        players.iter_mut().for_each(|player| self.fit(book, player));
    }

    pub(super) fn fit(&self, book: &Rulebook, player: &mut Player) {
        player.numbers.reset_to(&self.numbers);
        apply(&book[player.bird], &mut player.numbers);
    }

    /// What the upgrades, and this player's bird, do on a trigger.
    pub fn effects<'a>(
        &'a self,
        book: &'a Rulebook,
        bird: Option<&'a Perk>,
        trigger: Trigger,
    ) -> impl Iterator<Item = Effect> + 'a {
        let perks = self.upgrades.iter().map(|&id| &book[id].rules).chain(bird);
        perks
            .flat_map(|perk| &perk.reactions)
            .filter(move |pair| pair.0 == trigger)
            .map(|pair| pair.1)
    }

    /// The first upgrade, in this choice's order, that is neither held nor on offer. The order
    /// comes from the seed and the names alone, so a new upgrade does not reshuffle the others.
    pub(in crate::ascent) fn next_offer(
        &self,
        book: &Rulebook,
        seed: u32,
        choice: u32,
    ) -> Option<UpgradeId> {
        let free = book.upgrades.ids().filter(|id| !self.has(*id) && !self.offers.contains(id));
        free.min_by_key(|&id| {
            let mut hash = StateHash::default();
            (seed, choice, book[id].name.as_bytes()).hash(&mut hash);
            Dice::new(hash.finish() as u32, choice).roll()
        })
    }
}

fn apply(perk: &Perk, numbers: &mut Numbers) {
    perk.changes.iter().for_each(|&change| numbers.change(change));
}
