//! From a pose to each bone's transform in the character's space.

use wide::f32x4;

use crate::lanes::tail;
use crate::rig::joint::{ANGLE, Bone, Inherits, SCALE_X, SCALE_Y, X, Y};
use crate::transform::{LARGEST_SCALE, Transform, sin_cos};

/// What the host does to a bone, over what the clips do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Hold {
    /// In the character's space.
    pub pos: Option<(f32, f32)>,
    pub shift: (f32, f32),
    pub turn: f32,
}

/// Places bones that are not held, more quickly than [`place`]. Gives false if scales have
/// multiplied beyond what that allows, and the result must not be used.
pub(crate) fn place_all(bones: &[Bone], pose: &[f32], world: &mut [Transform]) -> bool {
    let count = bones.len();
    let (angle, x, y) = (plane(pose, ANGLE, count), plane(pose, X, count), plane(pose, Y, count));
    let (scale_x, scale_y) = (plane(pose, SCALE_X, count), plane(pose, SCALE_Y, count));
    let world = &mut world[..count];
    // In two passes, because the first has no bone waiting for another.
    let (mut sines, mut cosines) = ([0.0; 4], [0.0; 4]);
    for index in 0..count {
        if index % 4 == 0 {
            let (sin, cos) = sin_cos(four_angles(bones, angle, index));
            (sines, cosines) = (sin.to_array(), cos.to_array());
        }
        let Bone { rest, shear, .. } = &bones[index];
        let local = Transform::with_turn(
            (rest[X] + x[index], rest[Y] + y[index]),
            (sines[index % 4], cosines[index % 4]),
            (rest[SCALE_X] * (1.0 + scale_x[index]), rest[SCALE_Y] * (1.0 + scale_y[index])),
        );
        world[index] = local.sheared(shear.value(pose));
    }
    let mut squares = f32x4::ZERO;
    for index in 0..count {
        let Bone { parent: Some(parent), inherits, .. } = bones[index] else { continue };
        let (parent, local) = (world[parent], world[index]);
        let placed = match inherits {
            Inherits { pos: true, rot: true, scale: true, .. } => parent * local,
            Inherits { pos: true, rot: true, .. } if !parent.is_mirrored() => {
                let (x, y) = parent.apply((local.x, local.y));
                Transform { x, y, ..local.turned(parent.turn()) }
            }
            _ => place(bones, index, pose, Hold::default(), world),
        };
        let axes = f32x4::new([placed.a, placed.b, placed.c, placed.d]);
        squares += axes * axes;
        world[index] = placed;
    }
    let [a, b, c, d] = squares.to_array();
    a + b + c + d < LARGEST_SCALE * LARGEST_SCALE
}

#[inline(always)]
fn plane(pose: &[f32], index: usize, bones: usize) -> &[f32] {
    &tail(pose, index * bones)[..bones]
}

/// From one bone on. The last is repeated if there are fewer.
#[inline(always)]
fn four_angles(bones: &[Bone], keyed: &[f32], first: usize) -> f32x4 {
    let last = bones.len() - 1;
    let [b, c, d] = [(first + 1).min(last), (first + 2).min(last), (first + 3).min(last)];
    let rest = [&bones[first].rest, &bones[b].rest, &bones[c].rest, &bones[d].rest];
    f32x4::new([rest[0][ANGLE], rest[1][ANGLE], rest[2][ANGLE], rest[3][ANGLE]])
        + f32x4::new([keyed[first], keyed[b], keyed[c], keyed[d]])
}

/// Places any bone, given its parent's place in `world`. An empty pose is the rest pose.
pub(crate) fn place(
    bones: &[Bone],
    index: usize,
    pose: &[f32],
    hold: Hold,
    world: &[Transform],
) -> Transform {
    let bone = &bones[index];
    let keyed = |plane: usize, bone: usize| *pose.get(plane * bones.len() + bone).unwrap_or(&0.0);
    let scale = |plane: usize, bone: usize| bones[bone].rest[plane] * (1.0 + keyed(plane, bone));
    let own = |plane: usize| bone.rest[plane] + keyed(plane, index);
    let pos = (own(X) + hold.shift.0, own(Y) + hold.shift.1);
    let (mut angle, mut shear) = (own(ANGLE) + hold.turn, bone.shear.value(pose));
    let parent = bone.parent.map_or(Transform::IDENTITY, |parent| world[parent]);

    let mut turn = (0.0, 1.0);
    match (bone.inherits.rot, bone.inherits.scale) {
        (true, false) if parent.is_mirrored() => {
            angle = parent.degrees() - angle;
            shear += if bone.inherits.mirror { 180.0 } else { 0.0 };
        }
        (true, false) => turn = parent.turn(),
        (false, true) => {
            // A negative x scale looks like half a turn in the matrix, but it is inherited.
            let line = std::iter::successors(bone.parent, |&above| bones[above].parent);
            let flips = line.take(if parent.is_mirrored() { bones.len() } else { 1 });
            let flips = flips.filter(|&above| scale(SCALE_X, above) < 0.0).count();
            let turned = parent.degrees() + 180.0 * flips as f32;
            angle += if parent.is_mirrored() { turned } else { -turned };
        }
        (true, true) | (false, false) => {}
    }
    let local =
        Transform::new(pos, angle, (scale(SCALE_X, index), scale(SCALE_Y, index))).sheared(shear);
    let inherited = parent * local;
    let (x, y) =
        hold.pos.unwrap_or(if bone.inherits.pos { (inherited.x, inherited.y) } else { pos });
    Transform { x, y, ..if bone.inherits.scale { inherited } else { local.turned(turn) } }.bounded()
}
