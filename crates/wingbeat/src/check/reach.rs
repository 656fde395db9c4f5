//! Finds the states that nothing leads to, and the circles of states that nothing leads out of.

use super::contest::Ways;
use super::finding::{Finding, Problem};
use super::solver::{Answer, Solver};
use super::subject::{Doubt, Subject};
use crate::set::Set;

pub(super) struct Reach {
    /// For each situation, those that a transition leads to.
    next: Vec<Set>,
    /// The states that a forced event can give.
    forced: Set,
    /// Situations.
    pub reachable: Set,
}

pub(super) fn survey(subject: &Subject, solver: &Solver, ways: &Ways) -> Reach {
    let (layer, situations) = (subject.layer, &subject.situations);
    let count = situations.len();
    let mut before = vec![Set::none(count); count];
    for route in &ways.routes {
        if situations.of_state(route.to).count() == 1 {
            before[route.to].add(&route.from);
            continue;
        }
        for from in route.from.iter() {
            before[situations.after(situations.state(from), route.to)].insert(from);
        }
    }
    let next = Set::transposed(&before.iter().collect::<Vec<_>>(), count);
    subject.stand_anywhere(solver);
    let mut forced = Set::none(layer.states.len());
    for target in layer.forced.iter().map(|way| way.entry.state) {
        for state in subject.outcomes(target).without(&forced).iter() {
            let gives = || subject.gives(target, state, solver);
            let ask = |group| subject.ask(Doubt::Group(group), solver, &gives);
            if !matches!(target.checked_sub(layer.states.len()).map(ask), Some(Answer::Impossible))
            {
                forced.insert(state);
            }
        }
    }
    // An event can be forced anywhere. Only a state that asks `was` cares where.
    let (particular, indifferent): (Vec<_>, Vec<_>) =
        forced.iter().partition(|&state| situations.of_state(state).count() > 1);
    let reachable = spread(count, [&[layer.start], &indifferent[..]].concat(), |at| {
        let mut next = next[at].clone();
        particular.iter().for_each(|&to| next.insert(situations.after(situations.state(at), to)));
        next
    });
    Reach { next, forced, reachable }
}

pub(super) fn report(subject: &Subject, ways: &Ways, reach: &Reach, findings: &mut Vec<Finding>) {
    let (layer, situations) = (subject.layer, &subject.situations);
    let (Reach { next, forced, reachable }, count) = (reach, situations.len());
    let reached = situations.states_of(reachable);
    for state in (0..layer.states.len()).filter(|&state| !reached.contains(state)) {
        let cause = format!(
            "no transition that can fire leads from the start to `{}`",
            subject.name(state)
        );
        findings.push(subject.about_states(Problem::Unreachable, vec![state], &cause));
    }

    // A layer may stay for ever where it starts, or where an entrance that only time ends leaves it.
    let is_timed = |rank: usize| layer.transitions[layer.ranking[rank]].exit.is_some();
    let home = situations.states_of(&spread(count, vec![layer.start], |at| {
        if ways.leaving[at].iter().all(is_timed) { next[at].clone() } else { Set::none(count) }
    }));
    let mut traps = Vec::new();
    for circle in closed_circles(next).iter().filter(|circle| !circle.within(reachable).is_empty())
    {
        let inside = situations.states_of(circle);
        let states: Vec<_> = inside.iter().collect();
        let has_more_to_do =
            states.len() > 1 || states == [layer.start] || !forced.without(&inside).is_empty();
        let is_meant = |&state: &usize| {
            layer.states[state].is_final || (home.contains(state) && has_more_to_do)
        };
        if !states.iter().any(is_meant) {
            traps.push(states);
        }
    }
    traps.sort_unstable();
    traps.dedup();
    for states in traps {
        let names = subject.names(&states, "`, `");
        let cause =
            format!("there is no way out of `{names}`; add one, or mark a state `final: true`");
        findings.push(subject.about_states(Problem::NoWayOut, states, &cause));
    }
}

/// All that can be reached from `pending`.
pub(super) fn spread(count: usize, mut pending: Vec<usize>, next: impl Fn(usize) -> Set) -> Set {
    let mut reached = Set::none(count);
    pending.iter().for_each(|&at| reached.insert(at));
    while let Some(at) = pending.pop() {
        let new = next(at).without(&reached);
        pending.extend(new.iter());
        reached.add(&new);
    }
    reached
}

/// The sets that all lead to one another and to nothing else.
///
/// A search along the edges backwards finishes last in such a set (Kosaraju). Graph libraries
/// would visit every edge, and any-state transitions make a million.
fn closed_circles(next: &[Set]) -> Vec<Set> {
    let count = next.len();
    let before = Set::transposed(&next.iter().collect::<Vec<_>>(), count);
    let (mut seen, mut finished) = (Set::none(count), Vec::new());
    for root in 0..count {
        let mut path = Vec::from_iter((!seen.contains(root)).then_some(root));
        while let Some(&at) = path.last() {
            seen.insert(at);
            match before[at].without(&seen).iter().next() {
                Some(further) => path.push(further),
                None => finished.extend(path.pop()),
            }
        }
    }
    let (mut taken, mut closed) = (Set::none(count), Vec::new());
    for &root in finished.iter().rev() {
        if !taken.contains(root) {
            let circle = spread(count, vec![root], |at| next[at].without(&taken));
            taken.add(&circle);
            if circle.iter().all(|at| next[at].without(&circle).is_empty()) {
                closed.push(circle);
            }
        }
    }
    closed
}
