//! Searches for parameter values that make something true.
//!
//! A condition only compares a number with constants, so those constants, one value between each
//! pair of them and one beyond each end stand for every number there is. The search gives a value
//! to one parameter at a time, and only to one on which the answer still depends.

use std::cell::Cell;

use super::Subject;
use crate::inspect::Reading;
use crate::inspect::expression::{Expression, Verdict};
use crate::source::Param;

pub(super) struct Solver<'a> {
    subject: &'a Subject<'a>,
    /// For each parameter, the values worth trying.
    candidates: Vec<Vec<f32>>,
    chosen: Vec<Cell<Option<f32>>>,
    steps_left: Cell<usize>,
}

pub(super) enum Answer {
    /// With values that show it.
    Possible(Vec<Reading>),
    Impossible,
    /// The steps ran out.
    Unknown,
}

impl<'a> Solver<'a> {
    pub fn new(subject: &'a Subject, steps: usize) -> Self {
        let params = &subject.rig.params;
        let mut constants = vec![Vec::new(); params.len()];
        for test in subject.layer.transitions.iter().flat_map(|way| way.condition.tests()) {
            constants[test.param].push(test.constant);
        }
        let candidates = params.iter().zip(constants).map(|((_, kind), constants)| match kind {
            Param::Number(_) => around(constants),
            _ => vec![0.0, 1.0],
        });
        Self {
            subject,
            candidates: candidates.collect(),
            chosen: vec![Cell::new(None); params.len()],
            steps_left: Cell::new(steps),
        }
    }

    pub fn gave_up(&self) -> bool {
        self.steps_left.get() == 0
    }

    /// From now on, no trigger fires.
    pub fn silence_triggers(&self) {
        for (chosen, (_, kind)) in self.chosen.iter().zip(&self.subject.rig.params) {
            chosen.set(kind.is_trigger().then_some(0.0));
        }
    }

    /// Whether a transition's condition holds with the values chosen so far.
    pub fn holds(&self, transition: usize) -> Verdict {
        self.clause_holds(transition, &self.subject.conditions[transition])
    }

    /// Likewise for one clause of it.
    pub fn clause_holds(&self, transition: usize, clause: &Expression) -> Verdict {
        self.spend(self.subject.layer.transitions[transition].condition.ops.len());
        clause.verdict(&|param| self.chosen[param].get())
    }

    pub fn spend(&self, steps: usize) {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps + 1));
    }

    pub fn solve(&self, goal: &dyn Fn() -> Verdict) -> Answer {
        if self.gave_up() {
            return Answer::Unknown;
        }
        let param = match goal() {
            Ok(true) => return Answer::Possible(Vec::new()),
            Ok(false) => return Answer::Impossible,
            Err(param) => param,
        };
        for &value in &self.candidates[param] {
            self.chosen[param].set(Some(value));
            let answer = self.solve(goal);
            self.chosen[param].set(None);
            match answer {
                Answer::Impossible => {}
                Answer::Unknown => return Answer::Unknown,
                Answer::Possible(mut values) => {
                    values.insert(0, Reading::new(self.subject.rig, param, value));
                    return Answer::Possible(values);
                }
            }
        }
        Answer::Impossible
    }
}

/// One value from each stretch into which some constants cut the numbers, then the constants.
fn around(mut constants: Vec<f32>) -> Vec<f32> {
    constants.sort_by(f32::total_cmp);
    constants.dedup();
    let between = constants.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let (below, above) =
        (constants.first().map(|low| low - 1.0), constants.last().map(|high| high + 1.0));
    between.chain(above).chain(below).chain(constants.iter().copied()).collect()
}

/// Whether all of some verdicts hold. One that fails decides it, even if others are open.
pub(super) fn all(verdicts: impl IntoIterator<Item = Verdict>) -> Verdict {
    let mut overall = Ok(true);
    for verdict in verdicts {
        if verdict == Ok(false) {
            return verdict;
        }
        overall = overall.and(verdict);
    }
    overall
}
