//! Draws layers' graphs, and remembers where their cards stood so that edits do not shuffle them.

use std::collections::HashMap;
use wingbeat::inspect::Graph;
use wingbeat_graph::Diagram;
use wingbeat_import::rig_file::Finding;

#[derive(Default)]
pub struct Drawings(HashMap<(String, Vec<String>), Places>);

#[derive(Default)]
struct Places {
    names: Vec<String>,
    columns: Vec<Vec<usize>>,
}

impl Drawings {
    /// `folded` names groups.
    pub fn svg(&mut self, graph: &Graph, findings: &[Finding], folded: Vec<String>) -> String {
        let mut diagram = Diagram::new(graph);
        for finding in findings.iter().filter(|finding| finding.layer == graph.name) {
            diagram.mark(finding.kind, &finding.states);
        }
        // Outer groups are written later, and must fold first.
        let groups = graph.groups.iter().rev().filter(|group| folded.contains(&group.name));
        groups.for_each(|group| diagram.fold(&group.name));
        let names: Vec<String> = diagram.nodes.iter().map(|node| node.name.clone()).collect();
        let places = self.0.entry((graph.name.clone(), folded)).or_default();
        let follow = |&old: &usize| {
            let is_renamed =
                || names.len() == places.names.len() && !places.names.contains(&names[old]);
            let kept = names.iter().position(|name| *name == places.names[old]);
            kept.or_else(|| is_renamed().then_some(old))
        };
        let kept = |column: &Vec<usize>| column.iter().filter_map(follow).collect();
        let mut columns = places.columns.iter().map(kept).collect();
        let svg = diagram.live_svg_in(&mut columns);
        *places = Places { names, columns };
        svg
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }
}
