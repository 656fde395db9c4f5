//! Arithmetic on poses: sampling a clip into one, and blending two.
//!
//! The loops count for themselves, because a build for size leaves iterators as calls.

use wide::f32x4;

use crate::lanes::{Lanes, four, put_four, towards};
use crate::rig::data::{Clip, Curve, Data, Swap};
use crate::transform::shortest;

/// How a clip's values meet those already in the pose.
#[derive(Clone, Copy)]
pub(super) enum Write {
    Replace,
    /// With a weight.
    Add(f32),
}

impl Write {
    #[inline(always)]
    fn over<N: Lanes>(self, old: N, value: N) -> N {
        match self {
            Self::Replace => value,
            Self::Add(weight) => old + value * N::of(weight),
        }
    }
}

/// Writes what a clip keys into `pose`, and leaves the other channels as they are.
pub(super) fn sample(rig: &Data, clip: &Clip, phase: f64, write: Write, pose: &mut [f32]) {
    let (ms, curve_ms) = times(clip, phase);
    // Written twice, so that each loop is compiled for its own way of writing.
    match write {
        Write::Replace => {
            for curve in &clip.curves {
                sample_curve(curve, curve_ms, Write::Replace, pose);
            }
        }
        Write::Add(_) => {
            for curve in &clip.curves {
                sample_curve(curve, curve_ms, write, pose);
            }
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
    let (from, to, t) = curve.around(ms);
    let (channels, width) = (curve.channels.as_slice(), from.len());
    let mut at = 0;
    while let Some(&[first, second, third, last]) = channels.get(at..at + 4) {
        let value = towards(four(from, at), four(to, at), f32x4::of(t));
        // Channels rise, so these are four in a row.
        if last == first + 3 {
            put_four(pose, first, write.over(four(pose, first), value));
        } else {
            let [a, b, c, d] = value.to_array();
            pose[first] = write.over(pose[first], a);
            pose[second] = write.over(pose[second], b);
            pose[third] = write.over(pose[third], c);
            pose[last] = write.over(pose[last], d);
        }
        at += 4;
    }
    while at < width {
        pose[channels[at]] = write.over(pose[channels[at]], towards(from[at], to[at], t));
        at += 1;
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
    let (bones, channels, four_t) = (turns.len(), pose.len(), f32x4::of(t));
    let target = &target[..channels];
    let mut at = 0;
    while at + 4 <= bones {
        let angle = four(pose, at);
        let turn = nearest_turn(four(turns, at), angle, four(target, at));
        put_four(turns, at, turn);
        put_four(pose, at, angle + turn * four_t);
        at += 4;
    }
    while at < bones {
        turns[at] = nearest_turn(turns[at], pose[at], target[at]);
        pose[at] += turns[at] * t;
        at += 1;
    }
    while at + 4 <= channels {
        put_four(pose, at, towards(four(pose, at), four(target, at), four_t));
        at += 4;
    }
    while at < channels {
        pose[at] = towards(pose[at], target[at], t);
        at += 1;
    }
}

#[inline(always)]
fn nearest_turn<N: Lanes>(last_turn: N, from: N, to: N) -> N {
    last_turn + shortest(to - from - last_turn)
}

/// Splits a copy of `pose` off the front of some spare memory.
pub(super) fn copy_into<'a>(spare: &'a mut [f32], pose: &[f32]) -> (&'a mut [f32], &'a mut [f32]) {
    let (copy, rest) = spare.split_at_mut(pose.len());
    copy.copy_from_slice(pose);
    (copy, rest)
}
