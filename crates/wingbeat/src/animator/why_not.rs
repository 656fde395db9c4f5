//! Explains what became of a transition in the last update, from the visits that it recorded.

use std::fmt;

use super::Animator;
use super::visit::{Cause, Visit};
use crate::LayerId;
use crate::condition::{FIRST_LAYER, PREVIOUS};
use crate::inspect::expression::{Expression, joined};
use crate::inspect::reading::Reading;
use crate::rig::data::{Layer, State};
use crate::rig::machine::Transition;
use crate::source::Exit;

/// What became of a transition in the last update, from [`Animator::why_not`]. It prints as a phrase.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum WhyNot {
    /// It did fire.
    Fired,
    /// It does not leave the state that the layer was in, which is named here.
    OtherState(String),
    /// These clauses of its condition were false.
    Failed(Vec<Clause>),
    /// Its condition held, but its moment had not come.
    Waiting(Exit),
    /// It was ready, but another went first.
    #[non_exhaustive]
    Outranked {
        /// The other transition.
        by: usize,
        /// The name of the state that the other entered.
        to: String,
        /// The other's priority.
        priority: i32,
    },
    /// The event named here was forced.
    Forced(String),
    /// Its turn comes in the next update, because the layer has only just entered its state.
    NextUpdate,
    /// It moves about inside a group, which chose the state that the layer was in, named here.
    Stays(String),
}

/// A part of a condition that was false.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clause {
    /// As it could be written.
    pub text: String,
    /// What it read.
    pub values: Vec<Reading>,
}

impl Animator {
    /// Why a transition did not fire in the last update. `None` if there is no such transition.
    ///
    /// ```
    /// # use wingbeat::{Animator, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     params: {"speed": Number(2), "grounded": Bool(true)},
    ///     layers: {"legs": (
    ///         states: {"idle": (motion: Nothing), "run": (motion: Nothing)},
    ///         transitions: [(from: "idle", to: "run", when: "grounded && speed > 3")],
    ///     )},
    /// )"#)?;
    /// let mut hero = Animator::new(&rig);
    /// hero.update(0.016);
    /// let why = hero.why_not(rig.layer("legs").unwrap(), 0).unwrap();
    /// assert_eq!(why.to_string(), "`speed > 3` is false (speed=2)");
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn why_not(&self, layer: LayerId, transition: usize) -> Option<WhyNot> {
        let machine = self.machines.get(layer.0)?;
        let (visits, data) = (machine.visits(), &self.rig.0.layers[layer.0]);
        let way = data.transitions.get(transition)?;
        if visits.iter().any(|visit| visit.left_by == Some(Cause::Transition(transition))) {
            return Some(WhyNot::Fired);
        }
        let current = machine.mixer.current().state;
        Some(match visits.iter().position(|visit| way.from.contains(visit.state)) {
            Some(index) => self.explain(layer.0, way, &visits[..=index]),
            None if way.from.contains(current) => WhyNot::NextUpdate,
            None => WhyNot::OtherState(data.states[current].name.clone()),
        })
    }

    /// For the last of `visits`, which are the layer's so far.
    fn explain(&self, index: usize, way: &Transition, visits: &[Visit]) -> WhyNot {
        let (layer, visit) = (&self.rig.0.layers[index], &visits[visits.len() - 1]);
        let (is_first, began) =
            (visits.len() == 1, visits.iter().nth_back(1).map_or(0, |it| it.ended));
        // An earlier layer may have moved on since the moment at which this one asked.
        let since = |exit| since_open(exit, &layer.states[visit.state], visit, visit.ended - began);
        let ago = way.exit.filter(|_| way.watches).and_then(since).unwrap_or(0);
        let micros = if way.exit.is_some() { visit.ended.saturating_sub(ago) } else { 0 };
        let value_of = |signal: usize| match signal.checked_sub(FIRST_LAYER) {
            Some(other) if other < index => self.machines[other].state_at(micros) as f32,
            Some(other) if other > index => self.machines[other].visits()[0].state as f32,
            Some(_) => visit.state as f32,
            None if signal == PREVIOUS => visit.previous as f32,
            None if is_first => self.inputs.params[signal].unused(micros),
            None => self.inputs.seen(signal, index, micros),
        };
        let failed = self.false_clauses(layer, way, &value_of);
        match (way.exit, visit.left_by) {
            _ if !failed.is_empty() => WhyNot::Failed(failed),
            (Some(exit), _) if !was_open(exit, &layer.states[visit.state], visit) => {
                WhyNot::Waiting(exit)
            }
            _ if way.must_move && layer.choice(way.entry.state, &value_of) == visit.state => {
                WhyNot::Stays(layer.states[visit.state].name.clone())
            }
            (None, _) if !is_first => WhyNot::NextUpdate,
            (_, None) => WhyNot::NextUpdate,
            (_, Some(Cause::Forced(other))) => {
                WhyNot::Forced(self.rig.0.events[layer.forced[other].event].clone())
            }
            (_, Some(Cause::Transition(by))) => {
                let other = &layer.transitions[by];
                let entered = self.machines[index].visits()[visits.len()].state;
                WhyNot::Outranked {
                    by,
                    to: layer.states[entered].name.clone(),
                    priority: other.priority,
                }
            }
        }
    }

    fn false_clauses(
        &self,
        layer: &Layer,
        way: &Transition,
        value_of: &dyn Fn(usize) -> f32,
    ) -> Vec<Clause> {
        let rig = &*self.rig.0;
        let describe = |clause: &Expression| {
            let signals = way.condition.signals().filter(|&signal| clause.reads(signal));
            Clause {
                text: clause.text(rig),
                values: signals
                    .map(|signal| Reading::new(rig, layer, signal, value_of(signal)))
                    .collect(),
            }
        };
        let is_false = |clause: &&Expression| {
            clause.verdict(&|op| Ok::<_, ()>(op.holds(value_of))) == Ok(false)
        };
        Expression::of(&way.condition).clauses().iter().filter(is_false).map(describe).collect()
    }
}

/// How many microseconds before the end of a visit a loop's exit last came round, if it did.
fn since_open(exit: Exit, state: &State, visit: &Visit, lasted: u64) -> Option<u64> {
    let (began, ended) = (visit.from.saturating_sub(1), visit.until - 1);
    let is_recurring = state.loops() && !matches!(exit, Exit::Ms(_));
    let first = began + state.wait_for(exit, began, 1, 0).filter(|_| is_recurring)?;
    let rate = (ended - began).checked_div(lasted)?;
    (ended.checked_sub(first)? % state.cycle_ticks()).checked_div(rate)
}

/// Whether an exit's moment came during a visit, or had come before it.
fn was_open(exit: Exit, state: &State, visit: &Visit) -> bool {
    let (began, ended) = (visit.from.saturating_sub(1), visit.until - 1);
    // At one tick a microsecond, a wait is a number of ticks.
    match (exit, state.loops()) {
        (Exit::Ms(_), _) | (_, false) => state.wait_for(exit, ended, 1, visit.age) == Some(0),
        (_, true) => {
            state.wait_for(exit, began, 1, visit.age).is_some_and(|wait| began + wait <= ended)
        }
    }
}

impl fmt::Display for WhyNot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fired => f.write_str("it fired"),
            Self::OtherState(state) => write!(f, "it does not leave `{state}`"),
            Self::Failed(clauses) => f.write_str(&joined(clauses, "; ")),
            Self::Waiting(exit) => write!(f, "it waits to fire {exit}"),
            Self::Outranked { to, priority, .. } => {
                write!(f, "the transition to `{to}` (priority {priority}) went first")
            }
            Self::Forced(event) => write!(f, "`{event}` was forced"),
            Self::Stays(state) => {
                write!(f, "its group chooses `{state}`, where the layer is already")
            }
            Self::NextUpdate => f.write_str("its turn comes in the next update"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.values[..] {
            [only] if only.name == self.text => write!(f, "`{}` is false", self.text),
            values => write!(f, "`{}` is false ({})", self.text, joined(values, ", ")),
        }
    }
}
