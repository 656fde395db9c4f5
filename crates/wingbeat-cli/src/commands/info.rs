//! `wingbeat info`: the same facts as text or as JSON.

use super::{Input, Outcome, Result, count, print, print_json};
use serde_json::{Value, json};
use std::path::Path;
use wingbeat::inspect::Graph;
use wingbeat::source::Param;
use wingbeat::{ParamInfo, Rig};
use wingbeat_import::aseprite::{Clip, Sheet};
use wingbeat_import::text::printable;

pub fn run(file: &Path, json: bool) -> Result {
    let input = Input::open(file)?;
    let (value, text) = if input.is_sheet() {
        let sheet = input.sheet().map_err(|problem| input.error(problem))?;
        (sheet_json(&sheet), sheet_text(&sheet))
    } else {
        let file = input.usable_rig()?;
        let graphs = file.graphs();
        (rig_json(&file.rig, &graphs), rig_text(&file.rig, &graphs))
    };
    if json { print_json(&value) } else { print(&text) }?;
    Ok(Outcome::Success)
}

fn sheet_json(sheet: &Sheet) -> Value {
    let clip = |clip: &Clip| {
        json!({
            "name": clip.name,
            "duration_ms": clip.duration_ms(),
            "frames": clip.frame_count(),
            "direction": clip.direction.name(),
            "repeat": clip.repeat,
        })
    };
    let clips: Vec<Value> = sheet.clips.iter().map(clip).collect();
    json!({"kind": "aseprite", "image": sheet.image, "frames": sheet.frame_count(), "clips": clips})
}

fn sheet_text(sheet: &Sheet) -> String {
    let clips = sheet.clips.iter().map(|clip| {
        let repeat = clip.repeat.map_or("loops".to_owned(), |passes| format!("repeat {passes}"));
        let (ms, frames) = (clip.duration_ms(), count(clip.frame_count(), "frame"));
        (&*clip.name, format!("{ms} ms, {frames}, {}, {repeat}", clip.direction.name()))
    });
    let (frames, image) = (count(sheet.frame_count(), "frame"), printable(&sheet.image));
    format!("An Aseprite sheet of {frames} in {image}\n{}", table("Clips", clips))
}

fn kind_and_start(param: &ParamInfo) -> (&'static str, Value) {
    match param.kind {
        Param::Bool(start) => ("bool", start.into()),
        // By way of text, or 0.1 would print as 0.10000000149011612.
        Param::Number(start) => ("number", start.to_string().parse().unwrap_or(Value::Null)),
        _ => ("trigger", Value::Null),
    }
}

fn state_names(graph: &Graph) -> Vec<&str> {
    graph.states.iter().map(|state| &*state.name).collect()
}

fn rig_json(rig: &Rig, graphs: &[Graph]) -> Value {
    let param = |param: ParamInfo| {
        let (kind, start) = kind_and_start(&param);
        json!({"name": param.name, "kind": kind, "start": start})
    };
    let layer = |graph: &Graph| {
        json!({
            "name": graph.name,
            "start": graph.states[graph.start].name,
            "states": state_names(graph),
            "transitions": graph.transitions.len(),
            "forced": graph.forced.iter().map(|forced| &forced.on).collect::<Vec<_>>(),
        })
    };
    let clips = rig.clips().map(|clip| json!({"name": clip.name, "duration_ms": clip.duration_ms}));
    json!({
        "kind": "rig",
        "bones": rig.bones().map(|bone| bone.name).collect::<Vec<_>>(),
        "sprites": rig.sprites().iter().map(|sprite| &sprite.name).collect::<Vec<_>>(),
        "events": rig.events().map(|(_, name)| name).collect::<Vec<_>>(),
        "params": rig.params().map(param).collect::<Vec<_>>(),
        "clips": clips.collect::<Vec<_>>(),
        "layers": graphs.iter().map(layer).collect::<Vec<_>>(),
    })
}

fn rig_text(rig: &Rig, graphs: &[Graph]) -> String {
    let params = rig.params().map(|param| match kind_and_start(&param) {
        (kind, Value::Null) => (param.name, kind.to_owned()),
        (kind, start) => (param.name, format!("{kind}, starts as {start}")),
    });
    let layers = graphs.iter().map(|graph| {
        let states = count(graph.states.len(), "state");
        let transitions = count(graph.transitions.len(), "transition");
        (&*graph.name, format!("{transitions}, {states}: {}", state_names(graph).join(", ")))
    });
    let events = rig.events().map(|(_, name)| {
        let forces = graphs.iter().flat_map(|graph| &graph.forced).any(|forced| forced.on == name);
        (name, if forces { "forces a state" } else { "in a clip" }.to_owned())
    });
    [
        format!(
            "A rig of {} and {}\n",
            count(rig.bones().len(), "bone"),
            count(rig.sprites().len(), "sprite")
        ),
        table("Layers", layers),
        table("Parameters", params),
        table("Events", events),
        table("Clips", rig.clips().map(|clip| (clip.name, format!("{} ms", clip.duration_ms)))),
    ]
    .concat()
}

fn table<'a>(title: &str, rows: impl Iterator<Item = (&'a str, String)>) -> String {
    const WIDEST: usize = 40;
    let rows: Vec<_> = rows.collect();
    let Some(width) = rows.iter().map(|(name, _)| name.chars().count().min(WIDEST)).max() else {
        return String::new();
    };
    let lines =
        rows.iter().map(|(name, facts)| printable(&format!("  {name:width$}  {facts}")) + "\n");
    format!("\n{title}\n{}", lines.collect::<String>())
}
