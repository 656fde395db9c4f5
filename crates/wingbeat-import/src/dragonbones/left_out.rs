//! Notes what an armature has that a rig cannot hold.

use super::json::{Animation, Armature, Kind, Timeline, or_default};
use super::placement::has_offsets;
use super::schedule::actions;
use super::timelines::{colour_of, either};
use crate::import::Notes;
use crate::json::Or;
use std::collections::HashSet;

const USER_DATA: &str = "user data is left out, of";
const OFFSETS: &str = "colour offsets are left out, of";
const NEWER: &str = "`alpha` and `zIndex`, which came after 5.5, are left out of";

pub fn note(armature: &Armature, notes: &mut Notes) {
    let mut note = |applies: bool, name: &str, remark: &str| {
        if applies {
            notes.about(name, remark);
        }
    };
    note(armature.user_data.is_some(), &armature.name, USER_DATA);
    armature.path.iter().for_each(|path| note(true, &path.name, "path constraints are left out"));
    for bone in armature.bone.iter() {
        let is_surface = matches!(&*bone.r#type.to_lowercase(), "surface" | "1");
        note(is_surface, &bone.name, "surfaces become plain bones, which bend nothing");
        note(bone.alpha.or_else_is(1.0) != 1.0, &bone.name, NEWER);
        note(bone.user_data.is_some(), &bone.name, USER_DATA);
    }
    for slot in armature.slot.iter() {
        note(has_offsets(slot.color.as_ref()), &slot.name, OFFSETS);
        note(
            slot.alpha.or_else_is(1.0) != 1.0 || slot.z_index.or_else_is(0.0) != 0.0,
            &slot.name,
            NEWER,
        );
        note(slot.user_data.is_some(), &slot.name, USER_DATA);
    }
    let slots = armature.skin.iter().flat_map(|skin| skin.slot.iter());
    for display in slots.flat_map(|slot| slot.display.iter().flatten()) {
        note(
            display.kind() == Kind::Other,
            &display.name,
            "paths and unknown displays are left out",
        );
        note(
            display.glue_meshes.is_some(),
            &display.name,
            "the glue between meshes is left out, of",
        );
    }
    armature.animation.iter().for_each(|animation| in_animation(animation, &mut note));
    strays(armature)
        .for_each(|name| note(true, name, "skins or keys name these, which the armature lacks"));
}

/// The names in skins and timelines that lead to nothing.
fn strays(armature: &Armature) -> impl Iterator<Item = &str> {
    let bones: HashSet<&str> = armature.bone.iter().map(|bone| &*bone.name).collect();
    let slots: HashSet<&str> = armature.slot.iter().map(|slot| &*slot.name).collect();
    let ik: HashSet<&str> = armature.ik.iter().map(|ik| &*ik.name).collect();
    let (mut strays, mut displays) = (Vec::new(), HashSet::new());
    for skin in armature.skin.iter() {
        for slot in skin.slot.iter() {
            strays.extend(Some(&*slot.name).filter(|name| !slots.contains(name)));
            let own = slot.display.iter().flatten();
            displays.extend(own.map(|it| [or_default(&skin.name), &*slot.name, &*it.name]));
        }
    }
    for animation in armature.animation.iter() {
        for (timelines, known) in
            [(&animation.bone, &bones), (&animation.slot, &slots), (&animation.ik, &ik)]
        {
            strays
                .extend(timelines.iter().map(|it| &*it.name).filter(|name| !known.contains(name)));
        }
        let is_stray =
            |it: &&Timeline| !displays.contains(&[or_default(&it.skin), &*it.slot, &*it.name]);
        strays.extend(animation.ffd.iter().filter(is_stray).map(|it| &*it.name));
    }
    strays.into_iter()
}

fn in_animation(animation: &Animation, note: &mut impl FnMut(bool, &str, &str)) {
    let name = or_default(&animation.name);
    let unread = animation.surface.len() + animation.animation.len() + animation.timeline.len();
    note(unread > 0, name, "timelines of surfaces, of other animations or of 5.6 are left out of");
    let lists = [&animation.bone, &animation.slot, &animation.ffd, &animation.ik];
    for timeline in lists.into_iter().flat_map(|list| list.iter()) {
        let is_shifted =
            timeline.scale.or_else_is(1.0) != 1.0 || timeline.offset.or_else_is(0.0) != 0.0;
        note(is_shifted, name, "a timeline's own `scale` and `offset` are left out, in");
        let is_repeated =
            animation.play_times.or_else_is(1.0) > 1.0 && eases_to_its_first_key(timeline);
        note(is_repeated, name, "the last pass moves back to the first key as the others do, in");
        let keys = either(&timeline.color_frame, timeline);
        note(keys.iter().any(|key| has_offsets(colour_of(key))), &timeline.name, OFFSETS);
    }
    for (action, plays) in animation.frame.iter().flat_map(actions) {
        let has_place = action.slot.is_some() || action.bone.is_some();
        note(
            plays.is_some() && !has_place,
            name,
            "keys that start another animation are left out of",
        );
        note(plays.is_none() && has_place, &action.name, "these events do not name their bones");
    }
}

fn eases_to_its_first_key(timeline: &Timeline) -> bool {
    let Timeline { frame, translate_frame, rotate_frame, scale_frame, color_frame, .. } = timeline;
    [frame, translate_frame, rotate_frame, scale_frame, color_frame].into_iter().any(|keys| {
        matches!(&keys[..], [_, .., last] if last.duration.or_else_is(1.0) > 0.0
            && (last.tween_easing.is_some() || last.curve.is_some()))
    })
}
