//! From a pose to each bone's transform in the character's space.

use wide::f32x4;

use crate::lanes::Lanes;
use crate::rig::data::Data;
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
#[inline(never)]
pub(crate) fn place_all(rig: &Data, pose: &[f32], world: &mut [Transform]) -> bool {
    let world = &mut world[..rig.bones.len()];
    // In two passes, because the first has no bone waiting for another.
    place_on_parents(&rig.rest.planes, pose, world);
    let squares = match rig.rest.is_plain {
        true => inherit_everything(&rig.bones, world),
        false => inherit(&rig.bones, pose, world),
    };
    squares < LARGEST_SCALE * LARGEST_SCALE
}

/// Takes each bone from its parent's space to the character's, and sums the squares of their axes.
fn inherit(bones: &[Bone], pose: &[f32], world: &mut [Transform]) -> f32 {
    let mut squares = 0.0;
    for index in 0..bones.len() {
        let Bone { parent, shear, inherits, .. } = &bones[index];
        let local = world[index].sheared(shear.value(pose));
        let Some(parent) = *parent else {
            world[index] = local;
            continue;
        };
        let parent = world[parent];
        let placed = match inherits {
            Inherits { pos: true, rot: true, scale: true, .. } => parent * local,
            Inherits { pos: true, rot: true, .. } if !parent.is_mirrored() => {
                let (x, y) = parent.apply((local.x, local.y));
                Transform { x, y, ..local.turned(parent.turn()) }
            }
            _ => place(bones, index, pose, Hold::default(), world),
        };
        squares += square(&placed);
        world[index] = placed;
    }
    squares
}

/// The same for plain bones, in a loop with no call, and with the four entries of their axes at once.
#[inline(always)]
fn inherit_everything(bones: &[Bone], world: &mut [Transform]) -> f32 {
    let mut squares = f32x4::ZERO;
    for index in 0..world.len().min(bones.len()) {
        let Some(parent) = bones[index].parent else { continue };
        let (outer, inner) = (world[parent], world[index]);
        let (x, y) = outer.apply((inner.x, inner.y));
        let axes = f32x4::new([outer.a, outer.b, outer.a, outer.b])
            * f32x4::new([inner.a, inner.a, inner.c, inner.c])
            + f32x4::new([outer.c, outer.d, outer.c, outer.d])
                * f32x4::new([inner.b, inner.b, inner.d, inner.d]);
        squares += axes * axes;
        let [a, b, c, d] = axes.to_array();
        world[index] = Transform { a, b, c, d, x, y };
    }
    let [a, b, c, d] = squares.to_array();
    (a + b) + (c + d)
}

#[inline(always)]
fn square(&Transform { a, b, c, d, .. }: &Transform) -> f32 {
    (a * a + b * b) + (c * c + d * d)
}

/// Gives each bone its transform in its parent's space, without shear.
fn place_on_parents(rest: &[f32], pose: &[f32], locals: &mut [Transform]) {
    let (count, mut first) = (locals.len(), 0);
    // Of one length, so that one check of bounds serves both.
    let pose = &pose[..rest.len()];
    let (fours, others) = locals.as_chunks_mut::<4>();
    for four in fours {
        let [a, b, c, d, x, y] = local_entries::<f32x4>(rest, pose, first, count);
        let (a, b, c, d) = (a.to_array(), b.to_array(), c.to_array(), d.to_array());
        let (x, y) = (x.to_array(), y.to_array());
        let lane =
            |at: usize| Transform { a: a[at], b: b[at], c: c[at], d: d[at], x: x[at], y: y[at] };
        *four = [lane(0), lane(1), lane(2), lane(3)];
        first += 4;
    }
    for local in others {
        let [a, b, c, d, x, y] = local_entries::<f32>(rest, pose, first, count);
        *local = Transform { a, b, c, d, x, y };
        first += 1;
    }
}

/// As [`Transform::new`] gives them, for the bones from `first` on.
#[inline(always)]
fn local_entries<N: Lanes>(rest: &[f32], pose: &[f32], first: usize, bones: usize) -> [N; 6] {
    let (angle, x, y) = (ANGLE * bones + first, X * bones + first, Y * bones + first);
    let (across, down) = (SCALE_X * bones + first, SCALE_Y * bones + first);
    let (sin, cos) = sin_cos(N::at(rest, angle) + N::at(pose, angle));
    let across = N::at(rest, across) * (N::of(1.0) + N::at(pose, across));
    let down = N::at(rest, down) * (N::of(1.0) + N::at(pose, down));
    let (x, y) = (N::at(rest, x) + N::at(pose, x), N::at(rest, y) + N::at(pose, y));
    [cos * across, sin * across, sin * N::of(-1.0) * down, cos * down, x, y]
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
