//! Reports what can never happen: transitions and branches whose conditions cannot hold, or that
//! another always beats, and motions that cannot move.

use super::contest::Ways;
use super::finding::{Finding, Problem};
use super::solver::{Answer, Solver, Witness};
use super::subject::{Doubt, Subject, listed};
use super::values::{all, not};
use crate::error::Step;
use crate::inspect::expression::{Expression, joined};
use crate::set::Set;

/// Evidence names no more states than this, or a large layer's findings would fill the memory.
const MAX_STATES: usize = 64;
/// Among more rivals than this, those that are not needed are not looked for.
const MAX_PRUNED: usize = 16;

pub(super) fn report(
    subject: &Subject,
    solver: &Solver,
    ways: &Ways,
    reachable: &Set,
    findings: &mut Vec<Finding>,
) {
    // A state that cannot be reached is reported for that, and its ways out are not held against it.
    let situations = &subject.situations;
    let never = situations.of_states(&situations.states_of(reachable)).without(reachable);
    for (transition, way) in subject.layer.transitions.iter().enumerate() {
        let won = &ways.won[transition];
        if !won.without(&never).is_empty() {
            continue;
        }
        subject.stand_anywhere(solver);
        let holds = || solver.holds(&subject.conditions[transition]);
        let example = match subject.ask(Doubt::Fires(transition), solver, &holds) {
            Answer::Impossible => {
                findings.push(never_holds(subject, solver, transition));
                continue;
            }
            Answer::Possible(witness) => witness,
            Answer::Unknown => Vec::new(),
        };
        let because = match ways.blamed[transition].is_empty() {
            _ if way.from.is_empty() => continue,
            _ if !won.is_empty() => "the layer never comes from a state that would let it",
            true if way.must_move => "it can only choose the state that the layer is in",
            true => "its condition holds in no state that it leaves",
            false => {
                findings.push(hidden(subject, solver, ways, transition, &example));
                continue;
            }
        };
        findings.push(never_fires(subject, Problem::NeverHolds, vec![transition], because));
    }
    subject.stand_anywhere(solver);
    dead_branches(subject, solver, findings);
    for (index, state) in subject.layer.states.iter().enumerate() {
        if state.speed.param.is_none() && state.speed.factor < 0.0 && !state.is_reversible {
            let advice = "add `reversible: true` to play it backwards";
            let cause =
                format!("`{}` stands still, because its speed is below 0; {advice}", state.name);
            findings.push(subject.about_states(Problem::StandsStill, vec![index], &cause));
        }
    }
}

fn never_fires(
    subject: &Subject,
    problem: Problem,
    transitions: Vec<usize>,
    because: &str,
) -> Finding {
    let name = subject.transition_name(transitions[0]);
    let finding = subject.finding(problem, &format!("{name} can never fire, because {because}"));
    finding.with_evidence(Vec::new(), transitions, Vec::new())
}

fn never_holds(subject: &Subject, solver: &Solver, transition: usize) -> Finding {
    // Drop each clause that the contradiction does not need.
    let mut core = subject.conditions[transition].clauses().to_vec();
    for index in (0..core.len()).rev() {
        let clause = core.remove(index);
        let rest_holds = || all(core.iter().map(|clause| solver.holds(clause)));
        if !matches!(solver.solve(&rest_holds), Answer::Impossible) {
            core.insert(index, clause);
        }
    }
    let because = format!("no values satisfy `{}`", Expression::All(core).text(subject.rig));
    never_fires(subject, Problem::NeverHolds, vec![transition], &because)
}

fn hidden(
    subject: &Subject,
    solver: &Solver,
    ways: &Ways,
    transition: usize,
    example: &Witness,
) -> Finding {
    let from = &subject.layer.transitions[transition].from;
    let situations = subject.situations.of_states(from);
    let beats = |rivals: &[usize]| {
        let blocks: Vec<_> =
            rivals.iter().map(|&rival| ways.blocks(subject, rival, transition)).collect();
        situations.iter().any(|situation| {
            let state = subject.situations.state(situation);
            let rivals =
                || rivals.iter().zip(&blocks).filter(|(_, blocks)| blocks.contains(situation));
            let wins = || {
                let lose = rivals().map(|(&rival, _)| not(subject.is_ready(rival, state, solver)));
                all([subject.is_ready(transition, state, solver)].into_iter().chain(lose))
            };
            subject.stand_in(situation, solver);
            !matches!(solver.solve(&wins), Answer::Impossible)
        })
    };
    // Drop each one without which it would still be hidden.
    let mut winners = ways.blamed[transition].clone();
    for index in (0..winners.len()).rev().filter(|_| ways.blamed[transition].len() <= MAX_PRUNED) {
        let rival = winners.remove(index);
        if winners.is_empty() || beats(&winners) {
            winners.insert(index, rival);
        }
    }
    let names = listed(&winners, " or ", |rival| subject.transition_name(rival));
    let (mut because, values) = (format!("{names} always goes first"), subject.readings(example));
    if !values.is_empty() {
        because += &format!(", as with {}", joined(&values, ", "));
    }
    winners.insert(0, transition);
    winners.truncate(MAX_STATES);
    let mut finding = never_fires(subject, Problem::Hidden, winners, &because);
    (finding.states, finding.values) = (from.iter().take(MAX_STATES).collect(), values);
    finding
}

fn dead_branches(subject: &Subject, solver: &Solver, findings: &mut Vec<Finding>) {
    for (index, group) in subject.layer.groups.iter().enumerate() {
        for (at, branch) in group.branches.iter().enumerate() {
            // A last branch with no condition is there for whatever the others leave, if anything.
            let is_last_resort = at + 1 == group.branches.len();
            let is_chosen = || subject.is_chosen(index, at, solver);
            if is_last_resort
                || !matches!(
                    subject.ask(Doubt::Group(index), solver, &is_chosen),
                    Answer::Impossible
                )
            {
                continue;
            }
            let because = match solver.solve(&|| solver.holds(&subject.branches[index][at])) {
                Answer::Impossible => "no values satisfy its condition",
                _ => "an earlier branch always holds when it does",
            };
            let (name, to) = (&group.name, subject.name(branch.to));
            let cause = format!(
                "branch {} of `{name}` (to {to}) is never taken, because {because}",
                at + 1
            );
            let mut finding = subject.finding(Problem::DeadBranch, &cause);
            finding.states = subject.outcomes(branch.to).iter().take(MAX_STATES).collect();
            let path = ["groups", name, "enter"].map(|name| Step::Name(name.into()));
            finding.path = [&path[..], &[Step::Item(at)]].concat();
            findings.push(finding);
        }
    }
}
