//! From a pose to each bone's transform in the character's space.

use crate::rig::data::Data;
use crate::rig::joint::{ANGLE, Bone, SCALE_X, SCALE_Y, X, Y};
use crate::transform::{LARGEST_SCALE, Transform, sin_cos};

/// What the host does to a bone, over what the clips do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Hold {
    /// In the character's space.
    pub pos: Option<(f32, f32)>,
    pub shift: (f32, f32),
    pub turn: f32,
}

/// Places bones that have no shear, inherit everything and are not held. Gives false if scales
/// have multiplied beyond what [`place`] allows, and the result must not be used.
pub(crate) fn place_plain(rig: &Data, pose: &[f32], world: &mut [Transform]) -> bool {
    let count = rig.bones.len();
    let plane = |index: usize| &pose[index * count..][..count];
    let (angle, x, y, scale_x, scale_y) =
        (plane(ANGLE), plane(X), plane(Y), plane(SCALE_X), plane(SCALE_Y));
    let world = &mut world[..count];
    // In two passes, because the first has no bone waiting for another.
    for (index, Bone { rest, .. }) in rig.bones.iter().enumerate() {
        let degrees = rest[ANGLE] + angle[index];
        world[index] = Transform::with_turn(
            (rest[X] + x[index], rest[Y] + y[index]),
            // Many bones only move or scale. These are the bits that the series would give.
            if degrees == 0.0 { (degrees, 1.0) } else { sin_cos(degrees) },
            (rest[SCALE_X] * (1.0 + scale_x[index]), rest[SCALE_Y] * (1.0 + scale_y[index])),
        );
    }
    let mut squares = [0.0; 4];
    for (index, bone) in rig.bones.iter().enumerate() {
        if let Some(parent) = bone.parent {
            let placed @ Transform { a, b, c, d, .. } = world[parent] * world[index];
            squares =
                [squares[0] + a * a, squares[1] + b * b, squares[2] + c * c, squares[3] + d * d];
            world[index] = placed;
        }
    }
    squares[0] + squares[1] + squares[2] + squares[3] < LARGEST_SCALE * LARGEST_SCALE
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

    match (bone.inherits.rot, bone.inherits.scale) {
        (true, false) if parent.is_mirrored() => {
            angle = parent.degrees() - angle;
            shear += if bone.inherits.mirror { 180.0 } else { 0.0 };
        }
        (true, false) => angle += parent.degrees(),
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
        Transform::sheared(pos, angle, (scale(SCALE_X, index), scale(SCALE_Y, index)), shear);
    let inherited = parent * local;
    let (x, y) =
        hold.pos.unwrap_or(if bone.inherits.pos { (inherited.x, inherited.y) } else { pos });
    Transform { x, y, ..if bone.inherits.scale { inherited } else { local } }.bounded()
}
