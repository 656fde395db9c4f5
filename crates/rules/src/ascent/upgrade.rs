//! The twelve upgrades, and how they are offered. Each one acts in the rule that it changes.

use super::{Event, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    /// Two more shots fly out at a slant.
    Fork,
    /// Shots swell twice as much, go through pans and pigs, and fall back from the top.
    Needle,
    /// A pig that a shot ripens sneezes, and ripens a neighbour.
    Sneeze,
    /// Ripe pigs last longer and shots do not pop them. After a while they pay double.
    Ferment,
    /// Blasts reach much farther, and swell firm pigs.
    Thunderclap,
    /// Each burst throws a ring of shots.
    Shrapnel,
    /// A dive's blast goes off again a moment later, and ripens firm pigs.
    Echo,
    /// Pigs pop sooner, and a pop is a burst.
    Overfill,
    /// Dives crack helmets, and a dive on a firm pig ripens it and its neighbours.
    Beak,
    /// Each bounce fires a fan of shots downward.
    Downdraft,
    /// Bounces go higher inside a bubble, and the chain waits longer and counts to ×6.
    Spring,
    /// Dives reach farther and swerve to their prey, and a high dive pays triple.
    Hawk,
}

impl Upgrade {
    pub const ALL: [Self; 12] = [
        Self::Fork,
        Self::Needle,
        Self::Sneeze,
        Self::Ferment,
        Self::Thunderclap,
        Self::Shrapnel,
        Self::Echo,
        Self::Overfill,
        Self::Beak,
        Self::Downdraft,
        Self::Spring,
        Self::Hawk,
    ];
}

/// A set of upgrades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Upgrades(pub(super) u32);

impl Upgrades {
    pub fn has(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u32 & 1 == 1
    }

    pub fn add(&mut self, upgrade: Upgrade) {
        self.0 |= 1 << upgrade as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(move |&upgrade| self.has(upgrade))
    }
}

impl World {
    /// Takes one of [`World::offers`], and lets the world go on. Any other index does nothing.
    /// [`Event::Chose`] comes with the next tick.
    pub fn choose(&mut self, index: usize) {
        if let Some(&upgrade) = self.offers.as_ref().and_then(|offers| offers.get(index)) {
            self.upgrades.add(upgrade);
            self.offers = None;
            self.chosen = Some(upgrade);
        }
    }

    pub(super) fn offer(&mut self) {
        let mut taken = self.upgrades;
        let mut offers = [Upgrade::Fork; 3];
        for offer in &mut offers {
            let Some(upgrade) = self.draw_upgrade(taken) else { return };
            taken.add(upgrade);
            *offer = upgrade;
        }
        self.offers = Some(offers);
        self.emit(Event::Offered);
    }

    pub(super) fn draw_upgrade(&mut self, taken: Upgrades) -> Option<Upgrade> {
        let pick = self.deck.below(Upgrade::ALL.len() as u32 - taken.0.count_ones());
        Upgrades(!taken.0).iter().nth(pick as usize)
    }

    pub(super) fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.has(upgrade)
    }
}
