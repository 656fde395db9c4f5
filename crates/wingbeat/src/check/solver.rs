//! Searches for values that make something true.
//!
//! It narrows one signal at a time, and only one on which the answer still depends.

use std::cell::Cell;

use super::values::{ANY, Values, Verdict};
use crate::inspect::expression::Expression;
use crate::rig::data::Data;

/// Deeper than this, a search could overflow the stack of a thread or a web page.
const MAX_DEPTH: usize = 1500;

pub(super) struct Solver<'a> {
    pub values: Values<'a>,
    steps_left: Cell<usize>,
    /// The present question is given up when only this many are left.
    reserve: Cell<usize>,
}

/// Signals with values that show something, whatever the other signals are.
pub(super) type Witness = Vec<(usize, f32)>;

pub(super) enum Answer {
    Possible(Witness),
    Impossible,
    /// The steps ran out.
    Unknown,
}

impl<'a> Solver<'a> {
    pub fn new(rig: &'a Data) -> Self {
        Self { values: Values::new(rig), steps_left: Cell::new(0), reserve: Cell::new(0) }
    }

    /// Starts on another layer.
    pub fn allow(&self, steps: usize) {
        self.steps_left.set(steps);
        self.values.ranges.iter().for_each(|range| range.set(ANY));
    }

    pub fn spend(&self, steps: usize) {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps + 1));
    }

    /// While this holds, a goal may say anything: its answer will not be used.
    pub fn is_spent(&self) -> bool {
        self.steps_left.get() <= self.reserve.get()
    }

    /// Whether a condition holds with what is known so far.
    pub fn holds(&self, condition: &Expression) -> Verdict {
        self.spend(0);
        condition.verdict(&|op| {
            self.spend(0);
            self.values.test(op)
        })
    }

    /// One question gets half of the steps that are left, so that a hard one starves no other.
    pub fn solve(&self, goal: &dyn Fn() -> Verdict) -> Answer {
        self.reserve.set(self.steps_left.get() / 2);
        let answer = self.search(goal, &mut Vec::new(), 0);
        self.reserve.set(0);
        answer
    }

    fn search(&self, goal: &dyn Fn() -> Verdict, trail: &mut Vec<usize>, depth: usize) -> Answer {
        if self.is_spent() || depth > MAX_DEPTH {
            return Answer::Unknown;
        }
        let open = match goal() {
            _ if self.is_spent() => return Answer::Unknown,
            Ok(false) => return Answer::Impossible,
            Ok(true) => {
                let example = |&signal: &usize| (signal, self.values.example(signal));
                return Answer::Possible(trail.iter().map(example).collect());
            }
            Err(open) => open,
        };
        let (range, known) = (&self.values.ranges[open.signal], trail.len());
        let before = range.get();
        trail.extend((before == ANY).then_some(open.signal));
        let cases = self.values.cases(open);
        self.spend(cases.len() / 4);
        let mut answer = Answer::Impossible;
        for case in cases {
            range.set(case);
            answer = self.search(goal, trail, depth + 1);
            if !matches!(answer, Answer::Impossible) {
                break;
            }
        }
        range.set(before);
        trail.truncate(known);
        answer
    }
}
