//! Finds input that, held steady, sends a layer round a circle of states at every update.
//!
//! A circle that waits for a clip or a time is not one of these: holding a button to attack again
//! and again is a design, not a fault.

use std::cell::RefCell;

use super::solver::{Answer, Solver};
use super::{Finding, Problem, Subject};
use crate::inspect::expression::{Verdict, joined};

pub(super) fn check(
    subject: &Subject,
    solver: &Solver,
    ways_out: &[Vec<usize>],
    reachable: &[bool],
    findings: &mut Vec<Finding>,
) {
    solver.silence_triggers();
    for start in (0..ways_out.len()).filter(|&state| reachable[state]) {
        let path = RefCell::new(Vec::new());
        let circles = || comes_back(subject, solver, ways_out, start, &mut path.borrow_mut());
        let Answer::Possible(values) = solver.solve(&circles) else { continue };
        let (states, transitions): (Vec<_>, Vec<_>) = path.into_inner().into_iter().unzip();
        let circle = joined(subject.state_names(&[states.as_slice(), &[start]].concat()), " -> ");
        let input = match values.is_empty() {
            true => "whatever the input".into(),
            false => format!("while {}", joined(&values, ", ")),
        };
        let cause = format!("it goes {circle} without end {input}");
        findings.push(subject.finding(Problem::Flips, &cause).with_evidence(
            states,
            transitions,
            values,
        ));
    }
}

/// Follows the machine from `start`, filling `path` with each state and the transition that leaves
/// it. A circle counts only from its first state, so that it is found once.
fn comes_back(
    subject: &Subject,
    solver: &Solver,
    ways_out: &[Vec<usize>],
    start: usize,
    path: &mut Vec<(usize, usize)>,
) -> Verdict {
    path.clear();
    let mut state = start;
    while state >= start && path.iter().all(|&(visited, _)| visited != state) {
        solver.spend(path.len() + ways_out[state].len());
        let at_once = ways_out[state].iter().filter(|&&way| subject.wait(way, state).is_none());
        let Some((way, verdict)) =
            at_once.map(|&way| (way, solver.holds(way))).find(|(_, holds)| *holds != Ok(false))
        else {
            return Ok(false);
        };
        verdict?;
        path.push((state, way));
        state = subject.target(way);
    }
    Ok(state == start)
}
