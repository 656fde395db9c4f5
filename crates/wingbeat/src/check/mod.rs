//! The checker: mistakes of logic in a rig that compiles.
//!
//! It first asks the [`solver`] which transitions can ever fire, then studies the graph that only
//! those make, and last looks for inputs under which a layer never settles.

mod contest;
mod finding;
mod firing;
mod flips;
mod keys;
mod reach;
mod situations;
mod solver;
mod subject;
mod values;
mod walk;

use crate::Rig;
pub use finding::{Finding, Problem};
use solver::Solver;
use subject::Subject;
use walk::Study;

/// How many steps of reasoning a rig gets, so that even a tangled one is checked promptly.
const BUDGET: usize = 30_000_000;
/// And how many more for each transition, so that size alone is no obstacle.
const BUDGET_EACH: usize = 8_000;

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
        let solver = Solver::new(rig);
        let mut findings = vec![Vec::new(); rig.layers.len()];
        let mut studies = Vec::new();
        let budget = |layer: usize| {
            BUDGET / rig.layers.len() + BUDGET_EACH * rig.layers[layer].transitions.len()
        };
        for (index, findings) in findings.iter_mut().enumerate() {
            solver.allow(budget(index));
            let subject = Subject::new(rig, index, &solver);
            let ways = contest::hold(&subject, &solver);
            let reach = reach::survey(&subject, &solver, &ways);
            firing::report(&subject, &solver, &ways, &reach.reachable, findings);
            reach::report(&subject, &ways, &reach, findings);
            studies.push(Study::new(subject, &solver, ways, reach.reachable));
        }
        // A layer's conditions may read the others, so all are studied before any is followed.
        for (index, findings) in findings.iter_mut().enumerate() {
            solver.allow(budget(index));
            flips::report(&studies, index, &solver, findings);
            findings.extend(studies[index].subject.undecided());
        }
        findings.concat()
    }
}
