//! A layer's state machine as plain data, for drawing.

use super::expression::Expression;
use crate::rig::data::{Data, Forced, Layer, State, Transition};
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
    /// The state it enters.
    pub to: usize,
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
    /// The state it enters.
    pub to: usize,
    /// 0 is instant.
    pub blend_ms: u32,
    /// Of blend.
    pub kind: BlendKind,
}

impl Rig {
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
            forced: layer.forced.iter().map(|forced| forced_edge(rig, forced)).collect(),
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
    Edge {
        from: (0..layer.states.len()).filter(|&state| transition.from.contains(state)).collect(),
        any_state: transition.any_state,
        to: transition.entry.state,
        when: Expression::of(&transition.condition).text(rig),
        at: transition.exit,
        priority: transition.priority,
        blend_ms: transition.entry.blend_ms,
        kind: transition.entry.kind,
        sync: transition.entry.sync,
    }
}

fn forced_edge(rig: &Data, Forced { event, entry }: &Forced) -> ForcedEdge {
    ForcedEdge {
        on: rig.events[*event].clone(),
        to: entry.state,
        blend_ms: entry.blend_ms,
        kind: entry.kind,
    }
}
