//! How far a burst is felt.

use super::pig::Pig;
use crate::UNIT;
use crate::ascent::book::{Number, Numbers};

/// To each side of a row or a column that a blast runs along.
pub const LINE_REACH: i32 = 36 * UNIT;

#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub blast: i32,
    /// The depth of the middle of a band in which all pigs go off together, and half its height.
    pub ribbon: Option<(i32, i32)>,
}

impl Reach {
    pub fn of(numbers: &Numbers) -> Self {
        let half = numbers.length(Number::RibbonHeight) / 2;
        Self {
            blast: numbers.length(Number::BlastReach),
            ribbon: (half > 0).then(|| (numbers.length(Number::RibbonDepth), half)),
        }
    }

    /// Whether a burst gets to a pig from any distance, along a relay's row or the ribbon.
    pub fn carries(self, from: &Pig, to: &Pig) -> bool {
        let is_level =
            |pig: &Pig, depth: i32, half: i32| (pig.at.y - depth).abs() < half + pig.girth();
        from.relays && is_level(to, from.at.y, LINE_REACH)
            || self.ribbon.is_some_and(|(depth, half)| {
                is_level(from, depth, half) && is_level(to, depth, half)
            })
    }
}
