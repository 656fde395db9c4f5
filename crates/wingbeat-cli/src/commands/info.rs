//! `wingbeat info`: the same facts as text or as JSON.

use super::{Input, Outcome, Result, number, print, print_json};
use serde_json::{Value, json};
use wingbeat::inspect::Graph;
use wingbeat::source::{self, Param, RigSource};
use wingbeat::{ParamInfo, Rig};
use wingbeat_import::report::count;
use wingbeat_import::text::printable;
use wingbeat_import::{Clip, Opened, Origin, Sheet};

pub fn run(input: &Input, json: bool) -> Result {
    let Opened { file, source, origin, notes, .. } = &input.opened;
    let (rig, graphs) = (&file.rig, file.graphs());
    let mut value = rig_json(rig, source, &graphs);
    value["notes"] = json!(notes);
    let text = match origin {
        Origin::Aseprite(sheet) => {
            add_sheet(&mut value, "aseprite", sheet);
            sheet_text("An Aseprite sheet", sheet) + &extras(rig)
        }
        Origin::Atlas(sheet) => {
            add_sheet(&mut value, "atlas", sheet);
            sheet_text("An atlas", sheet)
        }
        Origin::DragonBones { armature, armatures, .. } => {
            value["kind"] = "dragonbones".into();
            (value["armature"], value["armatures"]) = (json!(armature), json!(armatures));
            let chosen = |name| if name == armature { "shown here" } else { "" }.to_owned();
            let armatures = armatures.iter().map(|name| (name.as_str(), chosen(name)));
            rig_text("A DragonBones armature", rig, &graphs) + &table("Armatures", armatures)
        }
        _ => rig_text("A rig", rig, &graphs),
    };
    if json { print_json(&value) } else { print(&text) }?;
    Ok(Outcome::Success)
}

fn add_sheet(value: &mut Value, kind: &str, sheet: &Sheet) {
    let clip = |clip: &Clip| {
        json!({
            "name": clip.name,
            "duration_ms": clip.duration_ms(),
            "frames": clip.frame_count(),
            "direction": clip.direction.name(),
            "repeat": clip.repeat,
            "data": clip.data,
        })
    };
    value["kind"] = kind.into();
    value["image"] = json!(sheet.image);
    value["images"] = sheet.images().collect();
    value["frames"] = sheet.frame_count().into();
    value["clips"] = sheet.clips.iter().map(clip).collect();
}

fn sheet_text(kind: &str, sheet: &Sheet) -> String {
    let clips = sheet.clips.iter().map(|clip| {
        let repeat = clip.repeat.map_or("loops".to_owned(), |passes| format!("repeat {passes}"));
        let (ms, frames) = (clip.duration_ms(), count(clip.frame_count(), "frame"));
        let data = clip.data.as_ref().map_or(String::new(), |data| format!(", data {data:?}"));
        (&*clip.name, format!("{ms} ms, {frames}, {}, {repeat}{data}", clip.direction.name()))
    });
    let images = printable(&sheet.images().collect::<Vec<_>>().join(", "));
    format!(
        "{kind} of {} in {images}\n{}",
        count(sheet.frame_count(), "frame"),
        table("Clips", clips)
    )
}

fn kind_and_start(param: &ParamInfo) -> (&'static str, Value) {
    match param.kind {
        Param::Bool(start) => ("bool", start.into()),
        Param::Number(start) => ("number", number(start)),
        _ => ("trigger", Value::Null),
    }
}

fn state_names(graph: &Graph) -> Vec<&str> {
    graph.states.iter().map(|state| &*state.name).collect()
}

/// How many pictures a clip shows in turn, if it is a frame animation.
fn frames(clip: &source::Clip) -> Option<usize> {
    let most = |count: fn(&source::PartTracks) -> usize| {
        clip.parts.iter().map(|(_, tracks)| count(tracks)).max().filter(|&most| most > 0)
    };
    // Sprite keys that start late follow the part's own sprite.
    let keyed =
        most(|it| it.sprite.first().map_or(0, |first| it.sprite.len() + usize::from(first.0 > 0)));
    most(|tracks| tracks.frames.len()).or(keyed.filter(|_| clip.bones.is_empty()))
}

fn rig_json(rig: &Rig, source: &RigSource, graphs: &[Graph]) -> Value {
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
    let clips = rig.clips().zip(source.clips.iter()).map(|(clip, (_, written))| {
        let mut value = json!({"name": clip.name, "duration_ms": clip.duration_ms});
        frames(written).into_iter().for_each(|frames| value["frames"] = frames.into());
        value
    });
    json!({
        "kind": "rig",
        "bones": rig.bones().map(|bone| bone.name).collect::<Vec<_>>(),
        "sprites": rig.sprites().iter().map(|sprite| &sprite.name).collect::<Vec<_>>(),
        "events": rig.events().map(|(_, name)| name).collect::<Vec<_>>(),
        "skins": rig.skins().map(|(_, name)| name).collect::<Vec<_>>(),
        "boxes": rig.boxes().map(|(_, name)| name).collect::<Vec<_>>(),
        "points": rig.points().map(|(_, name)| name).collect::<Vec<_>>(),
        "params": rig.params().map(param).collect::<Vec<_>>(),
        "clips": clips.collect::<Vec<_>>(),
        "layers": graphs.iter().map(layer).collect::<Vec<_>>(),
    })
}

fn rig_text(kind: &str, rig: &Rig, graphs: &[Graph]) -> String {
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
            "{kind} of {} and {}\n",
            count(rig.bones().len(), "bone"),
            count(rig.sprites().len(), "sprite")
        ),
        table("Layers", layers),
        table("Parameters", params),
        table("Events", events),
        table("Clips", rig.clips().map(|clip| (clip.name, format!("{} ms", clip.duration_ms)))),
        extras(rig),
    ]
    .concat()
}

fn extras(rig: &Rig) -> String {
    let skins = rig.skins().map(|(_, name)| (name, String::new()));
    let boxes = rig.boxes().map(|(_, name)| (name, "box".to_owned()));
    let points = rig.points().map(|(_, name)| (name, "point".to_owned()));
    table("Skins", skins) + &table("Boxes and points", boxes.chain(points))
}

fn table<'a>(title: &str, rows: impl Iterator<Item = (&'a str, String)>) -> String {
    const WIDEST: usize = 40;
    let rows: Vec<_> = rows.collect();
    let Some(width) = rows.iter().map(|(name, _)| name.chars().count().min(WIDEST)).max() else {
        return String::new();
    };
    let lines = rows
        .iter()
        .map(|(name, facts)| printable(format!("  {name:width$}  {facts}").trim_end()) + "\n");
    format!("\n{title}\n{}", lines.collect::<String>())
}
