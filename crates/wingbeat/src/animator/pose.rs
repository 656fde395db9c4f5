//! Arithmetic on poses: sampling a clip into one, blending two, and placing the bones of one.

use crate::Transform;
use crate::rig::data::{ANGLE, Bone, Clip, Curve, Data, SCALE_X, SCALE_Y, Swap, X, Y};
use crate::transform::shortest;

/// How a clip's values meet those already in the pose.
#[derive(Clone, Copy)]
pub(super) enum Write {
    Replace,
    /// With a weight.
    Add(f32),
}

/// Writes what a clip keys into `pose`, and leaves the other channels as they are.
pub(super) fn sample(rig: &Data, clip: &Clip, phase: f64, write: Write, pose: &mut [f32]) {
    let ms = (phase * f64::from(clip.cycle_ms)) as f32;
    let from_end = clip.cycle_ms as f32 - ms;
    let curve_ms = if clip.ping_pong && from_end < ms { from_end } else { ms };
    for curve in &clip.curves {
        sample_curve(curve, curve_ms, write, pose);
    }
    for swap in &clip.swaps {
        sample_swap(swap, ms as u32, write, &mut pose[rig.parts[swap.part].weights()]);
    }
}

#[inline(always)]
fn sample_curve(curve: &Curve, ms: f32, write: Write, pose: &mut [f32]) {
    let whole_ms = ms as i32;
    let passed = curve.keys.partition_point(|&(at, _)| at <= whole_ms);
    let (before, after) = (passed.saturating_sub(1), passed.min(curve.keys.len() - 1));
    let ((start, ease), (end, _)) = (curve.keys[before], curve.keys[after]);
    let t = if before == after {
        0.0
    } else {
        ease.apply((ms - start as f32) / (end as f32 - start as f32))
    };

    let width = curve.channels.len();
    let (from, to) =
        (&curve.values[before * width..][..width], &curve.values[after * width..][..width]);
    let value = |index: usize| from[index] + (to[index] - from[index]) * t;
    match write {
        Write::Replace => (0..width).for_each(|index| pose[curve.channels[index]] = value(index)),
        Write::Add(weight) => {
            (0..width).for_each(|index| pose[curve.channels[index]] += value(index) * weight)
        }
    }
}

fn sample_swap(swap: &Swap, ms: u32, write: Write, weights: &mut [f32]) {
    let shown = swap.keys.iter().rfind(|cue| cue.ms <= ms).map_or(0, |cue| cue.index);
    let strength = match write {
        Write::Replace => 1.0,
        Write::Add(weight) => weight,
    };
    for (index, weight) in weights.iter_mut().enumerate() {
        // As a departure from rest, where the first sprite has all the weight.
        let target = f32::from(index == shown) - f32::from(index == 0);
        *weight = *weight * (1.0 - strength) + target * strength;
    }
}

/// Moves `pose` the fraction `t` of the way to `target`.
///
/// `turns` remembers, for each bone, how far this blend last had to turn it. The nearest equal turn
/// is used again, so a blend starts the short way round (from zeros) and never changes direction.
pub(super) fn blend(pose: &mut [f32], target: &[f32], t: f32, turns: &mut [f32]) {
    let (bones, channels) = (turns.len(), pose.len());
    let (angles, others) = pose.split_at_mut(bones);
    let (target_angles, target_others) = (&target[..bones], &target[bones..channels]);
    for bone in 0..bones {
        turns[bone] += shortest(target_angles[bone] - angles[bone] - turns[bone]);
        angles[bone] += turns[bone] * t;
    }
    for index in 0..others.len() {
        others[index] += (target_others[index] - others[index]) * t;
    }
}

/// Works out every bone's transform in the character's space.
pub(super) fn place_bones(rig: &Data, pose: &[f32], world: &mut [Transform]) {
    let count = rig.bones.len();
    let plane = |index: usize| &pose[index * count..][..count];
    let (angle, x, y, scale_x, scale_y) =
        (plane(ANGLE), plane(X), plane(Y), plane(SCALE_X), plane(SCALE_Y));
    let world = &mut world[..count];
    // In two passes, because the first has no bone waiting for another.
    for (index, Bone { rest, .. }) in rig.bones.iter().enumerate() {
        world[index] = Transform::new(
            (rest[X] + x[index], rest[Y] + y[index]),
            rest[ANGLE] + angle[index],
            (rest[SCALE_X] * (1.0 + scale_x[index]), rest[SCALE_Y] * (1.0 + scale_y[index])),
        );
    }
    for (index, bone) in rig.bones.iter().enumerate() {
        if let Some(parent) = bone.parent {
            world[index] = world[parent] * world[index];
        }
    }
}

/// Splits a copy of `pose` off the front of some spare memory.
pub(super) fn copy_into<'a>(spare: &'a mut [f32], pose: &[f32]) -> (&'a mut [f32], &'a mut [f32]) {
    let (copy, rest) = spare.split_at_mut(pose.len());
    copy.copy_from_slice(pose);
    (copy, rest)
}
