//! Explains what became of a transition in the last update, from the visits that it recorded.

use std::fmt;

use super::Animator;
use super::machine::{Cause, Visit};
use crate::LayerId;
use crate::inspect::expression::{Expression, Reading, joined};
use crate::rig::data::{Layer, State, Transition};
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
            Some(index) => self.explain(layer, way, &visits[index], index == 0),
            None if way.from.contains(current) => WhyNot::NextUpdate,
            None => WhyNot::OtherState(data.states[current].name.clone()),
        })
    }

    fn explain(&self, layer: LayerId, way: &Transition, visit: &Visit, is_first: bool) -> WhyNot {
        let micros = if way.exit.is_some() { visit.ended } else { 0 };
        let failed = self.false_clauses(way, &|param| match is_first {
            true => self.inputs.params[param].unused(micros),
            false => self.inputs.seen(param, layer.0, micros),
        });
        let layer: &Layer = &self.rig.0.layers[layer.0];
        match (way.exit, visit.left_by) {
            _ if !failed.is_empty() => WhyNot::Failed(failed),
            (Some(exit), _) if !was_open(exit, &layer.states[visit.state], visit) => {
                WhyNot::Waiting(exit)
            }
            (None, _) if !is_first => WhyNot::NextUpdate,
            (_, None) => WhyNot::NextUpdate,
            (_, Some(Cause::Forced(other))) => {
                WhyNot::Forced(self.rig.0.events[layer.forced[other].event].clone())
            }
            (_, Some(Cause::Transition(by))) => {
                let other = &layer.transitions[by];
                WhyNot::Outranked {
                    by,
                    to: layer.states[other.entry.state].name.clone(),
                    priority: other.priority,
                }
            }
        }
    }

    fn false_clauses(&self, way: &Transition, value_of: &dyn Fn(usize) -> f32) -> Vec<Clause> {
        let rig = &*self.rig.0;
        let describe = |clause: &Expression| {
            let params = way.condition.params().filter(|&param| clause.reads(param));
            Clause {
                text: clause.text(rig),
                values: params.map(|param| Reading::new(rig, param, value_of(param))).collect(),
            }
        };
        let is_false =
            |clause: &&Expression| clause.verdict(&|param| Some(value_of(param))) == Ok(false);
        Expression::of(&way.condition).clauses().iter().filter(is_false).map(describe).collect()
    }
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
