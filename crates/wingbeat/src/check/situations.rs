//! The places where a layer can be, as finely as its conditions tell them apart.
//!
//! A *situation* is a state. One whose ways out ask `was(…)` has further situations, numbered after
//! all the states: one for each kind of previous state that they tell from the others.

use std::collections::BTreeMap;

use super::solver::Solver;
use crate::condition::{Condition, NO_STATE, Op, PREVIOUS};
use crate::rig::data::Layer;
use crate::set::Set;

/// Situations beyond the states.
const MAX_FURTHER: usize = 4096;

pub(super) struct Situations {
    /// Each one's state, and a previous state that stands for its kind.
    pub list: Vec<(usize, usize)>,
    /// By state, then by previous state. Empty for a state that has only its own.
    by_previous: Vec<Vec<usize>>,
    /// By state.
    further: Vec<std::ops::Range<usize>>,
}

impl Situations {
    /// One for each state.
    pub fn plain(layer: &Layer) -> Self {
        let count = layer.states.len();
        Self {
            list: (0..count).map(|state| (state, NO_STATE)).collect(),
            by_previous: vec![Vec::new(); count],
            further: vec![0..0; count],
        }
    }

    /// `None` if there would be too many.
    pub fn new(layer: &Layer, solver: &Solver) -> Option<Self> {
        let mut situations = Self::plain(layer);
        let count = layer.states.len();
        let branches = layer.groups.iter().flat_map(|group| &group.branches);
        let in_groups: Vec<_> = branches.flat_map(|branch| asked(&branch.condition)).collect();
        let asks: Vec<(&Set, Vec<&Set>)> = (layer.transitions.iter())
            .map(|way| {
                let group = layer.group(way.entry.state).filter(|it| it.reads.contains(&PREVIOUS));
                let chosen = group.map_or(&[][..], |_| &in_groups).iter().copied();
                (&way.from, asked(&way.condition).chain(chosen).collect::<Vec<_>>())
            })
            .filter(|(_, sets)| !sets.is_empty())
            .collect();
        for state in 0..count {
            let mut sets = asks.iter().filter(|(from, _)| from.contains(state)).peekable();
            if sets.peek().is_none() {
                continue;
            }
            // Each set splits the kinds that it cuts across. Kind 0 is in none.
            let (mut kinds, mut newest) = (vec![0; count], 0);
            for set in sets.flat_map(|(_, sets)| sets) {
                let mut split = BTreeMap::new();
                for previous in set.iter().take_while(|&previous| previous < count) {
                    solver.spend(1);
                    kinds[previous] = *split.entry(kinds[previous]).or_insert_with(|| {
                        newest += 1;
                        newest
                    });
                }
                if solver.is_spent() {
                    return None;
                }
            }
            let (list, mut numbers) = (&mut situations.list, BTreeMap::from([(0, state)]));
            let first = list.len();
            for (previous, kind) in kinds.iter_mut().enumerate() {
                *kind = *numbers.entry(*kind).or_insert_with(|| {
                    list.push((state, previous));
                    list.len() - 1
                });
            }
            if list.len() > count + MAX_FURTHER {
                return None;
            }
            (situations.further[state], situations.by_previous[state]) = (first..list.len(), kinds);
        }
        Some(situations)
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn state(&self, situation: usize) -> usize {
        self.list[situation].0
    }

    /// Where a layer is that has come to a state from another.
    pub fn after(&self, previous: usize, state: usize) -> usize {
        self.by_previous[state].get(previous).copied().unwrap_or(state)
    }

    pub fn of_state(&self, state: usize) -> impl Iterator<Item = usize> {
        [state].into_iter().chain(self.further[state].clone())
    }

    /// All the situations of some states.
    pub fn of_states(&self, states: &Set) -> Set {
        let mut situations = Set::none(self.len());
        situations.add(states);
        let further = self.list.iter().enumerate().skip(self.further.len());
        further.filter(|(_, it)| states.contains(it.0)).for_each(|(at, _)| situations.insert(at));
        situations
    }

    pub fn states_of(&self, situations: &Set) -> Set {
        let mut states = Set::none(self.further.len());
        situations.iter().for_each(|situation| states.insert(self.state(situation)));
        states
    }
}

fn asked(condition: &Condition) -> impl Iterator<Item = &Set> {
    condition.ops.iter().filter_map(|op| match op {
        Op::Among(among) if among.signal == PREVIOUS => Some(&among.states),
        _ => None,
    })
}
