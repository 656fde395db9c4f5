//! A run as its present peak or boss began: little enough that later rules can still read it.

use crate::ascent::book::UpgradeId;
use crate::ascent::stage::Start;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Checkpoint {
    pub start: Start,
    pub upgrades: Vec<UpgradeId>,
    /// Lowered by every hit since, so that going back never pays.
    pub hearts: u32,
    pub points: u32,
    pub ticks: u32,
    pub kills: u32,
    pub best_cascade: u32,
    pub longest_chain: u32,
}
