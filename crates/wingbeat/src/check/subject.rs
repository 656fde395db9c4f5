//! The layer being checked, and the questions that every part of the checker asks of it.

use std::cell::RefCell;

use super::finding::{Finding, Problem};
use super::situations::Situations;
use super::solver::{Answer, Solver};
use super::values::{ANY, Open, Verdict, all, any, not};
use crate::LayerId;
use crate::condition::{FIRST_LAYER, PREVIOUS};
use crate::error::Step;
use crate::inspect::expression::{Expression, joined};
use crate::inspect::reading::Reading;
use crate::rig::data::{Data, Layer};
use crate::set::Set;
use crate::source::Exit;

/// How many things a message names, before it counts the rest.
const LISTED: usize = 16;

pub(super) struct Subject<'a> {
    pub rig: &'a Data,
    pub layer: &'a Layer,
    pub index: usize,
    pub situations: Situations,
    /// Whether `situations` tell all that conditions ask of the previous state.
    pub knows_previous: bool,
    /// Of each transition.
    pub conditions: Vec<Expression>,
    /// Of each branch of each group.
    pub branches: Vec<Vec<Expression>>,
    /// For each group, the states that its branches lead to.
    outcomes: Vec<Set>,
    doubts: RefCell<Vec<Doubt>>,
}

/// A question that was given up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Previous,
    Fires(usize),
    Group(usize),
    Rests(usize),
}

impl<'a> Subject<'a> {
    pub fn new(rig: &'a Data, index: usize, solver: &Solver) -> Self {
        let layer = &rig.layers[index];
        let situations = Situations::new(layer, solver);
        let mut subject = Self {
            rig,
            layer,
            index,
            knows_previous: situations.is_some(),
            doubts: RefCell::new(
                situations.is_none().then_some(Doubt::Previous).into_iter().collect(),
            ),
            situations: situations.unwrap_or_else(|| Situations::plain(layer)),
            conditions: layer
                .transitions
                .iter()
                .map(|way| Expression::of(&way.condition))
                .collect(),
            branches: Vec::new(),
            outcomes: Vec::new(),
        };
        for group in &layer.groups {
            let mut states = Set::none(layer.states.len());
            group.branches.iter().for_each(|branch| states.add(&subject.outcomes(branch.to)));
            subject.outcomes.push(states);
            subject
                .branches
                .push(group.branches.iter().map(|it| Expression::of(&it.condition)).collect());
        }
        subject
    }

    pub fn target(&self, transition: usize) -> usize {
        self.layer.transitions[transition].entry.state
    }

    /// The states that entering a target might give.
    pub fn outcomes(&self, target: usize) -> Set {
        match target.checked_sub(self.layer.states.len()) {
            Some(group) => self.outcomes[group].clone(),
            None => Set::single(self.layer.states.len(), target),
        }
    }

    /// What a transition waits for in a state that has a length, or has none. A moment that comes
    /// at once is no wait.
    pub fn wait(&self, transition: usize, has_length: bool) -> Option<Exit> {
        self.layer.transitions[transition].exit.filter(|exit| match exit {
            Exit::Ms(ms) => *ms > 0,
            Exit::End | Exit::Phase(_) => has_length,
        })
    }

    pub fn has_length(&self, situation: usize) -> bool {
        self.layer.states[self.situations.state(situation)].ticks_per_cycle > 0
    }

    /// From now on, conditions find the layer in this situation.
    pub fn stand_in(&self, situation: usize, solver: &Solver) {
        let (state, previous) = self.situations.list[situation];
        solver.values.pin(FIRST_LAYER + self.index, state);
        if self.knows_previous {
            solver.values.pin(PREVIOUS, previous);
        }
    }

    /// From now on, they may find it anywhere.
    pub fn stand_anywhere(&self, solver: &Solver) {
        solver.values.ranges[FIRST_LAYER + self.index].set(ANY);
        solver.values.ranges[PREVIOUS].set(ANY);
    }

    /// Whether a transition is taken from a state when its moment comes, if none goes first.
    pub fn is_ready(&self, transition: usize, state: usize, solver: &Solver) -> Verdict {
        let holds = solver.holds(&self.conditions[transition]);
        if holds == Ok(false) || !self.layer.transitions[transition].must_move {
            return holds;
        }
        all([holds, not(self.gives(self.target(transition), state, solver))])
    }

    /// Whether entering a target gives a state.
    pub fn gives(&self, target: usize, state: usize, solver: &Solver) -> Verdict {
        let count = self.layer.states.len();
        let Some(group) = target.checked_sub(count) else { return Ok(target == state) };
        let branches = &self.layer.groups[group].branches;
        solver.spend(branches.len() / 4);
        let may_give =
            |to: usize| to == state || to >= count && self.outcomes[to - count].contains(state);
        let ways =
            branches.iter().enumerate().filter(|(_, it)| may_give(it.to) && !solver.is_spent());
        any(ways.map(|(at, it)| match self.is_chosen(group, at, solver) {
            Ok(false) => Ok(false),
            is_chosen => all([is_chosen, self.gives(it.to, state, solver)]),
        }))
    }

    /// Whether a branch holds and none before it does.
    pub fn is_chosen(&self, group: usize, branch: usize, solver: &Solver) -> Verdict {
        let conditions = &self.branches[group];
        let earlier = conditions[..branch].iter().map(|condition| not(solver.holds(condition)));
        all([solver.holds(&conditions[branch])].into_iter().chain(earlier))
    }

    /// The state that entering a target gives.
    pub fn choice(&self, mut target: usize, solver: &Solver) -> Result<usize, Open> {
        while let Some(group) = target.checked_sub(self.layer.states.len()) {
            let mut branches = self.layer.groups[group].branches.iter().zip(&self.branches[group]);
            target = loop {
                match branches.next() {
                    Some((branch, condition)) if solver.holds(condition)? => break branch.to,
                    Some(_) => {}
                    None => return Ok(0),
                }
            };
        }
        Ok(target)
    }

    /// Asks the solver, and notes a doubt if it gives up.
    pub fn ask(&self, doubt: Doubt, solver: &Solver, goal: &dyn Fn() -> Verdict) -> Answer {
        let answer = solver.solve(goal);
        if matches!(answer, Answer::Unknown) {
            self.doubts.borrow_mut().push(doubt);
        }
        answer
    }

    /// What the checker could not decide, if anything.
    pub fn undecided(&self) -> Option<Finding> {
        let mut doubts = self.doubts.take();
        doubts.sort_unstable();
        doubts.dedup();
        let (mut states, mut transitions) = (Vec::new(), Vec::new());
        for &doubt in &doubts {
            match doubt {
                Doubt::Fires(transition) => transitions.push(transition),
                Doubt::Rests(state) => states.push(state),
                Doubt::Previous | Doubt::Group(_) => {}
            }
        }
        let questions = listed(&doubts, ", nor ", |doubt| match doubt {
            Doubt::Previous => "which states can follow which".into(),
            Doubt::Fires(way) => format!("whether {} can fire", self.transition_name(way)),
            Doubt::Group(group) => format!("what `{}` can choose", self.layer.groups[group].name),
            Doubt::Rests(state) => format!("whether it can circle from `{}`", self.name(state)),
        });
        let cause = format!(
            "its conditions are too tangled to decide {questions}; split it, or simplify them"
        );
        let finding = self.finding(Problem::TooComplex, &cause);
        (!doubts.is_empty()).then(|| finding.with_evidence(states, transitions, Vec::new()))
    }

    pub fn finding(&self, problem: Problem, cause: &str) -> Finding {
        Finding::new(LayerId(self.index), &self.layer.name, problem, cause)
    }

    pub fn about_states(&self, problem: Problem, states: Vec<usize>, cause: &str) -> Finding {
        let mut finding = self.finding(problem, cause);
        finding.path = ["states", self.name(states[0])].map(|name| Step::Name(name.into())).into();
        finding.with_evidence(states, Vec::new(), Vec::new())
    }

    pub fn readings(&self, witness: &[(usize, f32)]) -> Vec<Reading> {
        let reading =
            |&(signal, value): &(usize, f32)| Reading::new(self.rig, self.layer, signal, value);
        witness.iter().map(reading).collect()
    }

    pub fn name(&self, target: usize) -> &'a str {
        self.layer.group(target).map_or_else(|| &self.layer.states[target].name, |it| &it.name)
    }

    pub fn names(&self, targets: &[usize], separator: &str) -> String {
        joined(targets.iter().map(|&target| self.name(target)), separator)
    }

    /// As in `transition 3 (idle -> walk)`, counting from 1 as people do.
    pub fn transition_name(&self, transition: usize) -> String {
        let way = &self.layer.transitions[transition];
        let name = |target| self.name(target).to_owned();
        let from = match way.sources.as_slice() {
            _ if way.any_state => "any".into(),
            [] => listed(&way.from.iter().collect::<Vec<_>>(), ", ", name),
            sources => listed(sources, ", ", name),
        };
        format!("transition {} ({from} -> {})", transition + 1, self.name(way.entry.state))
    }
}

/// The first few of some things in words, and how many more there are.
pub(super) fn listed<T: Copy>(
    things: &[T],
    separator: &str,
    words: impl Fn(T) -> String,
) -> String {
    let list = joined(things.iter().take(LISTED).map(|&thing| words(thing)), separator);
    match things.len().saturating_sub(LISTED) {
        0 => list,
        more => format!("{list}{separator}{more} more"),
    }
}
