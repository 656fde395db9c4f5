//! A layer's state machine as a picture.
//!
//! Conditions are long and many, so they are not strewn along curves. Each state is a card that
//! lists its ways in: [`cards`] measures them, [`arrange`] places them, [`wires`] joins them to
//! the states they leave, and [`svg`] draws the result.

mod arrange;
mod cards;
mod notation;
mod svg;
mod wires;

pub use notation::{dot, mermaid};
pub use svg::svg;

use crate::rig_file::Finding;
use wingbeat::inspect::{self, Graph};

pub struct Diagram {
    pub name: String,
    pub start: usize,
    pub nodes: Vec<Node>,
    /// The layer's transitions in written order, then its forced ones.
    pub edges: Vec<Edge>,
}

pub struct Node {
    pub name: String,
    motion: String,
    tree: Option<&'static str>,
    is_final: bool,
    flaws: Vec<Flaw>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    Unreachable,
    Inescapable,
}

pub struct Edge {
    from: Origin,
    pub to: usize,
    /// Its condition and its moment.
    pub label: String,
    /// `None` for a forced transition, which outranks them all.
    pub priority: Option<i32>,
}

enum Origin {
    States(Vec<usize>),
    Any { except: Vec<usize> },
}

impl Flaw {
    fn reported_as(self) -> inspect::Problem {
        match self {
            Self::Unreachable => inspect::Problem::Unreachable,
            Self::Inescapable => inspect::Problem::NoWayOut,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Inescapable => "inescapable",
        }
    }
}

impl Diagram {
    /// `findings` may be those of the whole rig.
    pub fn new(graph: &Graph, findings: &[Finding]) -> Self {
        let findings: Vec<_> =
            findings.iter().filter(|finding| finding.layer == graph.name).collect();
        let forced = graph.forced.iter().map(|forced| Edge {
            from: Origin::Any { except: Vec::new() },
            to: forced.to,
            label: format!("on {}", forced.on),
            priority: None,
        });
        Self {
            name: graph.name.clone(),
            start: graph.start,
            nodes: graph.states.iter().map(|state| node(state, &findings)).collect(),
            edges: graph.transitions.iter().map(|way| edge(graph, way)).chain(forced).collect(),
        }
    }

    /// The edge as a phrase, for tooltips and screen readers.
    pub fn describe(&self, edge: &Edge) -> String {
        let rank = edge.priority.map_or(String::new(), |priority| format!(", priority {priority}"));
        format!("{} to {}: {}{rank}", self.origin(edge), self.nodes[edge.to].name, edge.label)
    }

    pub fn origin(&self, edge: &Edge) -> String {
        match &edge.from {
            Origin::States(states) => format!("from {}", self.names(states)),
            Origin::Any { .. } if edge.priority.is_none() => "forced from any state".into(),
            Origin::Any { except } if except.is_empty() => "from any state".into(),
            Origin::Any { except } => format!("from any but {}", self.names(except)),
        }
    }

    fn names(&self, states: &[usize]) -> String {
        const LISTED: usize = 16;
        let names = states.iter().take(LISTED).map(|&state| &*self.nodes[state].name);
        let list = names.collect::<Vec<_>>().join(", ");
        match states.len().saturating_sub(LISTED) {
            0 => list,
            more => format!("{list} and {more} more"),
        }
    }
}

fn node(state: &inspect::Node, findings: &[&Finding]) -> Node {
    let clips: Vec<&str> = state.clips.iter().map(|(name, _)| name.as_str()).collect();
    let motion = match clips[..] {
        [] | [""] => "plays nothing".to_owned(),
        [clip] => format!("plays {clip}"),
        _ => format!("blends {}", clips.join(", ")),
    };
    let has = |flaw: &Flaw| {
        let kind = flaw.reported_as().code();
        findings.iter().any(|found| found.kind == kind && found.states.contains(&state.name))
    };
    Node {
        name: state.name.clone(),
        motion,
        tree: [None, Some("1D blend"), Some("2D blend")][state.axes.len().min(2)],
        is_final: state.is_final,
        flaws: [Flaw::Unreachable, Flaw::Inescapable].into_iter().filter(has).collect(),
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
