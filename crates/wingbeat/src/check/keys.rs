//! Finds the few transitions that might hold among thousands, without trying each.
//!
//! A large layer is nearly always a table: a trigger for each state, or `id == 7`. Such a clause is
//! its transition's *key*, without which it cannot hold. Transitions are counted by rank here.

use std::collections::BTreeMap;

use super::subject::Subject;
use super::values::Values;
use crate::condition::{EQUAL, Op};
use crate::inspect::expression::Expression;
use crate::set::Set;
use crate::source::Param;

pub(super) struct Keys {
    by_key: BTreeMap<(usize, u32), Vec<usize>>,
    keyless: Set,
    /// For each number that is a key to any, all of those.
    by_number: BTreeMap<usize, Set>,
}

impl Keys {
    pub fn new(subject: &Subject) -> Self {
        let ranking = &subject.layer.ranking;
        let none = Set::none(ranking.len());
        let mut keys =
            Self { by_key: BTreeMap::new(), keyless: none.clone(), by_number: BTreeMap::new() };
        let is_number = |param: usize| matches!(subject.rig.params[param].1, Param::Number(_));
        for (rank, &transition) in ranking.iter().enumerate() {
            let key =
                subject.conditions[transition].clauses().iter().find_map(|clause| match clause {
                    Expression::Test(Op::Test(test)) if !is_number(test.param) => {
                        Some((test.param, 1.0))
                    }
                    Expression::Test(Op::Test(test)) if test.passes == EQUAL => {
                        Some((test.param, test.constant))
                    }
                    _ => None,
                });
            let Some((param, value)) = key else {
                keys.keyless.insert(rank);
                continue;
            };
            keys.by_key.entry((param, bits(value))).or_default().push(rank);
            if is_number(param) {
                keys.by_number.entry(param).or_insert_with(|| none.clone()).insert(rank);
            }
        }
        keys
    }

    fn opened_by(&self, signal: usize, value: f32) -> impl Iterator<Item = usize> {
        self.by_key.get(&(signal, bits(value))).into_iter().flatten().copied()
    }

    /// Those that may hold when these are the only values that could be a key.
    pub fn given_only(&self, values: &[(usize, f32)]) -> Set {
        let mut ranks = self.keyless.clone();
        let opened = values.iter().flat_map(|&(signal, value)| self.opened_by(signal, value));
        opened.for_each(|rank| ranks.insert(rank));
        ranks
    }

    /// Takes out those that the numbers known so far rule out.
    pub fn narrow(&self, ranks: &mut Set, values: &Values) {
        for (&param, keyed) in &self.by_number {
            let Some(value) = values.pinned(param) else { continue };
            let kept: Vec<_> =
                self.opened_by(param, value).filter(|&rank| ranks.contains(rank)).collect();
            ranks.subtract(keyed);
            kept.into_iter().for_each(|rank| ranks.insert(rank));
        }
    }
}

/// The same for both zeros.
fn bits(value: f32) -> u32 {
    (value + 0.0).to_bits()
}
