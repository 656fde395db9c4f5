//! Folds a group, so that one card stands for all that is in it.

use crate::diagram::{Diagram, Edge, Origin};

impl Diagram {
    /// Hides a group's states, and the groups and transitions among them. Their ways in and out
    /// become the group's. Nodes and edges keep their numbers.
    pub fn fold(&mut self, name: &str) {
        let found = self.nodes.iter().position(|it| it.name == name && !it.members.is_empty());
        let Some(group) = found.filter(|&group| self.nodes[group].folded_into.is_none()) else {
            return;
        };
        let members = self.nodes[group].members.clone();
        let is_inside = |node: usize| match &self.nodes[node].members[..] {
            [] => members.contains(&node),
            inner => node != group && inner.iter().all(|state| members.contains(state)),
        };
        let inside: Vec<bool> = (0..self.nodes.len()).map(is_inside).collect();
        let mut flaws = Vec::new();
        for (node, _) in self.nodes.iter_mut().zip(&inside).filter(|(_, inside)| **inside) {
            node.folded_into.get_or_insert(group);
            flaws.extend(&node.flaws);
        }
        for flaw in flaws {
            if !self.nodes[group].flaws.contains(&flaw) {
                self.nodes[group].flaws.push(flaw);
            }
        }
        self.nodes[group].tree = Some("folded");
        for edge in &mut self.edges {
            let is_within = |node: &usize| inside[*node] || *node == group;
            // One that stays inside goes on leading to a hidden node, and so is hidden too.
            if inside[edge.to] && edge.sources().is_some_and(|from| from.iter().all(is_within)) {
                continue;
            }
            if inside[edge.to] {
                edge.label = format!("to {}: {}", self.nodes[edge.to].name, edge.label);
                edge.to = group;
            }
            match &mut edge.from {
                Origin::Nodes(from) if from.iter().any(is_within) => {
                    from.retain(|node| !is_within(node));
                    from.push(group);
                }
                Origin::Branch([from], _) if inside[*from] => *from = group,
                _ => {}
            }
        }
        if inside[self.start] {
            self.start = group;
        }
    }

    pub(crate) fn shows(&self, edge: &Edge) -> bool {
        self.nodes[edge.to].folded_into.is_none()
    }
}
