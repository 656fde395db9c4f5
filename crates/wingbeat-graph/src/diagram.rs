//! What a picture of a layer shows, before it is laid out.

use std::collections::BTreeMap;

use wingbeat::inspect::{self, Graph};

/// One layer's state machine, ready to be drawn.
pub struct Diagram {
    /// The layer's.
    pub name: String,
    /// The node that it starts in.
    pub start: usize,
    /// The layer's states in written order.
    pub nodes: Vec<Node>,
    /// The layer's transitions in written order, then its forced ones.
    pub edges: Vec<Edge>,
    node_by_name: BTreeMap<String, usize>,
}

/// A state.
pub struct Node {
    /// As the rig writes it.
    pub name: String,
    pub(crate) motion: String,
    pub(crate) tree: Option<&'static str>,
    pub(crate) is_final: bool,
    pub(crate) flaws: Vec<Flaw>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unreachable,
    Inescapable,
}

/// A way into a node.
pub struct Edge {
    pub(crate) from: Origin,
    /// The node that it enters.
    pub to: usize,
    /// Its condition and its moment.
    pub label: String,
    /// `None` for a forced transition, which outranks them all.
    pub priority: Option<i32>,
}

pub(crate) enum Origin {
    States(Vec<usize>),
    Any { except: Vec<usize> },
}

impl Flaw {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Inescapable => "inescapable",
        }
    }
}

impl Diagram {
    /// With no state marked.
    pub fn new(graph: &Graph) -> Self {
        let forced = graph.forced.iter().map(|forced| Edge {
            from: Origin::Any { except: Vec::new() },
            to: forced.to,
            label: format!("on {}", forced.on),
            priority: None,
        });
        Self {
            name: graph.name.clone(),
            start: graph.start,
            nodes: graph.states.iter().map(node).collect(),
            edges: graph.transitions.iter().map(|way| edge(graph, way)).chain(forced).collect(),
            node_by_name: graph.states.iter().map(|state| state.name.clone()).zip(0..).collect(),
        }
    }

    /// Marks the states of one of the checker's findings, given its code and their names. Only
    /// `unreachable` and `no-way-out` show.
    pub fn mark(&mut self, code: &str, states: &[String]) {
        let flaw = match code {
            "unreachable" => Flaw::Unreachable,
            "no-way-out" => Flaw::Inescapable,
            _ => return,
        };
        for &index in states.iter().filter_map(|name| self.node_by_name.get(name)) {
            if let Some(node) = self.nodes.get_mut(index).filter(|node| !node.flaws.contains(&flaw))
            {
                node.flaws.push(flaw);
            }
        }
    }

    /// The edge as a phrase, for tooltips and screen readers.
    pub fn describe(&self, edge: &Edge) -> String {
        let rank = edge.priority.map_or(String::new(), |priority| format!(", priority {priority}"));
        format!("{} to {}: {}{rank}", self.origin(edge), self.nodes[edge.to].name, edge.label)
    }

    /// Where the edge comes from, as a phrase.
    pub fn origin(&self, edge: &Edge) -> String {
        match &edge.from {
            Origin::States(states) => format!("from {}", self.names(states)),
            Origin::Any { .. } if edge.priority.is_none() => "forced from any state".into(),
            Origin::Any { except } if except.is_empty() => "from any state".into(),
            Origin::Any { except } => format!("from any but {}", self.names(except)),
        }
    }

    pub(crate) fn names(&self, states: &[usize]) -> String {
        const LISTED: usize = 16;
        let names = states.iter().take(LISTED).map(|&state| &*self.nodes[state].name);
        let list = names.collect::<Vec<_>>().join(", ");
        match states.len().saturating_sub(LISTED) {
            0 => list,
            more => format!("{list} and {more} more"),
        }
    }
}

fn node(state: &inspect::Node) -> Node {
    let clips: Vec<&str> = state.clips.iter().map(|(name, _)| name.as_str()).collect();
    let motion = match clips[..] {
        [] | [""] => "plays nothing".to_owned(),
        [clip] => format!("plays {clip}"),
        _ => format!("blends {}", clips.join(", ")),
    };
    Node {
        name: state.name.clone(),
        motion,
        tree: [None, Some("1D blend"), Some("2D blend")][state.axes.len().min(2)],
        is_final: state.is_final,
        flaws: Vec::new(),
    }
}

fn edge(graph: &Graph, way: &inspect::Edge) -> Edge {
    // That it spares its own target and final states goes without saying.
    let spared = |&state: &usize| {
        way.from.binary_search(&state).is_err() && state != way.to && !graph.states[state].is_final
    };
    let from = match way.any_state {
        true => Origin::Any { except: (0..graph.states.len()).filter(spared).collect() },
        false => Origin::States(way.from.clone()),
    };
    let label = match (way.at, way.when.as_str()) {
        (None, "") => "always".to_owned(),
        (None, when) => when.to_owned(),
        (Some(moment), "") => moment.to_string(),
        (Some(moment), when) => format!("{moment}, if {when}"),
    };
    Edge { from, to: way.to, label, priority: Some(way.priority) }
}

/// Replaces the characters that XML, Graphviz and Mermaid cannot hold.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}
