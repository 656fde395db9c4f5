//! Reads DragonBones' JSON, and plays as its runtime does.
//!
//! [`cast`] flattens nested armatures. [`bones`], [`wardrobe`] and [`parts`] make the character at
//! rest. For each animation, [`schedule`] says what every armature plays when, [`timelines`] reads
//! their keys as [`line`]s, and [`clips`] writes those as tracks.

mod bones;
mod cast;
mod clips;
mod json;
mod left_out;
mod line;
mod parts;
mod pass;
mod placement;
mod schedule;
mod shapes;
mod textures;
mod ticks;
mod timelines;
mod tracks;
mod wardrobe;

use crate::atlas::Atlas;
use crate::import::{Import, Notes, Origin, Read, at_most, list};
use crate::json::{Or, YES};
use crate::sheet::Sheet;
use crate::{Problem, limits, machine};
use cast::Member;
use clips::Stage;
use json::{Skeleton, or_default};
use line::Budget;
use std::collections::HashSet;
use wardrobe::Wardrobe;
use wingbeat::source::{Clip, Layer, RigSource, State};

/// What the runtime reads.
const VERSIONS: [f64; 4] = [4.0, 4.5, 5.0, 5.5];

/// `stem` is the file's name without its extension.
pub fn read(
    text: &str,
    stem: &str,
    armature: Option<&str>,
    read: &mut Read,
) -> Result<Import, Problem> {
    let skeleton: Skeleton = crate::json::parse(text, "DragonBones skeleton")?;
    check_version(&skeleton)?;
    let top = cast::choose(&skeleton, armature)?;
    let stem = stem.strip_suffix("_ske").unwrap_or(stem);
    let atlas = textures::find(&skeleton, stem, read)?;
    let (budget, mut dropped, mut notes) =
        (Budget::default(), Notes::default(), atlas.notes.clone());
    let cast = cast::gather(&skeleton, top, &budget, &mut dropped)?;
    let source = rig(&cast, Wardrobe::new(&atlas, stem, &budget), &budget, &mut dropped)?;

    if atlas.images.is_empty() && !source.sprites.is_empty() {
        notes.push(format!(
            "there is no `{stem}_tex.json`, so the pictures are taken to be files in `{stem}_texture/`"
        ));
    }
    let used: HashSet<&str> = cast.iter().map(|member| &*member.armature.name).collect();
    let (inside, others) =
        skeleton.armature.iter().partition::<Vec<_>, _>(|it| used.contains(&*it.name));
    inside.into_iter().for_each(|armature| left_out::note(armature, &mut dropped));
    if armature.is_none() && !others.is_empty() {
        let others = list(others.iter().map(|armature| &*armature.name));
        notes.push(format!(
            "the armature `{}` is read; name another to read it: {others}",
            top.name.0
        ));
    }
    notes.extend(dropped.finish());
    let armatures = skeleton.armature.iter().map(|armature| armature.name.0.clone()).collect();
    let origin = Origin::DragonBones { armature: top.name.0.clone(), armatures };
    Ok(Import { source, origin, notes, pictures: Vec::new() })
}

/// A skeleton's atlas alone, as frames.
pub fn read_atlas(text: &str, stem: &str) -> Result<Sheet, Problem> {
    let mut atlas = Atlas::default();
    atlas
        .notes
        .push("this is only a DragonBones atlas: the character is in the `_ske.json`".into());
    textures::add_page(&mut atlas, &textures::parse(text)?, stem)?;
    Ok(atlas.into_sheet()?)
}

fn check_version(skeleton: &Skeleton) -> Result<(), String> {
    let is_known = |version: &str| version.parse().is_ok_and(|number| VERSIONS.contains(&number));
    if !is_known(&skeleton.version) && !is_known(&skeleton.compatible_version) {
        let version = list([&*skeleton.version]);
        return Err(format!("this is DragonBones data of version {version}: export it as 5.5"));
    }
    if skeleton.is_global == YES {
        return Err("its bones are placed in world space (`isGlobal`): export it as 5.5".into());
    }
    Ok(())
}

fn rig<'a>(
    cast: &[Member<'a>],
    mut wardrobe: Wardrobe<'a>,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<RigSource, String> {
    let mut rig = RigSource::new();
    bones::add(cast, &mut rig, notes)?;
    let outfits = cast.iter().map(|member| wardrobe.outfits(member, &mut rig, notes));
    let outfits: Vec<_> = outfits.collect::<Result<_, _>>()?;
    rig.sprites = wardrobe.sprites;
    parts::add(cast, &outfits, &mut rig, notes)?;

    let ik = rig.ik.iter().map(|(name, _)| name.clone()).collect();
    let stage = Stage { cast, outfits: &outfits, ik, soloists: clips::soloists(cast), budget };
    let clip = |lead: usize, animation: &'a json::Animation, notes: &mut Notes| {
        let name = cast[lead].name(or_default(&animation.name));
        let clip = stage.clip(lead, animation, notes);
        clip.map(|clip| (name.clone(), clip))
            .map_err(|fault| format!("in the animation `{name}`, {fault}"))
    };
    let (top, mut states) = (&cast[0], Vec::new());
    at_most("the armature", top.armature.animation.len(), "animations", limits::CLIPS)?;
    for animation in top.armature.animation.iter() {
        let name = or_default(&animation.name);
        if std::ptr::eq(top.animations[name], animation) {
            rig.clips.push(clip(0, animation, notes)?);
            states.push((name, (animation.fade_in_time.or_else_is(0.0) * 1000.0).round() as u32));
        } else {
            notes.about(name, "only the first animation of each of these names is kept");
        }
    }
    for &soloist in &stage.soloists {
        let outer = &cast[cast[soloist].host.map_or(0, |host| host.member)];
        let Some(animation) = schedule::first_animation(outer, &cast[soloist]) else { continue };
        let (name, clip) = clip(soloist, animation, notes)?;
        if !is_still(&clip) {
            let mut state = State::new();
            state.is_final = true;
            let layer = cast[soloist].prefix.trim_end_matches('/').to_owned();
            rig.layers.push((layer, Layer::new().state(&name, state)));
            rig.clips.push((name, clip));
        }
    }
    machine::add(&mut rig, &states, top.default_animation().map(|it| or_default(&it.name)));
    Ok(rig)
}

fn is_still(clip: &Clip) -> bool {
    let mut empty = Clip::new().play(clip.play);
    (empty.length, empty.rate) = (clip.length, clip.rate);
    *clip == empty
}
