//! What the page needs to know about the open rig. It changes only with the project's files.

use crate::open::{Open, fits_level};
use crate::ranges::range;
use crate::{Lab, View};
use playground::KEYS;
use serde_json::{Map, Value, json};
use wingbeat::inspect::Graph;
use wingbeat::source::{Layer, Mode, Param, RigSource};
use wingbeat::{ParamId, ParamInfo};
use wingbeat_graph::Diagram;

impl Lab {
    pub fn outline(&self) -> Value {
        let (open, document) = (&self.open, &self.open.document);
        let (rig, whole) = (&document.file.rig, &document.whole);
        let mut forced: Vec<&str> =
            open.graphs.iter().flat_map(|graph| &graph.forced).map(|way| &*way.on).collect();
        forced.sort_unstable();
        forced.dedup();
        let parent = |id| rig.bones().position(|bone| Some(bone.id) == id);
        let mut targets: Vec<_> = whole
            .ik
            .iter()
            .filter_map(|(_, ik)| rig.bone(&ik.target))
            .map(|id| id.index())
            .collect();
        targets.sort_unstable();
        targets.dedup();
        let layers = open.graphs.iter().zip(whole.layers.iter());
        json!({
            "path": open.path,
            "error": open.error,
            "isStale": open.error.is_some() && open.has_compiled,
            "isImport": document.own.is_none(),
            "base": document.own.as_ref().filter(|own| !own.base.is_empty()).and(document.uses.first()),
            "hasImportedMachine": document.has_imported_machine(&self.folder),
            "findings": open.findings,
            "wants": open.skin.wants,
            "notes": document.notes,
            "pictureNotes": open.skin.notes,
            "blank": open.skin.sprites.iter().all(Option::is_none),
            "fitsLevel": fits_level(rig),
            "view": open.view,
            "keys": KEYS.map(|key| json!({"codes": key.codes, "cap": key.cap, "label": key.label})),
            "params": rig.params().map(|it| param(open, it)).collect::<Vec<_>>(),
            "forced": forced,
            "main": main_layer(open),
            "bones": rig.bones().map(|bone| json!({"name": bone.name, "parent": parent(bone.parent)})).collect::<Vec<_>>(),
            "targets": targets,
            "hasMarkers": rig.boxes().len() + rig.points().len() > 0,
            "skins": rig.skins().map(|(_, name)| name).collect::<Vec<_>>(),
            "clips": rig.clips().map(|clip| clip.name).collect::<Vec<_>>(),
            "layers": layers.map(|(graph, (_, source))| layer(open, graph, source)).collect::<Vec<_>>(),
        })
    }
}

/// The layer that best stands for the character: the one that the level reads, or else the
/// first with the most transitions.
fn main_layer(open: &Open) -> usize {
    let layers = open.graphs.iter().enumerate().rev().filter(|_| open.view == View::Alone);
    layers.max_by_key(|(_, graph)| graph.transitions.len()).map_or(0, |(index, _)| index)
}

fn param(open: &Open, param: ParamInfo) -> Value {
    match param.kind {
        Param::Bool(start) => json!({"name": param.name, "kind": "bool", "fields": start}),
        Param::Number(start) => {
            let range = range(param, start, &open.document.whole, &open.graphs);
            let fields = &object(RigSource::new().param("it", param.kind))["params"]["it"];
            json!({"name": param.name, "kind": "number", "fields": fields, "range": range.ends, "whole": range.is_whole})
        }
        Param::Buffered(ms) => {
            json!({"name": param.name, "kind": "trigger", "fields": {"buffered": ms}})
        }
        _ => json!({"name": param.name, "kind": "trigger", "fields": "trigger"}),
    }
}

fn object(source: RigSource) -> Value {
    serde_json::from_str(&source.to_json()).unwrap_or_default()
}

/// Each `fields` is the thing's object form, which the page changes and sends back.
fn layer(open: &Open, graph: &Graph, source: &Layer) -> Value {
    let rig = &open.document.file.rig;
    let diagram = Diagram::new(graph);
    let mut fields = object(RigSource::new().layer("it", source.clone()))["layers"]["it"].take();
    let [states, groups, transitions, forced] =
        ["states", "groups", "transitions", "forced"].map(|key| {
            fields.as_object_mut().and_then(|map| Map::remove(map, key)).unwrap_or_default()
        });
    let param = |&id: &ParamId| rig.params().position(|param| param.id == id);
    let states = graph.states.iter().map(|state| {
        let axes: Vec<_> = state.axes.iter().map(param).collect();
        json!({"name": state.name, "axes": axes, "clips": state.clips, "fields": states[&state.name]})
    });
    let groups = (graph.groups.iter()).map(
        |group| json!({"name": group.name, "members": group.states, "fields": groups[&group.name]}),
    );
    let edges = diagram.edges.iter().map(|edge| {
        json!({"origin": diagram.origin(edge), "to": diagram.nodes[edge.to].name, "label": edge.label, "priority": edge.priority})
    });
    let mut own = open.document.own.iter().flat_map(|own| own.layers.iter());
    json!({
        "name": graph.name,
        "isOwn": own.any(|(name, _)| *name == graph.name),
        "fields": fields,
        "additive": graph.mode == Mode::Additive,
        "mask": rig.bones().map(|bone| graph.mask.contains(&bone.id)).collect::<Vec<_>>(),
        "states": states.collect::<Vec<_>>(),
        "groups": groups.collect::<Vec<_>>(),
        "transitions": transitions.as_array().unwrap_or(&Vec::new()),
        "forced": forced.as_array().unwrap_or(&Vec::new()),
        "edges": edges.collect::<Vec<_>>(),
    })
}
