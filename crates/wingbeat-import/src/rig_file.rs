//! A compiled rig together with its text, so that findings can point at their place.

use crate::Problem;
use serde::Serialize;
use wingbeat::Rig;
use wingbeat::inspect::{self, Graph};

/// Finding a place reads the text from its start, so in a large rig only the first get one.
const LOCATING_BYTES: usize = 200 << 20;

#[derive(Clone)]
pub struct RigFile {
    pub rig: Rig,
    pub text: String,
}

/// One of the checker's findings, with names in place of numbers.
#[derive(Clone, Serialize)]
pub struct Finding {
    pub kind: &'static str,
    #[serde(flatten)]
    pub problem: Problem,
    pub layer: String,
    pub states: Vec<String>,
    /// Counted from 0, in written order.
    pub transitions: Vec<usize>,
}

impl RigFile {
    pub fn compile(
        text: &str,
        read_base: impl FnMut(&str) -> Result<String, String>,
    ) -> Result<Self, Problem> {
        let rig = Rig::from_ron_with(text, read_base)?;
        Ok(Self { rig, text: text.to_owned() })
    }

    pub fn graphs(&self) -> Vec<Graph> {
        self.rig.layers().filter_map(|(layer, _)| self.rig.graph(layer)).collect()
    }

    pub fn findings(&self) -> Vec<Finding> {
        let layers: Vec<_> = self.rig.layers().map(|(id, _)| id).zip(self.graphs()).collect();
        let located = LOCATING_BYTES / self.text.len().max(1);
        let name = |(index, found): (usize, inspect::Finding)| {
            let (_, graph) = layers.iter().find(|(id, _)| *id == found.layer)?;
            let at = (index < located).then(|| found.position(&self.text).into());
            Some(Finding {
                kind: found.problem.code(),
                problem: Problem { message: found.to_string(), at },
                layer: graph.name.clone(),
                states: found
                    .states
                    .iter()
                    .map(|&state| graph.states[state].name.clone())
                    .collect(),
                transitions: found.transitions,
            })
        };
        self.rig.check().into_iter().enumerate().filter_map(name).collect()
    }
}
