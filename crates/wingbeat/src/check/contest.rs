//! Finds where each transition can be taken, against those that outrank it.
//!
//! Asking of every situation and every rival at once would cost the cube of a layer's size. So it
//! finds values that make the transition hold, credits every situation in which no rival holds
//! with those, and only then asks again, against a rival that did.

use super::keys::Keys;
use super::solver::{Answer, Solver};
use super::subject::{Doubt, Subject};
use super::values::{SIGNALS, all, not};
use crate::condition::{FIRST_LAYER, PREVIOUS};
use crate::limits;
use crate::set::Set;
use crate::source::Param;

/// A transition from no more situations than this has only its neighbours for rivals.
const NARROW: usize = 8;

/// What can happen in a layer.
pub(super) struct Ways {
    /// For each transition, the situations from which it can be taken.
    pub won: Vec<Set>,
    /// For each transition, the rivals that kept it from the others.
    pub blamed: Vec<Vec<usize>>,
    /// For each situation, the ranks of the transitions that can be taken from it.
    pub leaving: Vec<Set>,
    /// Until the contest is over, the ranks of those that are not narrow are here instead.
    wide: Set,
    pub routes: Vec<Route>,
    pub keys: Keys,
    /// The situations whose states have a length.
    lasting: Set,
}

/// A transition into one state. One that enters a group has several.
pub(super) struct Route {
    pub transition: usize,
    pub from: Set,
    pub to: usize,
}

/// A transition's bid to enter one state.
struct Contest<'a> {
    subject: &'a Subject<'a>,
    solver: &'a Solver<'a>,
    ways: &'a Ways,
    transition: usize,
    /// The ranks of its rivals.
    rivals: &'a Set,
}

pub(super) fn hold(subject: &Subject, solver: &Solver) -> Ways {
    let (layer, count) = (subject.layer, subject.situations.len());
    let mut ways = Ways {
        won: vec![Set::none(count); layer.transitions.len()],
        blamed: vec![Vec::new(); layer.transitions.len()],
        leaving: vec![Set::none(layer.ranking.len()); count],
        wide: Set::none(layer.ranking.len()),
        routes: Vec::new(),
        keys: Keys::new(subject),
        lasting: Set::of(&(0..count).map(|at| subject.has_length(at)).collect::<Vec<_>>()),
    };
    // What a witness leaves out: numbers that equal no constant, and nothing true.
    let mut blank = vec![0.0; SIGNALS];
    for (value, (_, kind)) in blank.iter_mut().zip(&subject.rig.params) {
        *value = if matches!(kind, Param::Number(_)) { 2.0 * limits::NUMBER } else { 0.0 };
    }
    let mut higher = Set::none(layer.ranking.len());
    for (rank, &transition) in layer.ranking.iter().enumerate() {
        let contest = Contest { subject, solver, ways: &ways, transition, rivals: &higher };
        let mut blamed = Vec::new();
        let routes = contest.routes(&mut blank, &mut blamed);
        blamed.sort_unstable();
        blamed.dedup();
        ways.blamed[transition] = blamed;
        routes.iter().for_each(|route| ways.won[transition].add(&route.from));
        match &ways.won[transition] {
            won if won.len() > NARROW => ways.wide.insert(rank),
            won => won.iter().for_each(|situation| ways.leaving[situation].insert(rank)),
        }
        ways.routes.extend(routes);
        higher.insert(rank);
    }
    let by_rank: Vec<_> = layer.ranking.iter().map(|&transition| &ways.won[transition]).collect();
    ways.leaving = Set::transposed(&by_rank, count);
    ways
}

impl Ways {
    /// The situations in which one transition, if it is ready, goes before another.
    pub fn blocks(&self, subject: &Subject, rival: usize, transition: usize) -> Set {
        let is_timed = |way: usize| subject.layer.transitions[way].exit.is_some();
        let goes_first = |has_length| {
            let own = subject.wait(transition, has_length);
            // A timed transition with nothing to wait for fires on entry, before untimed ones are tried.
            let fires_on_entry = own.is_none() && is_timed(transition);
            (is_timed(rival) || !fires_on_entry)
                && subject.wait(rival, has_length).is_none_or(|wait| Some(wait) == own)
        };
        match (goes_first(true), goes_first(false)) {
            (true, true) => self.won[rival].clone(),
            (true, false) => self.won[rival].within(&self.lasting),
            (false, true) => self.won[rival].without(&self.lasting),
            (false, false) => Set::none(self.leaving.len()),
        }
    }
}

impl Contest<'_> {
    fn routes(&self, values: &mut [f32], blamed: &mut Vec<usize>) -> Vec<Route> {
        let (subject, transition) = (self.subject, self.transition);
        let way = &subject.layer.transitions[transition];
        let from = subject.situations.of_states(&way.from);
        let mut routes = Vec::new();
        for to in subject.outcomes(way.entry.state).iter() {
            let mut open = from.clone();
            if way.must_move {
                open.subtract(
                    &subject.situations.of_states(&Set::single(subject.layer.states.len(), to)),
                );
            }
            let from = self.wins(to, open, values, blamed);
            routes.extend((!from.is_empty()).then_some(Route { transition, from, to }));
        }
        routes
    }

    /// Of the `open` situations, those from which it can enter a state.
    fn wins(&self, to: usize, mut open: Set, values: &mut [f32], blamed: &mut Vec<usize>) -> Set {
        let Self { subject, solver, ways, transition, .. } = *self;
        let count = subject.situations.len();
        let (mut won, mut against) = (Set::none(count), Vec::new());
        let is_local = self.reads_own_layer(transition, true);
        loop {
            let Some(situation) = open.iter().next() else { return won };
            let state = subject.situations.state(situation);
            subject.stand_in(situation, solver);
            let goal = || {
                let own = [
                    solver.holds(&subject.conditions[transition]),
                    subject.gives(subject.target(transition), to, solver),
                ];
                let rivals =
                    against.iter().map(|&rival| not(subject.is_ready(rival, state, solver)));
                all(own.into_iter().chain(rivals))
            };
            let mut settled = if is_local { Set::single(count, situation) } else { open.clone() };
            match subject.ask(Doubt::Fires(transition), solver, &goal) {
                Answer::Unknown => {
                    settled = open.clone();
                    won.add(&settled);
                }
                Answer::Impossible => {
                    for &rival in &against {
                        settled = match self.reads_own_layer(rival, false) {
                            true => Set::single(count, situation),
                            false => settled.within(&ways.blocks(subject, rival, transition)),
                        };
                    }
                    blamed.extend(&against);
                }
                Answer::Possible(witness) => {
                    match self.block(situation, &witness, values, &mut settled) {
                        // Only a constant that is no number, in damaged bytes, gets past the solver.
                        Some(rival) if against.contains(&rival) => settled.insert(situation),
                        rival => against.extend(rival),
                    }
                    won.add(&settled);
                }
            }
            open.subtract(&settled);
            if settled.contains(situation) {
                against.clear();
            }
        }
    }

    /// Takes out of `free` the situations in which a rival is ready with a witness's values, and
    /// gives the lowest that is ready in one of them. In a ladder it implies those above it.
    fn block(
        &self,
        situation: usize,
        witness: &[(usize, f32)],
        values: &mut [f32],
        free: &mut Set,
    ) -> Option<usize> {
        let Self { subject, solver, ways, transition, .. } = *self;
        let mut candidates = ways.keys.given_only(witness).within(self.rivals);
        if free.len() <= NARROW {
            let mut near = ways.wide.clone();
            free.iter().for_each(|situation| near.add(&ways.leaving[situation]));
            candidates = candidates.within(&near);
        }
        let blank: Vec<_> =
            witness.iter().map(|&(at, value)| std::mem::replace(&mut values[at], value)).collect();
        let mut lowest = None;
        for rival in candidates.iter().map(|rank| subject.layer.ranking[rank]) {
            let is_local = self.reads_own_layer(rival, false);
            if !is_local && !self.is_ready(rival, situation, values) {
                continue;
            }
            let mut blocked = ways.blocks(subject, rival, transition);
            if is_local {
                let shared = blocked.within(free);
                blocked = Set::none(subject.situations.len());
                let ready = shared.iter().filter(|&at| self.is_ready(rival, at, values));
                ready.for_each(|at| blocked.insert(at));
                if ways.blocks(subject, rival, transition).contains(situation)
                    && self.is_ready(rival, situation, values)
                {
                    blocked.insert(situation);
                }
            }
            solver.spend(blocked.0.len() / 8);
            lowest = blocked.contains(situation).then_some(rival).or(lowest);
            free.subtract(&blocked);
        }
        witness.iter().zip(blank).for_each(|(&(at, _), value)| values[at] = value);
        lowest
    }

    /// As the animator would find it.
    fn is_ready(&self, transition: usize, situation: usize, values: &[f32]) -> bool {
        let subject = self.subject;
        let (way, (state, previous)) =
            (&subject.layer.transitions[transition], subject.situations.list[situation]);
        let value_of = |signal| {
            self.solver.spend(0);
            match signal {
                PREVIOUS if subject.knows_previous => previous as f32,
                _ if signal == FIRST_LAYER + subject.index => state as f32,
                _ => values[signal],
            }
        };
        way.condition.holds(value_of)
            && !(way.must_move && subject.layer.choice(way.entry.state, &value_of) == state)
    }

    /// Whether what is true of a transition in one situation may be false in another.
    fn reads_own_layer(&self, transition: usize, is_entering: bool) -> bool {
        let (layer, own) = (self.subject.layer, FIRST_LAYER + self.subject.index);
        let way = &layer.transitions[transition];
        let by_entering = || {
            layer
                .group(way.entry.state)
                .is_some_and(|group| group.reads.contains(&own) || group.reads.contains(&PREVIOUS))
        };
        way.condition.reads(own)
            || way.condition.reads(PREVIOUS)
            || if is_entering { by_entering() } else { way.must_move }
    }
}
