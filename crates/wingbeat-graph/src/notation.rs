//! Writes diagrams in the languages of Graphviz and Mermaid, which lay them out themselves.

use std::borrow::Borrow;

use crate::diagram::{Diagram, Edge, Node, Origin, printable};

/// Several layers in the language of Graphviz.
pub fn dot(layers: &[impl Borrow<Diagram>]) -> String {
    let quote = |text: &str| {
        printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    };
    let mut lines = vec!["digraph rig {".to_owned(), "  node [shape=box, style=rounded];".into()];
    for (layer, diagram) in layers.iter().map(Borrow::borrow).enumerate() {
        lines.push(format!("  subgraph cluster_{layer} {{"));
        lines.push(format!("    label=\"{}\";", quote(&diagram.name)));
        lines.push(format!("    start{layer} [shape=point];"));
        if has_any_state(diagram) {
            lines.push(format!("    any{layer} [label=\"any state\", shape=plaintext];"));
        }
        for (index, node) in diagram.nodes.iter().enumerate() {
            let ring = match node.is_final {
                true => ", peripheries=2",
                false if !node.members.is_empty() => ", shape=folder",
                false => "",
            };
            let colour = if node.flaws.is_empty() { "" } else { ", color=red" };
            let label = quote(&caption(diagram, node));
            lines.push(format!("    {} [label=\"{label}\"{ring}{colour}];", id(layer, index)));
        }
        lines.push(format!("    start{layer} -> {};", id(layer, diagram.start)));
        for edge in &diagram.edges {
            let dashes = if edge.priority.is_none() { ", style=dashed" } else { "" };
            let (to, label) = (id(layer, edge.to), quote(&label(diagram, edge)));
            let arrow = |from| format!("    {from} -> {to} [label=\"{label}\"{dashes}];");
            lines.extend(sources(layer, edge).into_iter().map(arrow));
        }
        lines.push("  }".into());
    }
    lines.join("\n") + "\n}\n"
}

/// Several layers as a Mermaid state diagram.
pub fn mermaid(layers: &[impl Borrow<Diagram>]) -> String {
    let mut lines = vec!["stateDiagram-v2".to_owned()];
    for (layer, diagram) in layers.iter().map(Borrow::borrow).enumerate() {
        lines.push(format!("  state \"{}\" as layer{layer} {{", entities(&diagram.name)));
        if has_any_state(diagram) {
            lines.push(format!("    state \"any state\" as any{layer}"));
        }
        for (index, node) in diagram.nodes.iter().enumerate() {
            lines.push(format!(
                "    state \"{}\" as {}",
                entities(&caption(diagram, node)),
                id(layer, index)
            ));
        }
        lines.push(format!("    [*] --> {}", id(layer, diagram.start)));
        for edge in &diagram.edges {
            let (to, label) = (id(layer, edge.to), entities(&label(diagram, edge)));
            let arrow = |from| format!("    {from} --> {to}: {label}");
            lines.extend(sources(layer, edge).into_iter().map(arrow));
        }
        let finals = diagram.nodes.iter().enumerate().filter(|(_, node)| node.is_final);
        lines.extend(finals.map(|(index, _)| format!("    {} --> [*]", id(layer, index))));
        lines.push("  }".into());
    }
    lines.join("\n") + "\n"
}

/// Mermaid has no quoting, only numbered characters.
fn entities(text: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || " !&|().,=_-".contains(c);
    let write = |c: char| if plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) };
    printable(text).chars().map(write).collect()
}

fn id(layer: usize, state: usize) -> String {
    format!("s{layer}_{state}")
}

fn has_any_state(diagram: &Diagram) -> bool {
    diagram.edges.iter().any(|edge| edge.sources().is_none())
}

fn sources(layer: usize, edge: &Edge) -> Vec<String> {
    match edge.sources() {
        Some(nodes) => nodes.iter().map(|&node| id(layer, node)).collect(),
        None => vec![format!("any{layer}")],
    }
}

fn caption(diagram: &Diagram, node: &Node) -> String {
    if !node.members.is_empty() {
        return format!("{} = {}", node.name, diagram.names(&node.members));
    }
    node.flaws.iter().fold(node.name.clone(), |text, flaw| format!("{text} ({})", flaw.name()))
}

fn label(diagram: &Diagram, edge: &Edge) -> String {
    let mut label = edge.label.clone();
    match edge.priority {
        None => label += " (forced)",
        Some(0) => {}
        Some(priority) => label += &format!(" (priority {priority})"),
    }
    if let Origin::Branch(_, place) = edge.from {
        label = format!("{place}. {label}");
    }
    if !edge.except.is_empty() {
        label += &format!(" (not from {})", diagram.names(&edge.except));
    }
    label
}
