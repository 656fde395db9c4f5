//! Finds the transitions that can never fire: those whose condition cannot hold, and those that a
//! higher rank always beats.

use std::collections::BTreeSet;

use super::solver::{Answer, Solver, all};
use super::{Finding, Problem, Subject};
use crate::inspect::Reading;
use crate::inspect::expression::{Expression, joined};

/// Returns, for each state, the transitions that can leave it, in the order they are tried.
pub(super) fn check(
    subject: &Subject,
    solver: &Solver,
    findings: &mut Vec<Finding>,
) -> Vec<Vec<usize>> {
    let mut ways_out = vec![Vec::new(); subject.layer.states.len()];
    let mut found = Vec::new();
    for &transition in &subject.layer.ranking {
        let example = match solver.solve(&|| solver.holds(transition)) {
            Answer::Possible(values) => values,
            Answer::Unknown => Vec::new(),
            Answer::Impossible => {
                found.push(never_holds(subject, solver, transition));
                continue;
            }
        };
        let from = &subject.layer.transitions[transition].from;
        let states: Vec<_> = (0..ways_out.len()).filter(|&state| from.contains(state)).collect();
        let mut fires = states.is_empty();
        for &state in &states {
            if can_win(subject, solver, transition, state, &ways_out[state]) {
                ways_out[state].push(transition);
                fires = true;
            }
        }
        if !fires {
            found.push(hidden(subject, solver, transition, states, &ways_out, example));
        }
    }
    found.sort_by_key(|finding| finding.transitions[0]);
    findings.append(&mut found);
    ways_out
}

/// Whether a transition can hold in a state while none of the `higher` ranks is ready there.
fn can_win(
    subject: &Subject,
    solver: &Solver,
    transition: usize,
    state: usize,
    higher: &[usize],
) -> bool {
    let own_wait = subject.wait(transition, state);
    // A timed transition with nothing to wait for fires on entry, before untimed ones are tried.
    let fires_on_entry = own_wait.is_none() && subject.layer.transitions[transition].exit.is_some();
    let is_rival = |&&other: &&usize| {
        let way = &subject.layer.transitions[other];
        way.from.contains(state)
            && (way.exit.is_some() || !fires_on_entry)
            && subject.wait(other, state).is_none_or(|wait| Some(wait) == own_wait)
    };
    let wins = || {
        solver.spend(higher.len());
        let rivals_fail =
            higher.iter().filter(is_rival).map(|&rival| solver.holds(rival).map(|holds| !holds));
        all([solver.holds(transition)].into_iter().chain(rivals_fail))
    };
    !matches!(solver.solve(&wins), Answer::Impossible)
}

fn never_holds(subject: &Subject, solver: &Solver, transition: usize) -> Finding {
    // Drop each clause that the contradiction does not need.
    let mut core = subject.conditions[transition].clauses().to_vec();
    for index in (0..core.len()).rev() {
        let clause = core.remove(index);
        let rest_holds = || all(core.iter().map(|clause| solver.clause_holds(transition, clause)));
        if !matches!(solver.solve(&rest_holds), Answer::Impossible) {
            core.insert(index, clause);
        }
    }
    let (name, core) =
        (subject.transition_name(transition), Expression::All(core).text(subject.rig));
    let cause = format!("{name} can never fire, because no values satisfy `{core}`");
    subject.finding(Problem::NeverHolds, &cause).with_evidence(
        Vec::new(),
        vec![transition],
        Vec::new(),
    )
}

fn hidden(
    subject: &Subject,
    solver: &Solver,
    transition: usize,
    states: Vec<usize>,
    ways_out: &[Vec<usize>],
    example: Vec<Reading>,
) -> Finding {
    let higher: BTreeSet<_> = states.iter().flat_map(|&state| &ways_out[state]).copied().collect();
    let mut winners: Vec<_> = higher.into_iter().collect();
    // Drop each one without which it would still be hidden.
    for index in (0..winners.len()).rev() {
        let rival = winners.remove(index);
        if states.iter().any(|&state| can_win(subject, solver, transition, state, &winners)) {
            winners.insert(index, rival);
        }
    }
    let names = joined(winners.iter().map(|&rival| subject.transition_name(rival)), " or ");
    let mut cause = format!(
        "{} can never fire, because {names} always goes first",
        subject.transition_name(transition)
    );
    if !example.is_empty() {
        cause += &format!(", as with {}", joined(&example, ", "));
    }
    winners.insert(0, transition);
    subject.finding(Problem::Hidden, &cause).with_evidence(states, winners, example)
}
