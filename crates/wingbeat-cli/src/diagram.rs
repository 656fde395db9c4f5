//! The crate `wingbeat-graph`, under the names and signatures that this library was released with.

use crate::rig_file::Finding;
use std::borrow::Borrow;
use std::ops::{Deref, DerefMut};
use wingbeat::inspect::Graph;

pub use wingbeat_graph::{Edge, Node};

pub struct Diagram(wingbeat_graph::Diagram);

impl Diagram {
    /// `findings` may be those of the whole rig.
    pub fn new(graph: &Graph, findings: &[Finding]) -> Self {
        let mut diagram = wingbeat_graph::Diagram::new(graph);
        for finding in findings.iter().filter(|finding| finding.layer == graph.name) {
            diagram.mark(finding.kind, &finding.states);
        }
        Self(diagram)
    }
}

pub fn svg(layers: &[Diagram]) -> String {
    wingbeat_graph::svg(layers)
}

pub fn dot(layers: &[Diagram]) -> String {
    wingbeat_graph::dot(layers)
}

pub fn mermaid(layers: &[Diagram]) -> String {
    wingbeat_graph::mermaid(layers)
}

impl Borrow<wingbeat_graph::Diagram> for Diagram {
    fn borrow(&self) -> &wingbeat_graph::Diagram {
        &self.0
    }
}

impl Deref for Diagram {
    type Target = wingbeat_graph::Diagram;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Diagram {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
