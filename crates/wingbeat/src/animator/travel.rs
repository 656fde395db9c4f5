//! Root motion: how far a layer's motions carry the character in a stretch of time.

use super::mixer::Mixer;
use super::playback::{Context, Playback};
use super::pose;
use crate::rig::data::{Clip, State};
use crate::vector::Vector;

/// A fade's share counts as steady within each of so many fixed pieces of it, so that the sum is
/// the same however updates cut them.
const FADE_PIECES: u64 = 32;

/// Over the next `micros`, in which the layer stays in its state.
pub(super) fn ahead(cx: Context, mixer: &Mixer, micros: u64) -> Vector {
    let (mut sum, mut done) = (Vector::ZERO, 0);
    while done < micros {
        let (share, steady_for) = fade_at(mixer.age.saturating_add(done), mixer.blend.0);
        let until = micros.min(done.saturating_add(steady_for));
        let mut left = cx.weight;
        for (depth, playback) in mixer.playing().iter().enumerate().rev() {
            let weight = match depth {
                0 => left,
                _ if depth + 1 == mixer.playing().len() => left * share,
                _ => left * playback.share,
            };
            left -= weight;
            sum = sum + of_motion(cx, playback, [done, until]) * weight;
        }
        done = until;
    }
    sum
}

/// The new motion's share at an age, and for how long it keeps it.
fn fade_at(age: u64, length: u64) -> (f32, u64) {
    if age >= length {
        return (1.0, u64::MAX);
    }
    let piece = length.div_ceil(FADE_PIECES);
    let start = age - age % piece;
    let end = length.min(start + piece);
    ((start + end) as f32 / (2 * length) as f32, end - age)
}

/// Between two moments, in microseconds from now.
fn of_motion(cx: Context, playback: &Playback, moments: [u64; 2]) -> Vector {
    let state = &cx.layer.states[playback.state];
    let [from, to] = moments.map(|micros| cycle_and_phase(state, playback.ticks_after(micros)));
    let mut sum = Vector::ZERO;
    for (sample, &weight) in state.samples.iter().zip(playback.weights(state)) {
        let clip = &cx.rig.clips[sample.clip];
        let at = |played: f64| position(clip, playback.directed(played));
        if weight > 0.0 && !clip.travel.is_empty() {
            let strides = (at(1.0) - at(0.0)) * (to.0 - from.0) as f32;
            sum = sum + (at(to.1) - at(from.1) + strides) * weight;
        }
    }
    sum
}

fn cycle_and_phase(state: &State, ticks: u64) -> (u64, f64) {
    let ticks = if state.loops() { ticks } else { ticks.min(state.end_ticks()) };
    let cycle = state.cycle_ticks().max(1);
    (ticks / cycle, (ticks % cycle) as f64 / cycle as f64)
}

fn position(clip: &Clip, phase: f64) -> Vector {
    let [x, y] = pose::sample_travel(clip, phase);
    Vector { x, y }
}
