//! Finds the states that nothing leads to, and the groups of states that nothing leads out of.

use std::collections::BTreeSet;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::{Finding, Problem, Subject};
use crate::inspect::expression::joined;

/// Returns, for each state, whether it can be reached.
pub(super) fn check(
    subject: &Subject,
    ways_out: &[Vec<usize>],
    findings: &mut Vec<Finding>,
) -> Vec<bool> {
    let layer = subject.layer;
    let next: Vec<BTreeSet<_>> =
        ways_out.iter().map(|ways| ways.iter().map(|&way| subject.target(way)).collect()).collect();
    let forced: Vec<_> = layer.forced.iter().map(|way| way.entry.state).collect();
    let reachable = spread(&next, [&[layer.start], forced.as_slice()].concat(), |_| true);
    for state in (0..next.len()).filter(|&state| !reachable[state]) {
        let cause = format!(
            "no transition that can fire leads from the start to `{}`",
            layer.states[state].name
        );
        findings.push(about_states(subject, Problem::Unreachable, vec![state], &cause));
    }

    // A layer may stay for ever where it starts, or where an entrance that only time ends leaves it.
    let is_entrance =
        |state: usize| ways_out[state].iter().all(|&way| layer.transitions[way].exit.is_some());
    let home = spread(&next, vec![layer.start], is_entrance);
    for group in groups(&next) {
        let is_inside = |state: &usize| group.binary_search(state).is_ok();
        let is_closed = group.iter().all(|&state| next[state].iter().all(is_inside));
        let has_more_to_do =
            group.len() > 1 || group == [layer.start] || !forced.iter().all(is_inside);
        let is_meant =
            |&state: &usize| layer.states[state].is_final || (home[state] && has_more_to_do);
        if is_closed && reachable[group[0]] && !group.iter().any(is_meant) {
            let names = joined(subject.state_names(&group), "`, `");
            let cause =
                format!("there is no way out of `{names}`; add one, or mark a state `final: true`");
            findings.push(about_states(subject, Problem::NoWayOut, group, &cause));
        }
    }
    reachable
}

/// For each state, whether it can be reached from `pending`, going on only from states that `pass`.
fn spread(
    next: &[BTreeSet<usize>],
    mut pending: Vec<usize>,
    pass: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let mut reached = vec![false; next.len()];
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut reached[state], true) && pass(state) {
            pending.extend(&next[state]);
        }
    }
    reached
}

/// The largest groups whose states can all reach one another, in written order.
fn groups(next: &[BTreeSet<usize>]) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    let nodes: Vec<_> = next.iter().map(|_| graph.add_node(())).collect();
    for (&from, targets) in nodes.iter().zip(next) {
        graph.extend_with_edges(targets.iter().map(|&to| (from, nodes[to])));
    }
    let mut groups: Vec<Vec<_>> = kosaraju_scc(&graph)
        .iter()
        .map(|group| group.iter().map(|node| node.index()).collect())
        .collect();
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_unstable();
    groups
}

fn about_states(subject: &Subject, problem: Problem, states: Vec<usize>, cause: &str) -> Finding {
    let mut finding = subject.finding(problem, cause);
    finding.state_name = Some(subject.layer.states[states[0]].name.clone());
    finding.states = states;
    finding
}
