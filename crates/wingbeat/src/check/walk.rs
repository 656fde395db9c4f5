//! Follows layers from update to update while the input is held steady.

use super::contest::Ways;
use super::solver::{Answer, Solver};
use super::subject::Subject;
use super::values::{Open, Verdict, any};
use crate::condition::FIRST_LAYER;
use crate::set::Set;

/// All that is known of a layer.
pub(super) struct Study<'a> {
    pub subject: Subject<'a>,
    pub ways: Ways,
    pub reachable: Set,
    /// The layers whose states it reads.
    pub reads: Set,
    /// The transitions that need no trigger.
    pub is_steady: Vec<bool>,
    /// The ranks of those that wait for nothing, in a state with no length and in one with.
    at_once: [Set; 2],
}

/// A situation, and the transition that leaves it.
pub(super) type Move = (usize, usize);

impl<'a> Study<'a> {
    pub fn new(subject: Subject<'a>, solver: &Solver, ways: Ways, reachable: Set) -> Self {
        let mut reads = Set::none(subject.rig.layers.len());
        let signals = subject.layer.conditions().flat_map(|it| &it.ops).flat_map(|op| op.signals());
        signals
            .filter_map(|signal| signal?.checked_sub(FIRST_LAYER))
            .for_each(|it| reads.insert(it));
        subject.stand_anywhere(solver);
        silence_triggers(&subject, solver);
        let can_hold =
            |condition| !matches!(solver.solve(&|| solver.holds(condition)), Answer::Impossible);
        let is_steady: Vec<_> = subject.conditions.iter().map(can_hold).collect();
        let at_once = [false, true].map(|has_length| {
            let is_quick = |&way: &usize| is_steady[way] && subject.wait(way, has_length).is_none();
            Set::of(&subject.layer.ranking.iter().map(is_quick).collect::<Vec<_>>())
        });
        Self { subject, ways, reachable, reads, is_steady, at_once }
    }

    /// The transition that leaves a situation at once, if any does.
    fn way_out(&self, situation: usize, solver: &Solver) -> Result<Option<usize>, Open> {
        let subject = &self.subject;
        subject.stand_in(situation, solver);
        let at_once = &self.at_once[usize::from(subject.has_length(situation))];
        let mut ranks = self.ways.leaving[situation].within(at_once);
        self.ways.keys.narrow(&mut ranks, &solver.values);
        solver.spend(ranks.0.len() / 8);
        for transition in ranks.iter().map(|rank| subject.layer.ranking[rank]) {
            if subject.is_ready(transition, subject.situations.state(situation), solver)? {
                return Ok(Some(transition));
            }
        }
        Ok(None)
    }

    /// Whether the layer can be in a state, and stay there.
    fn rests_in(&self, state: usize, solver: &Solver) -> Verdict {
        let situations =
            self.subject.situations.of_state(state).filter(|&at| self.reachable.contains(at));
        any(situations.map(|at| self.way_out(at, solver).map(|way| way.is_none())))
    }
}

pub(super) fn silence_triggers(subject: &Subject, solver: &Solver) {
    let params = subject.rig.params.iter().enumerate();
    params.filter(|(_, (_, kind))| kind.is_trigger()).for_each(|(at, _)| solver.values.pin(at, 0));
}

/// A layer, and any others that it both reads and is read by. They must be followed together.
pub(super) struct Team<'a> {
    pub studies: &'a [Study<'a>],
    /// In written order.
    pub layers: Vec<usize>,
    /// The place in `layers` of the one being checked.
    pub own: usize,
    /// The layers that the team reads, which go their own way.
    pub outsiders: Vec<usize>,
}

impl Team<'_> {
    /// Whether the team comes back to its situations at `start`, with its own layer leaving at once
    /// and passing through no earlier situation, so that a circle is found once. Fills `path` with
    /// that layer's moves.
    pub fn circles(&self, start: &[usize], solver: &Solver, path: &mut Vec<Move>) -> Verdict {
        path.clear();
        let (mut now, mut marker) = (start.to_vec(), start.to_vec());
        for (&layer, &situation) in self.layers.iter().zip(start) {
            self.studies[layer].subject.stand_in(situation, solver);
        }
        for updates in 1_usize.. {
            self.update(&mut now, solver, path)?;
            if path.is_empty() || now[self.own] < start[self.own] || solver.is_spent() {
                return Ok(false);
            } else if now == start {
                break;
            } else if now == marker {
                // It has come to rest, or into a circle that leaves the start out.
                return Ok(false);
            } else if updates.is_power_of_two() {
                marker.clone_from(&now);
            }
        }
        self.outsiders_rest(solver)
    }

    fn update(&self, now: &mut [usize], solver: &Solver, path: &mut Vec<Move>) -> Result<(), Open> {
        for (place, (&layer, situation)) in self.layers.iter().zip(now).enumerate() {
            let study = &self.studies[layer];
            let Some(transition) = study.way_out(*situation, solver)? else { continue };
            let situations = &study.subject.situations;
            let to = study.subject.choice(study.subject.target(transition), solver)?;
            path.extend((place == self.own).then_some((*situation, transition)));
            *situation = situations.after(situations.state(*situation), to);
            study.subject.stand_in(*situation, solver);
        }
        Ok(())
    }

    /// Whether each outsider whose state was read would stay in it under the same input.
    fn outsiders_rest(&self, solver: &Solver) -> Verdict {
        for &layer in &self.outsiders {
            if let Some(state) = solver.values.pinned(FIRST_LAYER + layer)
                && !self.studies[layer].rests_in(state as usize, solver)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
