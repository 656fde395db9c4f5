//! Arithmetic on poses: sampling a clip into one, and blending two.
//!
//! The loops count for themselves, because a build for size leaves iterators as calls.
#![allow(clippy::needless_range_loop)]

use wide::f32x4;

use crate::lanes::{Lanes, towards};
use crate::rig::curve::Curve;
use crate::rig::data::{Clip, Data, Swap};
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
        Write::Replace => sample_curves(&clip.curves, curve_ms, Write::Replace, pose),
        Write::Add(_) => sample_curves(&clip.curves, curve_ms, write, pose),
    }
    for swap in &clip.swaps {
        sample_swap(swap, ms as u32, write, &mut pose[rig.parts[swap.part].weights()]);
    }
}

/// Where a clip's root motion has come to within its cycle.
pub(super) fn sample_travel(clip: &Clip, phase: f64) -> [f32; 2] {
    let (mut pos, ms) = ([0.0; 2], times(clip, phase).1);
    for curve in &clip.travel {
        sample_curve(curve, ms, ms as i32, Write::Add(1.0), &mut pos);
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
fn sample_curves(mut curves: &[Curve], ms: f32, write: Write, pose: &mut [f32]) {
    let whole_ms = ms as i32;
    loop {
        // Straight rows have a loop with no call in it, which keeps its values in registers.
        while let [curve, rest @ ..] = curves
            && sample_row(curve, ms, whole_ms, write, pose).is_some()
        {
            curves = rest;
        }
        let [curve, rest @ ..] = curves else { return };
        sample_curve(curve, ms, whole_ms, write, pose);
        curves = rest;
    }
}

#[inline(always)]
fn sample_row(curve: &Curve, ms: f32, whole_ms: i32, write: Write, pose: &mut [f32]) -> Option<()> {
    let (true, Some(first)) = (curve.shortcuts.is_straight_row, curve.shortcuts.row) else {
        return None;
    };
    let (from, to, t) = curve.rows_around(ms, whole_ms)?;
    let [a, b, c, d, ..] = pose.split_at_mut_checked(first)?.1.as_chunks_mut::<4>().0 else {
        return None;
    };
    let t = f32x4::of(t);
    write_four(a, from[0], to[0], t, write);
    write_four(b, from[1], to[1], t, write);
    write_four(c, from[2], to[2], t, write);
    write_four(d, from[3], to[3], t, write);
    Some(())
}

#[inline(always)]
fn write_four(four: &mut [f32; 4], from: [f32; 4], to: [f32; 4], t: f32x4, write: Write) {
    *four = write.over(f32x4::new(*four), towards(f32x4::new(from), f32x4::new(to), t)).to_array();
}

#[inline(always)]
fn sample_curve(curve: &Curve, ms: f32, whole_ms: i32, write: Write, pose: &mut [f32]) {
    let (from, to, t) = curve.around(ms, whole_ms);
    let (channels, width) = (curve.channels.as_slice(), from.len());
    let ((from_fours, _), (to_fours, _)) = (from.as_chunks::<4>(), to.as_chunks::<4>());
    let value =
        |at: usize| towards(f32x4::new(from_fours[at]), f32x4::new(to_fours[at]), f32x4::of(t));
    if let Some(first) = curve.shortcuts.row {
        let (row, _) = pose.split_at_mut(first).1[..width].as_chunks_mut::<4>();
        for at in 0..row.len() {
            row[at] = write.over(f32x4::new(row[at]), value(at)).to_array();
        }
    } else {
        let (channels, _) = channels.as_chunks::<4>();
        for at in 0..channels.len() {
            let ([first, second, third, last], [a, b, c, d]) = (channels[at], value(at).to_array());
            pose[first] = write.over(pose[first], a);
            pose[second] = write.over(pose[second], b);
            pose[third] = write.over(pose[third], c);
            pose[last] = write.over(pose[last], d);
        }
    }
    for at in width / 4 * 4..width {
        pose[channels[at]] = write.over(pose[channels[at]], towards(from[at], to[at], t));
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
    let (bones, four_t) = (turns.len(), f32x4::of(t));
    let (target_angles, target) = target[..pose.len()].split_at(bones);
    let (angles, pose) = pose.split_at_mut(bones);

    let (fours, targets) = (angles.as_chunks_mut::<4>().0, target_angles.as_chunks::<4>().0);
    let four_turns = turns.as_chunks_mut::<4>().0;
    for at in 0..fours.len() {
        let angle = f32x4::new(fours[at]);
        let turn = nearest_turn(f32x4::new(four_turns[at]), angle, f32x4::new(targets[at]));
        (four_turns[at], fours[at]) = (turn.to_array(), (angle + turn * four_t).to_array());
    }
    for at in bones / 4 * 4..bones {
        turns[at] = nearest_turn(turns[at], angles[at], target_angles[at]);
        angles[at] += turns[at] * t;
    }

    let (fours, targets) = (pose.as_chunks_mut::<4>().0, target.as_chunks::<4>().0);
    for at in 0..fours.len() {
        fours[at] = towards(f32x4::new(fours[at]), f32x4::new(targets[at]), four_t).to_array();
    }
    for at in pose.len() / 4 * 4..pose.len() {
        pose[at] = towards(pose[at], target[at], t);
    }
}

#[inline(always)]
fn nearest_turn<N: Lanes>(last_turn: N, from: N, to: N) -> N {
    last_turn + shortest(to - from - last_turn)
}

/// Like `fill(0.0)`, which in WebAssembly is a call out of the module, and dearer than a pose.
pub(super) fn clear(pose: &mut [f32]) {
    // Unknown to the compiler, or it would make that call of this.
    let zero = std::hint::black_box(0.0);
    let (fours, others) = pose.as_chunks_mut::<4>();
    for four in fours {
        *four = f32x4::of(zero).to_array();
    }
    for other in others {
        *other = zero;
    }
}

/// Splits a copy of `pose` off the front of some spare memory.
pub(super) fn copy_into<'a>(spare: &'a mut [f32], pose: &[f32]) -> (&'a mut [f32], &'a mut [f32]) {
    let (copy, rest) = spare.split_at_mut(pose.len());
    // Adding zero keeps this a loop, for the reason that `clear` gives.
    let (fours, from) = (copy.as_chunks_mut::<4>().0, pose.as_chunks::<4>().0);
    for at in 0..fours.len() {
        fours[at] = (f32x4::new(from[at]) + f32x4::ZERO).to_array();
    }
    for at in pose.len() / 4 * 4..pose.len() {
        copy[at] = pose[at] + 0.0;
    }
    (copy, rest)
}
