//! What characters are made of beyond bones and sprites, through the public API only.
#![cfg(all(feature = "bake", feature = "json", feature = "ron"))]

mod bones;
mod errors;
mod everything;
mod ik;
mod keys;
mod looks;
mod markers;
mod meshes;
mod playing;
mod springs;
#[allow(dead_code, reason = "shared with the library's other tests")]
#[path = "../library/support.rs"]
mod support;

use support::{Actor, assert_near};
use wingbeat::BoneId;

/// A character whose only layer plays one clip.
fn playing(fields: &str, clip: &str) -> Actor {
    Actor::new(&format!(
        r#"{fields}, clips: {{"c": ({clip})}}, layers: {{"l": (states: {{"c": ()}})}}"#
    ))
}

fn bone_id(actor: &Actor, name: &str) -> BoneId {
    actor.rig().bone(name).unwrap()
}

#[track_caller]
fn assert_at((x, y): (f32, f32), expected: (f32, f32)) {
    assert_near(x, expected.0);
    assert_near(y, expected.1);
}
