//! Bones and IK at rest.

use super::cast::{Member, by_name};
use super::json;
use super::placement::{Placement, degrees, pair, tidy};
use crate::import::Notes;
use crate::json::{NO, Or};
use std::collections::HashSet;
use wingbeat::source::{Bend, Bone, Ik, RigSource};

/// A bone of no length still has a direction.
const SHORTEST: f64 = 0.0001;

pub fn add(cast: &[Member], rig: &mut RigSource, notes: &mut Notes) -> Result<(), String> {
    for member in cast {
        let mount = member.prefix.strip_suffix('/').unwrap_or_default();
        if let Some(host) = member.host {
            let outer = &cast[host.member];
            let parent = outer.name(&outer.slots[host.slot].written.parent);
            let placement = Placement::of(host.display.transform.as_ref());
            rig.bones.push((mount.to_owned(), placed(placement).parent(&parent)));
        }
        let stretched = stretched(member);
        let aimed: HashSet<&str> = member.armature.ik.iter().map(|ik| &*ik.bone).collect();
        let mut rigid = HashSet::new();
        for (written, parent) in parents_first(&member.armature.bone, notes)? {
            let mut bone = placed(Placement::of(written.transform.as_ref()));
            let length = written.length.or_else_is(0.0);
            if length > 0.0 || aimed.contains(&*written.name) {
                bone.tip = Some((tidy(length.max(SHORTEST)), 0.0));
            }
            bone.parent = parent.map_or(mount.to_owned(), |parent| member.name(parent));
            let has_rigid_parent = parent.is_none_or(|parent| rigid.contains(parent));
            if parent.is_some() {
                bone.inherit_pos = written.inherit_translation != NO;
                bone.inherit_rot = written.inherit_rotation != NO;
                // A nested bone leaves out only its own armature's scale, of which there may be none.
                bone.inherit_scale =
                    written.inherit_scale != NO || member.host.is_some() && has_rigid_parent;
                bone.inherit_mirror = written.inherit_reflection != NO;
            }
            if member.host.is_some()
                && !(bone.inherit_pos && bone.inherit_rot && bone.inherit_scale)
            {
                let remark = "these nested bones also ignore their host's scale, angle or place";
                notes.about(&member.name(&written.name), remark);
            }
            if has_rigid_parent && !stretched.contains(&*written.name) {
                rigid.insert(&*written.name);
            }
            rig.bones.push((member.name(&written.name), bone));
        }
        add_ik(member, rig, notes);
    }
    Ok(())
}

fn placed(placement: Placement) -> Bone {
    let mut bone = Bone::new().rot(degrees(placement.rot));
    (bone.pos, bone.scale) = (pair(placement.pos), pair(placement.scale));
    bone.shear = degrees(placement.shear);
    bone
}

/// The bones of a nested armature that are ever scaled or sheared.
fn stretched<'a>(member: &Member<'a>) -> HashSet<&'a str> {
    if member.host.is_none() {
        return HashSet::new();
    }
    let stretches = |transform: Option<&json::Transform>| !Placement::of(transform).is_rigid();
    let at_rest = member.armature.bone.iter().filter(|bone| stretches(bone.transform.as_ref()));
    let timelines = member.armature.animation.iter().flat_map(|animation| animation.bone.iter());
    let keyed = timelines.filter(|timeline| {
        timeline
            .scale_frame
            .iter()
            .any(|key| [key.x, key.y].iter().any(|it| it.or_else_is(1.0) != 1.0))
            || timeline.rotate_frame.iter().any(|key| key.skew.or_else_is(0.0) != 0.0)
            || timeline.frame.iter().any(|key| stretches(key.transform.as_deref()))
    });
    at_rest.map(|bone| &*bone.name).chain(keyed.map(|timeline| &*timeline.name)).collect()
}

/// Each bone with its parent's name. A file may list a child first.
fn parents_first<'a>(
    bones: &'a [json::Bone],
    notes: &mut Notes,
) -> Result<Vec<(&'a json::Bone, Option<&'a str>)>, String> {
    let named = by_name(bones, |bone| &bone.name);
    let (mut sorted, mut done) = (Vec::new(), HashSet::new());
    for bone in bones {
        if !std::ptr::eq(named[&*bone.name], bone) {
            notes.about(&bone.name, "only the first bone of each of these names is kept");
        }
        let up = |bone: &&json::Bone| named.get(&*bone.parent).copied();
        let line = std::iter::successors(Some(named[&*bone.name]), up);
        let waiting = line.take_while(|bone| !done.contains(&*bone.name));
        let waiting: Vec<_> = waiting.take(bones.len() + 1).collect();
        if waiting.len() > bones.len() {
            return Err(format!("the parents of bone `{}` go round in a circle", bone.name.0));
        }
        for bone in waiting.into_iter().rev() {
            let parent = up(&bone).map(|parent| &*parent.name);
            if parent.is_none() && !bone.parent.is_empty() {
                notes.about(&bone.name, "the parents of these bones are not in the file");
            }
            done.insert(&*bone.name);
            sorted.push((bone, parent));
        }
    }
    Ok(sorted)
}

fn add_ik(member: &Member, rig: &mut RigSource, notes: &mut Notes) {
    let (bones, mut names) = (by_name(&member.armature.bone, |bone| &bone.name), HashSet::new());
    for written in member.armature.ik.iter() {
        let bone = bones.get(&*written.bone).filter(|_| bones.contains_key(&*written.target));
        let Some(bone) = bone.filter(|_| names.insert(&*written.name)) else {
            notes.about(&written.name, "IK with an unknown bone or a repeated name is left out");
            continue;
        };
        let parent = bones.get(&*bone.parent).filter(|_| written.chain.or_else_is(0.0) > 0.0);
        let mut ik = Ik::new();
        ik.bones = parent.into_iter().chain([bone]).map(|bone| member.name(&bone.name)).collect();
        ik.target = member.name(&written.target);
        ik.bend = bend(written.bend_positive != NO);
        ik.weight = tidy(written.weight.or_else_is(1.0).clamp(0.0, 1.0));
        rig.ik.push((member.name(json::or_default(&written.name)), ik));
    }
}

pub fn bend(is_positive: bool) -> Bend {
    if is_positive { Bend::Clockwise } else { Bend::Anticlockwise }
}
