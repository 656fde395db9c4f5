//! A compiled rig together with its text, so that findings can point at their place.

use crate::Problem;
use serde::Serialize;
use wingbeat::Rig;
use wingbeat::inspect::{self, Graph};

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

impl Finding {
    /// Such a rig has always passed `wingbeat check`, so it gets a note and still passes.
    pub(crate) fn is_only_advice(&self) -> bool {
        self.kind == inspect::Problem::StandsStill.code()
    }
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
        let findings = self.rig.check();
        let places = inspect::Finding::positions(&findings, &self.text);
        let name = |(found, at): (inspect::Finding, wingbeat::Position)| {
            let (_, layer) = self.rig.layers().find(|(id, _)| *id == found.layer)?;
            let state = |&state: &usize| self.rig.state_name(found.layer, state).map(str::to_owned);
            Some(Finding {
                kind: found.problem.code(),
                problem: Problem { message: found.to_string(), at: Some(at.into()) },
                layer: layer.to_owned(),
                states: found.states.iter().filter_map(state).collect(),
                transitions: found.transitions,
            })
        };
        findings.into_iter().zip(places).filter_map(name).collect()
    }
}
