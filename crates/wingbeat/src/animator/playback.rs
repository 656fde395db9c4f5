//! One state's motion as it plays: its clock, and the weights of its blend tree.

use super::clock::{self, MAX_TICKS};
use super::inputs::Inputs;
use super::pose::{self, Write};
use crate::rig::data::{Data, Layer, Sample, State, TICKS_PER_MS};
use crate::source::Mode;
use crate::transform::within;
use crate::vector::Vector;

/// What every step of posing one layer needs to read.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub rig: &'a Data,
    pub layer: &'a Layer,
    /// The layer's, from 0 to 1.
    pub weight: f32,
}

#[derive(Clone, Default)]
pub(super) struct Playback {
    pub state: usize,
    pub ticks: u64,
    /// For a motion that follows a progress, where it was before it was last steered.
    earlier_ticks: u64,
    /// In ticks a microsecond.
    pub rate: u64,
    /// Whether it has stopped following the clock and the parameters.
    pub frozen: bool,
    /// Whether `ticks` count from the motion's end towards its start.
    pub is_reversed: bool,
    /// Whether it has a place in its motion to keep when it reverses.
    has_begun: bool,
    /// The direction that the layer last turned to, in this state or an earlier one.
    pub heading: Vector,
    /// Its share against all the motions that began before it.
    pub share: f32,
    /// Of a blend tree's samples.
    weights: Vec<f32>,
    /// The memory of each blend that it takes part in: see `pose::blend`. A row of one number a
    /// bone for `FADE`, for `LAYER_WEIGHT`, and for each sample.
    turns: Vec<f32>,
}

const FADE: usize = 0;
const LAYER_WEIGHT: usize = 1;
const FIRST_SAMPLE: usize = 2;

impl Playback {
    /// With room for any state of the layer.
    pub fn new(rig: &Data, layer: &Layer) -> Self {
        let samples = layer.states.iter().fold(0, |most, state| state.samples.len().max(most));
        let turns = vec![0.0; (FIRST_SAMPLE + samples) * rig.bones.len()];
        Self { weights: vec![0.0; samples], turns, ..Self::default() }
    }

    pub fn start(&mut self, state: usize, ticks: u64) {
        (self.state, self.ticks, self.frozen, self.share) = (state, ticks, false, 0.0);
        (self.is_reversed, self.has_begun) = (false, ticks > 0);
        self.turns.fill(0.0);
    }

    /// Carries on from the same state of a rig that has been edited.
    pub fn take_after(&mut self, old: &Self) {
        (self.heading, self.has_begun) = (old.heading, old.has_begun || self.has_begun);
    }

    /// Stops following a progress, which is about to mean something else. The host may have reset
    /// it already, in the very update that leaves the state.
    pub fn let_go_of_progress(&mut self) {
        self.ticks = self.ticks.max(self.earlier_ticks);
        self.freeze();
    }

    pub fn freeze(&mut self) {
        (self.frozen, self.rate) = (true, 0);
    }

    /// Lets the parameters set the tree's weights, and the speed or the progress.
    pub fn steer(&mut self, rig: &Data, state: &State, inputs: &Inputs) {
        if self.frozen {
            return;
        }
        let mut speed = inputs.amount(state.speed);
        if state.samples.len() > 1 {
            let point = [inputs.amount(state.axes[0]), inputs.amount(state.axes[1])];
            let weights = &mut self.weights[..state.samples.len()];
            match state.is_directional {
                true => face(&state.samples, point, &mut self.heading, weights),
                false => weigh(&state.samples, point, weights),
            }
            speed *= self.tempo(rig, state);
        }
        if let Some(progress) = state.progress {
            self.earlier_ticks = self.ticks;
            self.ticks = clock::fraction_of(state.cycle_ticks(), inputs.amount(progress));
            speed = 0.0;
        }
        if state.is_reversible && speed != 0.0 {
            self.run_backwards(state, speed < 0.0);
            speed = speed.abs();
        }
        self.rate = clock::rate(speed);
    }

    fn run_backwards(&mut self, state: &State, is_reversed: bool) {
        if self.is_reversed != is_reversed && self.has_begun {
            self.ticks = state.mirrored(self.ticks);
        }
        self.is_reversed = is_reversed;
    }

    /// Moves a loop to a place in its cycle, whichever way it is running.
    pub fn seek(&mut self, state: &State, phase: f32) {
        // The end of the loop is its start, not a cycle that has been played.
        let ticks = clock::fraction_of(state.cycle_ticks(), phase) % state.cycle_ticks();
        self.ticks = if self.is_reversed { state.mirrored(ticks) } else { ticks };
        self.has_begun = true;
    }

    /// Where in its clips' cycle it is, from 0 to 1.
    pub fn phase(&self, state: &State) -> f64 {
        self.directed(state.phase(self.ticks))
    }

    /// Where in its clips' cycle it is when a fraction of the cycle has been played.
    #[inline(always)]
    pub fn directed(&self, played: f64) -> f64 {
        if self.is_reversed { 1.0 - played } else { played }
    }

    /// How much faster than its longest clip the tree goes round. Still poses have no say.
    fn tempo(&self, rig: &Data, state: &State) -> f32 {
        let (mut moving, mut cycle_ms) = (0.0, 0.0);
        for (sample, weight) in state.samples.iter().zip(&self.weights) {
            let clip_ms = rig.clips[sample.clip].cycle_ms;
            moving += weight * f32::from(clip_ms > 0.0);
            cycle_ms += weight * clip_ms;
        }
        let longest_ms = (state.ticks_per_cycle as i64 as f64 / TICKS_PER_MS as f64) as f32;
        if cycle_ms > 0.0 { longest_ms * moving / cycle_ms } else { 1.0 }
    }

    pub fn advance(&mut self, micros: u64) {
        (self.ticks, self.has_begun) = (self.ticks_after(micros), true);
    }

    #[inline(always)]
    pub fn ticks_after(&self, micros: u64) -> u64 {
        (self.ticks + micros * self.rate).min(MAX_TICKS)
    }

    /// Of each of the state's samples. They sum to 1.
    pub fn weights(&self, state: &State) -> &[f32] {
        match state.samples.len() {
            1 => &[1.0],
            count => &self.weights[..count],
        }
    }

    /// The clip whose events are reported.
    pub fn heaviest_clip(&self, state: &State) -> Option<usize> {
        let index = if state.samples.len() > 1 { heaviest(self.weights(state), 0.0) } else { 0 };
        state.samples.get(index).map(|sample| sample.clip)
    }

    /// Plays over `pose`, which holds the layers below, as it would `shift` microseconds from now.
    pub fn apply(&mut self, cx: Context, shift: i64, pose: &mut [f32], spare: &mut [f32]) {
        let ticks = self.ticks.saturating_add_signed(shift * self.rate as i64);
        let state = &cx.layer.states[self.state];
        let phase = self.directed(state.phase(ticks));
        let is_additive = cx.layer.mode == Mode::Additive;
        if is_additive || cx.weight == 1.0 {
            let write = if is_additive { Write::Add(cx.weight) } else { Write::Replace };
            // Most states are not trees, and are spared the call.
            match state.samples.as_slice() {
                [] => {}
                [only] => pose::sample(cx.rig, &cx.rig.clips[only.clip], phase, write, pose),
                _ => self.apply_tree(cx, phase, write, pose, spare),
            }
        } else {
            let (whole, spare) = pose::copy_into(spare, pose);
            self.apply_tree(cx, phase, Write::Replace, whole, spare);
            let turns = self.turns(cx, LAYER_WEIGHT);
            pose::blend(pose, whole, cx.weight, turns);
            // While nothing shows, the blend may as well find the short way again.
            if cx.weight == 0.0 {
                turns.fill(0.0);
            }
        }
    }

    fn apply_tree(
        &mut self,
        cx: Context,
        phase: f64,
        write: Write,
        pose: &mut [f32],
        spare: &mut [f32],
    ) {
        let play = |sample: &Sample, pose: &mut [f32]| {
            pose::sample(cx.rig, &cx.rig.clips[sample.clip], phase, write, pose)
        };
        let samples = match cx.layer.states[self.state].samples.as_slice() {
            [] => return,
            [only] => return play(only, pose),
            samples => samples,
        };
        let (below, spare) = pose::copy_into(spare, pose);
        let mut total = 0.0;
        for (index, sample) in samples.iter().enumerate() {
            let weight = self.weights[index];
            let turns = self.turns(cx, FIRST_SAMPLE + index);
            if weight > 0.0 && total > 0.0 {
                let (next, _) = pose::copy_into(spare, below);
                play(sample, next);
                pose::blend(pose, next, weight / (total + weight), turns);
            } else {
                turns.fill(0.0);
                if weight > 0.0 {
                    play(sample, pose);
                }
            }
            total += weight;
        }
    }

    /// The memory of its fade over the motions before it.
    pub fn fade_turns(&mut self, cx: Context) -> &mut [f32] {
        self.turns(cx, FADE)
    }

    fn turns(&mut self, cx: Context, row: usize) -> &mut [f32] {
        let bones = cx.rig.bones.len();
        &mut self.turns[row * bones..][..bones]
    }
}

/// Gradient bands: each sample's influence falls from 1 at itself to 0 at every other sample,
/// along the line between them, and the lowest of those counts. On a line this is plain
/// interpolation between neighbours.
fn weigh(samples: &[Sample], [x, y]: [f32; 2], weights: &mut [f32]) {
    let mut total = 0.0;
    for (weight, Sample { point: [own_x, own_y], .. }) in weights.iter_mut().zip(samples) {
        *weight = 1.0;
        for Sample { point: [other_x, other_y], .. } in samples {
            let (dx, dy) = (other_x - own_x, other_y - own_y);
            let distance_squared = dx * dx + dy * dy;
            if distance_squared > 0.0 {
                let along = ((x - own_x) * dx + (y - own_y) * dy) / distance_squared;
                *weight = within(1.0 - along, 0.0, *weight);
            }
        }
        total += *weight;
    }
    // The nearest sample always has influence, unless the point is so far off that rounding hides it.
    if total == 0.0 {
        (weights[0], total) = (1.0, 1.0);
    }
    weights.iter_mut().for_each(|weight| *weight /= total);
}

/// Gives all the weight to the direction nearest to a point's or, at (0, 0), to the last heading.
fn face(samples: &[Sample], [x, y]: [f32; 2], heading: &mut Vector, weights: &mut [f32]) {
    /// Exactly between two directions the one that was showing stays.
    const LOYALTY: f32 = 1e-3;
    let length = Vector { x, y }.length();
    let wanted = if length > 0.0 { Vector { x, y } * (1.0 / length) } else { *heading };
    let mut nearest = (0, f32::MIN, *heading);
    for (index, &Sample { point: [x, y], .. }) in samples.iter().enumerate() {
        let likeness = (wanted + *heading * LOYALTY).dot(Vector { x, y });
        if likeness > nearest.1 {
            nearest = (index, likeness, Vector { x, y });
        }
    }
    if length > 0.0 {
        *heading = nearest.2;
    }
    weights.fill(0.0);
    weights[nearest.0] = 1.0;
}

/// The index of the largest weight, when the first has a head start.
pub(super) fn heaviest(weights: &[f32], head_start: f32) -> usize {
    let mut best = (0, f32::MIN);
    for (index, &weight) in weights.iter().enumerate() {
        let weight = if index == 0 { weight + head_start } else { weight };
        if weight > best.1 {
            best = (index, weight);
        }
    }
    best.0
}
