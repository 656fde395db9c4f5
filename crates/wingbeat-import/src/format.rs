//! Tells the formats apart by their content.

use crate::Problem;
use crate::foreign::{READABLE, refusal};
use crate::json::{self, Entries};
use crate::text::is_json;
use serde::de::IgnoredAny;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Ron,
    JsonRig,
    /// An Aseprite sheet or an atlas, which share their layout.
    Frames,
    DragonBones,
    DragonBonesAtlas,
}

pub fn of_text(text: &str) -> Result<Format, Problem> {
    if is_json(text) {
        return of_json(text);
    }
    let opening: String = text.trim_start().chars().take(1000).collect();
    let second_line = opening.lines().nth(1).unwrap_or_default().trim_start();
    let message = if opening.starts_with('<') && opening.contains("<spriter_data") {
        refusal("Spriter")
    } else if opening.starts_with('<') {
        format!("this is XML: {READABLE}")
    } else if opening.starts_with("version https://git-lfs") {
        "this is a Git LFS pointer, not the file itself: run `git lfs pull`".to_owned()
    } else if second_line.starts_with("size:") && !opening.contains('(') {
        refusal("Spine or libGDX atlas")
    } else {
        return Ok(Format::Ron);
    };
    Err(message.into())
}

fn of_json(text: &str) -> Result<Format, Problem> {
    const RIG_KEYS: [&str; 7] = ["base", "bones", "parts", "sprites", "params", "clips", "layers"];
    let Entries::<IgnoredAny>(entries) = json::parse(text, "JSON file")?;
    let has = |key: &str| entries.iter().any(|(other, _)| other.as_deref() == Some(key));
    let is_bare_rig = entries.len() == usize::from(has("version")) + usize::from(has("$schema"));
    let tool = match () {
        () if has("armature") => return Ok(Format::DragonBones),
        () if has("SubTexture") => return Ok(Format::DragonBonesAtlas),
        () if has("frames") || has("textures") => return Ok(Format::Frames),
        () if has("skeleton") || (has("bones") && has("slots")) => "Spine",
        () if has("scon_version") || (has("entity") && has("folder")) => "Spriter",
        () if has("fr") && has("layers") => "Lottie",
        () if RIG_KEYS.into_iter().any(has) || (is_bare_rig && !entries.is_empty()) => {
            return Ok(Format::JsonRig);
        }
        () => {
            let wanted =
                "missing field `frames` (a sheet), `armature` (DragonBones) or `clips` (a rig)";
            return Err(format!("this JSON is of no known format: {wanted}").into());
        }
    };
    Err(refusal(tool).into())
}
