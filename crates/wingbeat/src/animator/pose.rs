//! Arithmetic on poses: sampling a clip into one, and blending two.

use crate::rig::data::{Clip, Curve, Data, Swap};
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
    let (ms, curve_ms) = times(clip, phase);
    // Written twice, so that each loop is compiled for its own way of writing.
    match write {
        Write::Replace => {
            clip.curves.iter().for_each(|curve| sample_curve(curve, curve_ms, Write::Replace, pose))
        }
        Write::Add(_) => {
            clip.curves.iter().for_each(|curve| sample_curve(curve, curve_ms, write, pose))
        }
    }
    for swap in &clip.swaps {
        sample_swap(swap, ms as u32, write, &mut pose[rig.parts[swap.part].weights()]);
    }
}

/// Where a clip's root motion has come to within its cycle.
pub(super) fn sample_travel(clip: &Clip, phase: f64) -> [f32; 2] {
    let mut pos = [0.0; 2];
    for curve in &clip.travel {
        sample_curve(curve, times(clip, phase).1, Write::Add(1.0), &mut pos);
    }
    pos
}

/// A phase in the clip's ticks: from the start of its cycle, and along its curves.
#[inline(always)]
fn times(clip: &Clip, phase: f64) -> (f32, f32) {
    let time = (phase * f64::from(clip.cycle)) as f32 + clip.early;
    let from_end = clip.cycle as f32 - time;
    (time, if clip.ping_pong && from_end < time { from_end } else { time })
}

#[inline(always)]
fn sample_curve(curve: &Curve, ms: f32, write: Write, pose: &mut [f32]) {
    let whole_ms = ms as i32;
    let passed = curve.keys.partition_point(|&(at, _)| at <= whole_ms);
    let width = curve.channels.len();
    let from = &curve.values[passed.saturating_sub(1) * width..];
    let (to, t) = match curve.keys.get(passed.wrapping_sub(1)..) {
        Some(&[(start, ref ease), (end, _), ..]) => {
            (&from[width..], ease.apply((ms - start as f32) / (end as f32 - start as f32)))
        }
        _ => (from, 0.0),
    };
    let (from, to) = (&from[..width], &to[..width]);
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
    // Four at a time, because a build for size unrolls nothing.
    let towards = |from: f32, to: f32| from + (to - from) * t;
    let ((fours, rest), (target_fours, target_rest)) =
        (others.as_chunks_mut(), target_others.as_chunks());
    for (four, &[a, b, c, d]) in fours.iter_mut().zip(target_fours) {
        let [w, x, y, z] = *four;
        *four = [towards(w, a), towards(x, b), towards(y, c), towards(z, d)];
    }
    for (value, &target) in rest.iter_mut().zip(target_rest) {
        *value = towards(*value, target);
    }
}

/// Splits a copy of `pose` off the front of some spare memory.
pub(super) fn copy_into<'a>(spare: &'a mut [f32], pose: &[f32]) -> (&'a mut [f32], &'a mut [f32]) {
    let (copy, rest) = spare.split_at_mut(pose.len());
    copy.copy_from_slice(pose);
    (copy, rest)
}
