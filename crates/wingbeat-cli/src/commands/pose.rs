//! `wingbeat pose`: where everything is at a moment of one clip.

use super::{Input, Outcome, Result, number, print, unknown};
use serde_json::{Map, Value, json};
use wingbeat::source::{BlendMode, Layer, RigSource, Shape, State};
use wingbeat::{Animator, Draw, Rig, Transform};
use wingbeat_import::text::printable;

pub fn moment(text: &str) -> Result<f64> {
    let limit = f64::from(wingbeat::limits::TIME_MS);
    let ms = text.trim().parse().ok().filter(|ms| (0.0..=limit).contains(ms));
    ms.ok_or_else(|| format!("a moment is a number of milliseconds from 0 to {limit}"))
}

pub fn run(
    input: &Input,
    clip: Option<&str>,
    moments: &[f64],
    skins: &[String],
    json: bool,
) -> Result {
    let rig = playing(&input.opened.source, clip).map_err(|cause| input.error(cause))?;
    let skin = |name: &String| {
        rig.skin(name).ok_or_else(|| input.error(unknown("skin", name, rig.skins().map(|it| it.1))))
    };
    let skins: Vec<_> = skins.iter().map(skin).collect::<Result<_>>()?;
    for &ms in moments {
        let mut animator = Animator::new(&rig);
        animator.set_skins(&skins);
        animator.update((ms / 1000.0) as f32);
        print(&if json { format!("{}\n", to_json(&animator)) } else { to_text(&animator, ms) })?;
    }
    Ok(Outcome::Success)
}

/// The rig with one clip in place of its machines.
fn playing(source: &RigSource, clip: Option<&str>) -> Result<Rig> {
    let mut source = source.clone();
    // A nested armature that plays by itself is part of the character, and no machine.
    source.layers.retain(|(name, layer)| {
        matches!(&layer.states[..], [(state, _)] if state.starts_with(&format!("{name}/")))
            && clip.is_some()
    });
    if let Some(clip) = clip {
        let names = || source.clips.iter().map(|(name, _)| name.as_str());
        if !names().any(|name| name == clip) {
            return Err(unknown("clip", clip, names()));
        }
        source.layers.push(("(pose)".to_owned(), Layer::new().state(clip, State::new())));
    }
    source.compile().map_err(|error| error.to_string())
}

fn to_text(animator: &Animator, ms: f64) -> String {
    let rig = animator.rig();
    let width = rig.bones().map(|bone| bone.name.chars().count()).max().unwrap_or(0).max(12);
    let heading = ["a", "b", "c", "d", "x", "y"].map(|letter| format!("{letter:>10}")).concat();
    let lines = rig.bones().map(|bone| {
        let numbers = animator.bone(bone.id).to_array().map(|it| format!(" {:9.3}", it + 0.0));
        printable(&format!("{:width$}{}", bone.name, numbers.concat())) + "\n"
    });
    format!("{:width$}{heading}\n{}", format!("at {ms} ms"), lines.collect::<String>())
}

fn matrix(transform: Transform) -> Value {
    transform.to_array().into_iter().map(number).collect()
}

fn pairs(points: impl IntoIterator<Item = (f32, f32)>) -> Value {
    points.into_iter().map(|(x, y)| json!([number(x), number(y)])).collect()
}

fn to_json(animator: &Animator) -> Value {
    let rig = animator.rig();
    let bones = rig.bones().map(|bone| (bone.name.to_owned(), matrix(animator.bone(bone.id))));
    let boxes = animator.boxes().map(|placed| {
        let mut value = match placed.shape {
            &Shape::Rect(x, y, w, h) => json!({"rect": ([x, y, w, h].map(number))}),
            &Shape::Ellipse(x, y, w, h) => json!({"ellipse": ([x, y, w, h].map(number))}),
            Shape::Polygon(corners) => json!({"polygon": pairs(corners.iter().copied())}),
            _ => json!({}),
        };
        value["transform"] = matrix(placed.transform);
        (placed.name.to_owned(), value)
    });
    let points =
        rig.points().filter_map(|(id, name)| Some((name.to_owned(), matrix(animator.point(id)?))));
    json!({
        "bones": bones.collect::<Map<_, _>>(),
        "draws": animator.draws().map(|draw| draw_json(animator, &draw)).collect::<Value>(),
        "boxes": boxes.collect::<Map<_, _>>(),
        "points": points.collect::<Map<_, _>>(),
    })
}

fn draw_json(animator: &Animator, draw: &Draw) -> Value {
    let rig = animator.rig();
    let sprite = &rig.sprites()[draw.sprite];
    let mut value = json!({
        "part": rig.part_name(draw.part),
        "sprite": sprite.name,
        "image": sprite.image,
        "region": sprite.region,
        "transform": matrix(draw.transform),
        "opacity": number(draw.opacity),
        "tint": (draw.tint.map(number)),
        "blend": if draw.blend == BlendMode::Additive { "additive" } else { "normal" },
    });
    if let Some(mesh) = &sprite.mesh {
        value["vertices"] = pairs(animator.vertices(draw));
        value["uvs"] = pairs(mesh.uvs.iter().copied());
    } else if sprite.region.is_some() {
        value["corners"] = pairs(sprite.corners(1.0, 1.0).map(|it| draw.transform.apply(it.pos)));
    }
    value
}
