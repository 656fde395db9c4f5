//! Finds input that, held steady, sends a layer round a circle of states at every update.
//!
//! A circle that waits for a clip or a time is not one of these: holding a button to attack again
//! and again is a design, not a fault.

use std::cell::RefCell;

use super::contest::Route;
use super::finding::{Finding, Problem};
use super::reach::spread;
use super::solver::{Answer, Solver, Witness};
use super::subject::{Doubt, Subject};
use super::walk::{Move, Study, Team, silence_triggers};
use crate::condition::{FIRST_LAYER, PREVIOUS};
use crate::inspect::expression::joined;

/// Up to this many situations, a layer is simply followed from each.
const SMALL: usize = 32;
/// Up to this many ways back to a situation, each is tried by itself.
const FEW: usize = 4;

pub(super) fn report(
    studies: &[Study],
    index: usize,
    solver: &Solver,
    findings: &mut Vec<Finding>,
) {
    let (study, team) = (&studies[index], team(studies, index));
    let (subject, situations) = (&study.subject, &study.subject.situations);
    if team.layers.iter().chain(&team.outsiders).any(|&it| !studies[it].subject.knows_previous) {
        return;
    }
    silence_triggers(subject, solver);
    let mut ways_in = vec![Vec::new(); subject.layer.states.len()];
    for route in study.ways.routes.iter().filter(|route| study.is_steady[route.transition]) {
        ways_in[route.to].push(route);
    }
    let mut is_reported = vec![false; ways_in.len()];
    for start in study.reachable.iter() {
        let state = situations.state(start);
        let comes_back = |route: &&&Route| route.from.last() >= Some(start);
        let ways_back: Vec<_> =
            ways_in[state].iter().filter(comes_back).map(|it| it.transition).collect();
        if ways_back.is_empty() || is_reported[state] {
            continue;
        }
        if let Some((path, witness)) = circle(&team, start, &ways_back, solver) {
            is_reported[state] = true;
            findings.push(finding(subject, &path, &witness));
        }
    }
}

fn team<'a>(studies: &'a [Study<'a>], index: usize) -> Team<'a> {
    let read_by = |layer: usize| spread(studies.len(), vec![layer], |at| studies[at].reads.clone());
    let (layers, outsiders): (Vec<_>, _) =
        read_by(index).iter().partition(|&it| read_by(it).contains(index));
    Team { studies, own: layers.partition_point(|&layer| layer < index), layers, outsiders }
}

/// Tries a situation of the team's own layer with every situation of the others.
fn circle(
    team: &Team,
    start: usize,
    ways_back: &[usize],
    solver: &Solver,
) -> Option<(Vec<Move>, Witness)> {
    let subject = &team.studies[team.layers[team.own]].subject;
    let state = subject.situations.state(start);
    let reads_only_params = |&way: &usize| {
        let by_group = subject.layer.group(subject.target(way)).map_or(&[][..], |it| &it.reads);
        let mut signals =
            subject.layer.transitions[way].condition.signals().chain(by_group.iter().copied());
        signals.all(|signal| signal < PREVIOUS)
    };
    let is_table = subject.situations.len() > SMALL
        && ways_back.len() <= FEW
        && ways_back.iter().all(reads_only_params);
    let choices = |(place, &layer): (usize, &usize)| match place == team.own {
        true => vec![start],
        false => team.studies[layer].reachable.iter().collect(),
    };
    let choices: Vec<Vec<_>> = team.layers.iter().enumerate().map(choices).collect();
    let mut counters = vec![0; choices.len()];
    loop {
        let begin: Vec<_> =
            choices.iter().zip(&counters).map(|(choices, &at)| choices[at]).collect();
        let path = RefCell::new(Vec::new());
        let circles = || team.circles(&begin, solver, &mut path.borrow_mut());
        // In a table such as `id == 7`, the way back fixes the input, and with it the whole walk.
        let can_close = |&way: &usize| {
            let closes = || {
                Ok(solver.holds(&subject.conditions[way])?
                    && subject.gives(subject.target(way), state, solver)?
                    && circles()?)
            };
            !matches!(solver.solve(&closes), Answer::Impossible)
        };
        if !is_table || ways_back.iter().any(can_close) {
            match subject.ask(Doubt::Rests(state), solver, &circles) {
                Answer::Impossible => {}
                Answer::Unknown => return None,
                Answer::Possible(mut witness) => {
                    for (&layer, &situation) in
                        team.layers.iter().zip(&begin).filter(|(it, _)| **it != subject.index)
                    {
                        let state = team.studies[layer].subject.situations.state(situation);
                        witness.push((FIRST_LAYER + layer, state as f32));
                    }
                    return Some((path.into_inner(), witness));
                }
            }
        }
        let place =
            (0..counters.len()).find(|&place| counters[place] + 1 < choices[place].len())?;
        counters[..place].fill(0);
        counters[place] += 1;
    }
}

fn finding(subject: &Subject, path: &[Move], witness: &Witness) -> Finding {
    let (states, transitions): (Vec<_>, _) =
        path.iter().map(|&(at, way)| (subject.situations.state(at), way)).unzip();
    let circle = subject.names(&[&states[..], &states[..1]].concat(), " -> ");
    let values = subject.readings(witness);
    let input = match values.is_empty() {
        true => "whatever the input".into(),
        false => format!("while {}", joined(&values, ", ")),
    };
    let cause = format!("it goes {circle} without end {input}");
    subject.finding(Problem::Flips, &cause).with_evidence(states, transitions, values)
}
