//! What a picture of a layer shows, before it is laid out.

use std::collections::{BTreeMap, BTreeSet};

use wingbeat::inspect::{self, Graph};

/// One layer's state machine, ready to be drawn.
pub struct Diagram {
    /// The layer's.
    pub name: String,
    /// The node that it starts in.
    pub start: usize,
    /// The layer's states in written order, then its groups.
    pub nodes: Vec<Node>,
    /// The layer's transitions in written order, then its forced ones, then its groups' branches.
    pub edges: Vec<Edge>,
    node_by_name: BTreeMap<String, usize>,
}

/// A state or a group.
pub struct Node {
    /// As the rig writes it.
    pub name: String,
    pub(crate) motion: String,
    pub(crate) tree: Option<&'static str>,
    pub(crate) is_final: bool,
    pub(crate) flaws: Vec<Flaw>,
    /// A group's states. A state has none.
    pub(crate) members: Vec<usize>,
    /// The folded group that it is out of sight in.
    pub(crate) folded_into: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unreachable,
    Inescapable,
}

/// A way into a node.
pub struct Edge {
    pub(crate) from: Origin,
    /// The states that it does not leave, though its origin has them.
    pub(crate) except: Vec<usize>,
    /// The node that it enters.
    pub to: usize,
    /// Its condition and its moment.
    pub label: String,
    /// `None` for a forced transition, which outranks them all.
    pub priority: Option<i32>,
}

pub(crate) enum Origin {
    Nodes(Vec<usize>),
    Any,
    /// A group's node, and the branch's place in it, from 1.
    Branch([usize; 1], usize),
}

impl Edge {
    /// The nodes that it comes from, unless that is any state.
    pub(crate) fn sources(&self) -> Option<&[usize]> {
        match &self.from {
            Origin::Nodes(nodes) => Some(nodes),
            Origin::Branch(group, _) => Some(group),
            Origin::Any => None,
        }
    }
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
        let into_groups = (graph.transitions.iter().map(|way| way.to_group))
            .chain(graph.forced.iter().map(|way| way.to_group))
            .chain(graph.groups.iter().flat_map(|group| &group.enter).map(|way| way.to_group));
        let is_entered: BTreeSet<_> =
            into_groups.flatten().map(|it| graph.states.len() + it).collect();
        let forced = graph.forced.iter().map(|forced| Edge {
            from: Origin::Any,
            except: Vec::new(),
            to: target(graph, forced.to, forced.to_group),
            label: format!("on {}", forced.on),
            priority: None,
        });
        let branches = (graph.states.len()..).zip(&graph.groups).flat_map(|(node, group)| {
            // A group that is only left has no way in worth drawing.
            let drawn = if is_entered.contains(&node) || group.enter.len() > 1 {
                &group.enter[..]
            } else {
                &[]
            };
            (1..).zip(drawn).map(move |(place, branch)| Edge {
                from: Origin::Branch([node], place),
                except: Vec::new(),
                to: target(graph, branch.to, branch.to_group),
                label: if branch.when.is_empty() {
                    "otherwise".into()
                } else {
                    branch.when.clone()
                },
                priority: Some(0),
            })
        });
        Self {
            name: graph.name.clone(),
            start: graph.start,
            nodes: graph.states.iter().map(node).chain(graph.groups.iter().map(group)).collect(),
            edges: graph
                .transitions
                .iter()
                .map(|way| edge(graph, way))
                .chain(forced)
                .chain(branches)
                .collect(),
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
        let rank = edge
            .priority
            .filter(|_| !matches!(edge.from, Origin::Branch(..)))
            .map_or(String::new(), |priority| format!(", priority {priority}"));
        format!("{} to {}: {}{rank}", self.origin(edge), self.nodes[edge.to].name, edge.label)
    }

    /// Where the edge comes from, as a phrase.
    pub fn origin(&self, edge: &Edge) -> String {
        match &edge.from {
            Origin::Branch(group, place) => format!("choice {place} of {}", self.names(group)),
            Origin::Nodes(nodes) if edge.except.is_empty() => format!("from {}", self.names(nodes)),
            Origin::Nodes(nodes) => {
                format!("from {} but {}", self.names(nodes), self.names(&edge.except))
            }
            Origin::Any if edge.priority.is_none() => "forced from any state".into(),
            Origin::Any if edge.except.is_empty() => "from any state".into(),
            Origin::Any => format!("from any but {}", self.names(&edge.except)),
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
        members: Vec::new(),
        folded_into: None,
    }
}

fn group(group: &inspect::Group) -> Node {
    Node {
        name: group.name.clone(),
        motion: "a group of states".into(),
        tree: Some("group"),
        is_final: false,
        flaws: Vec::new(),
        members: group.states.clone(),
        folded_into: None,
    }
}

fn target(graph: &Graph, state: usize, group: Option<usize>) -> usize {
    group.map_or(state, |group| graph.states.len() + group)
}

/// Those of some states that are not among others. Both are in order.
fn missing(states: impl IntoIterator<Item = usize>, among: &[usize]) -> Vec<usize> {
    let mut among = among.iter().peekable();
    let is_missing = |state: &usize| {
        while among.next_if(|other| *other < state).is_some() {}
        among.peek() != Some(&state)
    };
    states.into_iter().filter(is_missing).collect()
}

fn edge(graph: &Graph, way: &inspect::Edge) -> Edge {
    let members = |group: usize| &graph.groups[group].states[..];
    let mut shared: Vec<_> = way.from_groups.iter().flat_map(|&it| members(it)).copied().collect();
    shared.sort_unstable();
    shared.dedup();
    let groups = way.from_groups.iter().map(|group| graph.states.len() + group);
    let (from, spared) = match way.any_state {
        // The usual kind leaves every state but its target, which takes no looking through.
        true if way.from.len() + usize::from(way.from.binary_search(&way.to).is_err())
            == graph.states.len() =>
        {
            (Origin::Any, Vec::new())
        }
        true => (Origin::Any, missing(0..graph.states.len(), &way.from)),
        false => {
            let nodes = groups.chain(missing(way.from.iter().copied(), &shared));
            (Origin::Nodes(nodes.collect()), missing(shared, &way.from))
        }
    };
    // That it spares its own target and final states goes without saying.
    let mut except = missing(spared, way.to_group.map_or(&[way.to], members));
    except.retain(|&state| !graph.states[state].is_final);
    let is_within = way.to_group.is_some_and(|group| way.from_groups == [group]);
    let label = match (way.at, way.when.as_str()) {
        (None, "") if is_within => "whenever its choice changes".to_owned(),
        (None, "") => "always".to_owned(),
        (None, when) => when.to_owned(),
        (Some(moment), "") => moment.to_string(),
        (Some(moment), when) => format!("{moment}, if {when}"),
    };
    Edge {
        from,
        except,
        to: target(graph, way.to, way.to_group),
        label,
        priority: Some(way.priority),
    }
}

/// Replaces the characters that XML, Graphviz and Mermaid cannot hold.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}
