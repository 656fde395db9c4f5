//! What the page needs to know about the open rig. It changes only with the rig's text.

use crate::library::Document;
use crate::{Lab, Open, View};
use playground::KEYS;
use serde_json::{Value, json};
use wingbeat::inspect::Graph;
use wingbeat::source::{Mode, Param};
use wingbeat::{ParamId, ParamInfo};
use wingbeat_graph::Diagram;

/// A slider reaches this far past the last value that a condition asks about.
const OVERSHOOT: f32 = 1.25;

impl Lab {
    pub fn outline(&self) -> Value {
        let (open, document) = (&self.open, self.document());
        let rig = &open.file.rig;
        let entry =
            |document: &Document| json!({"id": document.id, "edited": document.is_edited()});
        let mut forced: Vec<&str> =
            open.graphs.iter().flat_map(|graph| &graph.forced).map(|way| &*way.on).collect();
        forced.sort_unstable();
        forced.dedup();
        let parent = |id| rig.bones().position(|bone| Some(bone.id) == id);
        json!({
            "documents": self.library.documents.iter().map(entry).collect::<Vec<_>>(),
            "id": document.id,
            "edited": document.is_edited(),
            "error": open.error,
            "findings": open.findings,
            "wants": open.skin.wants,
            "blank": open.skin.sprites.iter().all(Option::is_none),
            "fitsLevel": crate::fits_level(rig),
            "view": open.view,
            "keys": KEYS.map(|key| json!({"codes": key.codes, "cap": key.cap, "label": key.label})),
            "params": rig.params().map(|param| open.param(param)).collect::<Vec<_>>(),
            "forced": forced,
            "main": open.main_layer(),
            "bones": rig.bones().map(|bone| json!({"name": bone.name, "parent": parent(bone.parent)})).collect::<Vec<_>>(),
            "layers": open.graphs.iter().map(|graph| open.layer(graph)).collect::<Vec<_>>(),
        })
    }

    /// The SVG of one layer's state machine.
    pub fn graph(&self, layer: usize) -> String {
        let Some(graph) = self.open.graphs.get(layer) else { return String::new() };
        let mut diagram = Diagram::new(graph);
        for finding in self.open.findings.iter().filter(|finding| finding.layer == graph.name) {
            diagram.mark(finding.kind, &finding.states);
        }
        diagram.live_svg()
    }
}

impl Open {
    /// The layer that best stands for the character: the one that the level reads, or else the
    /// first with the most transitions.
    fn main_layer(&self) -> usize {
        let layers = self.graphs.iter().enumerate().rev().filter(|_| self.view == View::Alone);
        layers.max_by_key(|(_, graph)| graph.transitions.len()).map_or(0, |(index, _)| index)
    }

    fn param(&self, param: ParamInfo) -> Value {
        match param.kind {
            Param::Bool(_) => json!({"name": param.name, "kind": "bool"}),
            Param::Number(start) => {
                let (range, whole) = (self.range(param, start), self.picks_a_case(param));
                json!({"name": param.name, "kind": "number", "range": range, "whole": whole})
            }
            _ => json!({"name": param.name, "kind": "trigger"}),
        }
    }

    /// Whether it is asked about as `attack == 2`, which a smooth slider would seldom hit.
    fn picks_a_case(&self, param: ParamInfo) -> bool {
        let ways = self.graphs.iter().flat_map(|graph| &graph.transitions);
        let asked: Vec<_> = ways.flat_map(|way| comparisons(&way.when, param.name)).collect();
        asked.iter().any(|(sign, _)| *sign == "==")
            && asked.iter().all(|(_, constant)| constant.fract() == 0.0)
            && asked.iter().any(|(_, constant)| *constant != 0.0)
    }

    /// Covers every value that the rig mentions for a number.
    fn range(&self, param: ParamInfo, start: f32) -> [f32; 2] {
        let mut values = Vec::new();
        for graph in &self.graphs {
            for state in &graph.states {
                let axis = state.axes.iter().position(|&axis| axis == param.id);
                values.extend(state.clips.iter().filter_map(|(_, point)| Some(point[axis?])));
            }
            let limits =
                graph.transitions.iter().flat_map(|way| comparisons(&way.when, param.name));
            values
                .extend(limits.map(|(_, limit)| (limit.abs() * OVERSHOOT).ceil().copysign(limit)));
        }
        if values.iter().all(|&value| value == 0.0) {
            values.push(-1.0);
        }
        let (low, high) = (start.min(0.0), start.max(1.0));
        values.into_iter().fold([low, high], |[low, high], value| [low.min(value), high.max(value)])
    }

    fn layer(&self, graph: &Graph) -> Value {
        let rig = &self.file.rig;
        let diagram = Diagram::new(graph);
        let param = |&id: &ParamId| rig.params().position(|param| param.id == id);
        let states = graph.states.iter().map(|state| {
            json!({"name": state.name, "axes": state.axes.iter().map(param).collect::<Vec<_>>(), "clips": state.clips})
        });
        let blends = graph.transitions.iter().map(|way| (way.blend_ms, way.kind));
        let blends = blends.chain(graph.forced.iter().map(|way| (way.blend_ms, way.kind)));
        let edges = diagram.edges.iter().zip(blends.map(Some).chain(std::iter::repeat(None))).map(
            |(edge, blend)| {
                let blend = match blend {
                    None => "blended as the way into the group is".to_owned(),
                    Some((0, _)) => "instant".to_owned(),
                    Some((ms, kind)) => format!("{ms} ms {kind:?}").to_lowercase(),
                };
                json!({
                    "origin": diagram.origin(edge),
                    "to": diagram.nodes[edge.to].name,
                    "label": edge.label,
                    "priority": edge.priority,
                    "blend": blend,
                })
            },
        );
        json!({
            "name": graph.name,
            "additive": graph.mode == Mode::Additive,
            "mask": rig.bones().map(|bone| graph.mask.contains(&bone.id)).collect::<Vec<_>>(),
            "states": states.collect::<Vec<_>>(),
            "edges": edges.collect::<Vec<_>>(),
        })
    }
}

/// A graph prints every comparison as `name > 3`.
fn comparisons<'a>(condition: &'a str, name: &str) -> Vec<(&'a str, f32)> {
    let words: Vec<&str> =
        condition.split(' ').map(|word| word.trim_matches(['(', ')', '!'])).collect();
    words
        .windows(3)
        .filter(|three| three[0] == name)
        .filter_map(|three| Some((three[1], three[2].parse().ok()?)))
        .collect()
}
