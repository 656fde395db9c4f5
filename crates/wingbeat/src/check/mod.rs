//! The checker: mistakes of logic in a rig that compiles.
//!
//! It first asks the [`solver`] which transitions can ever fire, then studies the graph that only
//! those make, and last looks for inputs under which a layer never settles.

mod finding;
mod firing;
mod flips;
mod shape;
mod solver;

use crate::inspect::expression::{Expression, joined};
use crate::rig::data::{Data, Layer};
use crate::source::Exit;
use crate::{LayerId, Rig};
pub use finding::{Finding, Problem};
use solver::Solver;

/// How many steps of reasoning a whole rig gets, so that even a huge one is checked promptly.
const BUDGET: usize = 30_000_000;

impl Rig {
    /// Looks for mistakes in the state machines, reading the conditions as well as the graph.
    ///
    /// ```
    /// let rig = wingbeat::Rig::from_ron(r#"(version: 1,
    ///     params: {"speed": Number(0)},
    ///     layers: {"legs": (
    ///         states: {"walk": (motion: Nothing), "run": (motion: Nothing)},
    ///         transitions: [(to: "run", when: "speed > 3"), (to: "walk", when: "speed < 5")],
    ///     )},
    /// )"#)?;
    /// assert_eq!(
    ///     rig.check()[0].to_string(),
    ///     "layer `legs`: it goes walk -> run -> walk without end while speed=4",
    /// );
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn check(&self) -> Vec<Finding> {
        let rig = &*self.0;
        let mut findings = Vec::new();
        for (index, layer) in rig.layers.iter().enumerate() {
            let subject = Subject::new(rig, layer, LayerId(index));
            let solver = Solver::new(&subject, BUDGET / rig.layers.len());
            let ways_out = firing::check(&subject, &solver, &mut findings);
            let reachable = shape::check(&subject, &ways_out, &mut findings);
            flips::check(&subject, &solver, &ways_out, &reachable, &mut findings);
            if solver.gave_up() {
                let cause =
                    "its conditions are too tangled to check in full; split it, or simplify them";
                findings.push(subject.finding(Problem::TooComplex, cause));
            }
        }
        findings
    }
}

/// The layer being checked.
struct Subject<'a> {
    rig: &'a Data,
    layer: &'a Layer,
    id: LayerId,
    /// Of each transition.
    conditions: Vec<Expression>,
}

impl<'a> Subject<'a> {
    fn new(rig: &'a Data, layer: &'a Layer, id: LayerId) -> Self {
        let conditions =
            layer.transitions.iter().map(|way| Expression::of(&way.condition)).collect();
        Self { rig, layer, id, conditions }
    }

    fn target(&self, transition: usize) -> usize {
        self.layer.transitions[transition].entry.state
    }

    /// What a transition waits for in a state. A moment that comes at once is no wait.
    fn wait(&self, transition: usize, state: usize) -> Option<Exit> {
        self.layer.transitions[transition].exit.filter(|exit| match exit {
            Exit::Ms(ms) => *ms > 0,
            Exit::End | Exit::Phase(_) => self.layer.states[state].cycle_ms > 0,
        })
    }

    fn finding(&self, problem: Problem, cause: &str) -> Finding {
        Finding::new(self.id, &self.layer.name, problem, cause)
    }

    fn state_names(&self, states: &[usize]) -> Vec<&str> {
        states.iter().map(|&state| self.layer.states[state].name.as_str()).collect()
    }

    /// As in `transition 3 (idle -> walk)`, counting from 1 as people do.
    fn transition_name(&self, transition: usize) -> String {
        let way = &self.layer.transitions[transition];
        let from: Vec<_> =
            (0..self.layer.states.len()).filter(|&state| way.from.contains(state)).collect();
        let from = if way.any_state { "any".into() } else { joined(self.state_names(&from), ", ") };
        format!(
            "transition {} ({from} -> {})",
            transition + 1,
            self.layer.states[way.entry.state].name
        )
    }
}
