//! Inverse kinematics. Bones turn rigidly in the character's space, so their scale and shear stay.

use crate::rig::joint::{Bone, Ik};
use crate::transform::{Transform, shortest, sin_cos, within};
use crate::vector::Vector;

pub(super) fn solve(ik: &Ik, bones: &[Bone], pose: &[f32], world: &mut [Transform]) {
    let weight = within(ik.weight.value(pose), 0.0, 1.0);
    let target = world[ik.target].origin();
    let mut bone = world[ik.bone];
    let reach = bone.direction(ik.tip.into());
    let mut upper_turn = (0.0, 1.0);
    if let Some(upper) = ik.upper {
        let root = world[upper].origin();
        let (to_joint, to_target) = (bone.origin() - root, target - root);
        let is_mirrored = bones[upper].parent.is_some_and(|parent| world[parent].is_mirrored());
        let (sin, cos) = opening(to_joint.length(), to_target.length(), reach.length());
        let is_clockwise = (ik.bend.value(pose) >= 0.0) != is_mirrored;
        let opened = to_joint.turned((if is_clockwise { sin } else { -sin }, cos));
        upper_turn = opened.turn_to(to_target);
        let turn = if weight == 1.0 { upper_turn } else { sin_cos(degrees(upper_turn) * weight) };
        world[upper] = world[upper].turned(turn).bounded();
        Vector { x: bone.x, y: bone.y } = root + to_joint.turned(turn);
    }
    let to_target = target - bone.origin();
    // A target on the joint itself lies in no direction.
    let mut turn = if to_target == Vector::ZERO { upper_turn } else { reach.turn_to(to_target) };
    if weight < 1.0 {
        // Each bone takes its own shortest way.
        let upper = degrees(upper_turn);
        turn = sin_cos((upper + shortest(degrees(turn) - upper)) * weight);
    }
    world[ik.bone] = bone.turned(turn).bounded();
}

fn degrees((sin, cos): (f32, f32)) -> f32 {
    sin.atan2(cos).to_degrees()
}

/// The sine and cosine of the angle between two sides of a triangle. Where they cannot meet the
/// third it is 0° or 180°, and the limb is straight or folded.
fn opening(side: f32, other_side: f32, opposite: f32) -> (f32, f32) {
    let squares = side * side + other_side * other_side - opposite * opposite;
    let cos = within(squares / (2.0 * side * other_side), -1.0, 1.0);
    ((1.0 - cos * cos).sqrt(), cos)
}
