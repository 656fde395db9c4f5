//! Bakes a rig, once it is sound and uses only names that the game knows.

use super::catalogue::{Catalogue, Thing, suggestion};
use super::source::Source;
use crate::names::{Bone, Flag, Number, RigEvent, RigName, Trigger};
use std::fs;
use wingbeat::Rig;
use wingbeat::source::Param;

/// `folder` has the rig's neighbours, among which are its bases.
pub fn bake(source: &Source, folder: &[Source], known: &mut Catalogue) -> Result<Vec<u8>, String> {
    let rig = Rig::from_ron_with(&source.text, |base| {
        fs::read_to_string(source.path.with_file_name(base))
    })
    .map_err(|error| source.fault(error))?;
    if let Some(finding) = rig.check().first() {
        return Err(source.fault(finding));
    }
    check_names(&rig, &source.name, known).map_err(|(name, cause)| {
        let base = |file: &&Source| {
            folder.iter().find(|base| file.line_of(&format!("{}.ron", base.name)).is_some())
        };
        let mut files = std::iter::successors(Some(source), base).take(folder.len());
        files.find(|file| file.line_of(name).is_some()).unwrap_or(source).fault_at(name, cause)
    })?;
    for param in rig.params() {
        known.add(Thing::Parameter, param.name);
    }
    for bone in rig.bones() {
        known.add(Thing::Bone, bone.name);
    }
    for (_, name) in rig.skins() {
        known.add(Thing::Skin, &format!("{}/{name}", source.name));
    }
    for (_, name) in rig.events() {
        known.add(Thing::Event, name);
    }
    if [RigEvent::Burst, RigEvent::Gone].iter().all(|event| rig.event(event.name()).is_some()) {
        known.add(Thing::PigRig, &source.name);
    }
    Ok(rig.to_baked())
}

/// An error has the name at fault, and the cause.
fn check_names<'a>(rig: &'a Rig, name: &str, known: &Catalogue) -> Result<(), (&'a str, String)> {
    for sprite in rig.sprites() {
        known.require(Thing::Sprite, &sprite.name).map_err(|cause| (&*sprite.name, cause))?;
    }
    let among = |name: &'a str, kind: &str, names: Vec<&str>| {
        if names.contains(&name) {
            return Ok(());
        }
        let hint = suggestion(name, names.into_iter());
        Err((name, format!("the game has no {kind} called `{name}`{hint}")))
    };
    for param in rig.params() {
        match param.kind {
            Param::Number(_) => among(param.name, "number", Number::names().collect()),
            Param::Bool(_) => among(param.name, "bool", Flag::names().collect()),
            _ => among(param.name, "trigger", Trigger::names().collect()),
        }?;
    }
    for (_, event) in rig.events() {
        among(event, "event", RigEvent::names().collect())?;
    }
    let is_bird = name == RigName::Bird.name();
    match [Bone::Body, Bone::Tail]
        .map(Bone::name)
        .into_iter()
        .find(|bone| is_bird && rig.bone(bone).is_none())
    {
        Some(bone) => Err((bone, format!("the game needs a bone called `{bone}`"))),
        None => Ok(()),
    }
}
