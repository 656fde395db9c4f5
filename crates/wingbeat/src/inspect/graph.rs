//! A layer's state machine as plain data, for drawing.

use super::expression::Expression;
use crate::rig::data::{Data, Layer, State};
use crate::rig::machine::{self, Forced, Transition};
use crate::source::{BlendKind, Exit, Mode};
use crate::{BoneId, LayerId, ParamId, Rig};

/// One layer's states and transitions, from [`Rig::graph`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Graph {
    /// The layer's name.
    pub name: String,
    /// How it combines with the layers before it.
    pub mode: Mode,
    /// Every bone that it may touch.
    pub mask: Vec<BoneId>,
    /// The state it starts in.
    pub start: usize,
    /// In written order.
    pub states: Vec<Node>,
    /// In written order.
    pub transitions: Vec<Edge>,
    /// In written order.
    pub forced: Vec<ForcedEdge>,
    /// In written order.
    pub groups: Vec<Group>,
}

/// A group of states.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// As the rig writes it.
    pub name: String,
    /// With those of the groups inside it.
    pub states: Vec<usize>,
    /// Entering it takes the first that holds. The last always does.
    pub enter: Vec<Branch>,
}

/// One of the ways in which a group is entered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// Its condition; empty for always.
    pub when: String,
    /// As an [`Edge`]'s.
    pub to: usize,
    /// As an [`Edge`]'s.
    pub to_group: Option<usize>,
}

/// A state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// As the rig writes it.
    pub name: String,
    /// Whether it is meant to have no way out.
    pub is_final: bool,
    /// The parameters of its blend tree: none, one or two.
    pub axes: Vec<ParamId>,
    /// The clips it plays, each with its point in the blend tree. An unused axis is 0.
    pub clips: Vec<(String, [f32; 2])>,
    /// Whether its motion goes on for ever.
    pub loops: bool,
}

/// A transition.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Every state that it can leave, even if it is an any-state transition.
    pub from: Vec<usize>,
    /// Whether it was written without `from`.
    pub any_state: bool,
    /// The groups that its `from` names.
    pub from_groups: Vec<usize>,
    /// The state it enters or, for a group, the one that is entered when no condition holds.
    pub to: usize,
    /// The group it enters, if its `to` names one.
    pub to_group: Option<usize>,
    /// Its condition; empty for always.
    pub when: String,
    /// The moment it waits for.
    pub at: Option<Exit>,
    /// The highest is tried first.
    pub priority: i32,
    /// 0 is instant.
    pub blend_ms: u32,
    /// Of blend.
    pub kind: BlendKind,
    /// Whether the new motion starts at the old one's phase.
    pub sync: bool,
}

/// A forced transition.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ForcedEdge {
    /// The name of the event that forces it.
    pub on: String,
    /// As an [`Edge`]'s.
    pub to: usize,
    /// As an [`Edge`]'s.
    pub to_group: Option<usize>,
    /// 0 is instant.
    pub blend_ms: u32,
    /// Of blend.
    pub kind: BlendKind,
}

impl Rig {
    /// The name of one of a layer's states, by its number.
    pub fn state_name(&self, layer: LayerId, state: usize) -> Option<&str> {
        Some(&self.0.layers.get(layer.0)?.states.get(state)?.name)
    }

    /// A layer's state machine as data. `None` only for another rig's layer.
    ///
    /// ```
    /// let rig = wingbeat::Rig::from_ron(r#"(version: 1,
    ///     params: {"open": Bool(false)},
    ///     layers: {"door": (
    ///         states: {"shut": (motion: Nothing), "open": (motion: Nothing)},
    ///         transitions: [(to: "open", when: "open"), (to: "shut", when: "!open")],
    ///     )},
    /// )"#)?;
    /// let graph = rig.graph(rig.layer("door").unwrap()).unwrap();
    /// let edge = &graph.transitions[1];
    /// assert_eq!((graph.states[edge.to].name.as_str(), edge.when.as_str()), ("shut", "!open"));
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn graph(&self, layer: LayerId) -> Option<Graph> {
        let rig = &*self.0;
        let layer = rig.layers.get(layer.0)?;
        Some(Graph {
            name: layer.name.clone(),
            mode: layer.mode,
            mask: (0..rig.bones.len())
                .filter(|&bone| layer.mask.contains(bone))
                .map(BoneId)
                .collect(),
            start: layer.start,
            states: layer.states.iter().map(|state| node(rig, state)).collect(),
            transitions: layer
                .transitions
                .iter()
                .map(|transition| edge(rig, layer, transition))
                .collect(),
            forced: layer.forced.iter().map(|forced| forced_edge(rig, layer, forced)).collect(),
            groups: layer.groups.iter().map(|inner| group(rig, layer, inner)).collect(),
        })
    }
}

fn node(rig: &Data, state: &State) -> Node {
    Node {
        name: state.name.clone(),
        is_final: state.is_final,
        axes: state.axes.iter().filter_map(|axis| axis.param).map(ParamId).collect(),
        clips: state
            .samples
            .iter()
            .map(|sample| (rig.clips[sample.clip].name.clone(), sample.point))
            .collect(),
        loops: state.cycles == 0,
    }
}

fn edge(rig: &Data, layer: &Layer, transition: &Transition) -> Edge {
    let (to, to_group) = destination(layer, transition.entry.state);
    Edge {
        from: transition.from.iter().take_while(|&state| state < layer.states.len()).collect(),
        from_groups: transition
            .sources
            .iter()
            .filter_map(|&source| source.checked_sub(layer.states.len()))
            .collect(),
        any_state: transition.any_state,
        to,
        to_group,
        when: Expression::of(&transition.condition).text(rig),
        at: transition.exit,
        priority: transition.priority,
        blend_ms: transition.entry.blend_ms,
        kind: transition.entry.kind,
        sync: transition.entry.sync,
    }
}

fn forced_edge(rig: &Data, layer: &Layer, Forced { event, entry }: &Forced) -> ForcedEdge {
    let (to, to_group) = destination(layer, entry.state);
    ForcedEdge {
        on: rig.events[*event].clone(),
        to,
        to_group,
        blend_ms: entry.blend_ms,
        kind: entry.kind,
    }
}

fn group(rig: &Data, layer: &Layer, group: &machine::Group) -> Group {
    let branch = |branch: &machine::Branch| {
        let (to, to_group) = destination(layer, branch.to);
        Branch { when: Expression::of(&branch.condition).text(rig), to, to_group }
    };
    Group {
        name: group.name.clone(),
        states: group.states.iter().take_while(|&state| state < layer.states.len()).collect(),
        enter: group.branches.iter().map(branch).collect(),
    }
}

/// The state that a target gives when no condition holds, and its group if it is one.
fn destination(layer: &Layer, target: usize) -> (usize, Option<usize>) {
    let mut state = target;
    while let Some(last) = layer.group(state).and_then(|group| group.branches.last()) {
        state = last.to;
    }
    (state, target.checked_sub(layer.states.len()))
}
