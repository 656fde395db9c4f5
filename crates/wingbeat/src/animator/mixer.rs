//! Blends a layer's current motion with those it is leaving, without ever popping.
//!
//! Motions form a short stack, each fading in over all those before it. An interrupted fade keeps
//! its share and a new one starts on top. Whatever cannot stay on the stack, because it is full or
//! because the blend is inertial, leaves behind its difference in pose and velocity as a
//! *residue*, which dies away by the end of the blend.

use super::clock::{MICROS_PER_MS, within};
use super::inputs::Inputs;
use super::playback::{Context, Playback};
use super::pose;
use crate::rig::data::{Data, Entry, Layer};
use crate::source::BlendKind;
use crate::transform::shortest;

const STACK: usize = 4;
/// How many poses of spare memory mixing needs: five to measure a residue, two for a fade, one for
/// the layer's weight and two for a tree.
pub(super) const SPARE_POSES: usize = 10;
/// Velocity is measured over this many microseconds.
const PROBE: i64 = 1000;

#[derive(Clone)]
pub(super) struct Mixer {
    stack: [Playback; STACK],
    /// The index of the current motion.
    top: usize,
    /// Microseconds since the current state was entered.
    pub age: u64,
    /// How long its blend lasts, in microseconds, and its kind.
    pub blend: (u64, BlendKind),
    /// For each channel, an offset and how far its velocity would carry it in the blend's time.
    residue: Vec<(f32, f32)>,
    has_residue: bool,
}

impl Mixer {
    pub fn new(rig: &Data, layer: &Layer) -> Self {
        Self {
            stack: std::array::from_fn(|_| Playback::new(rig, layer)),
            top: 0,
            age: 0,
            blend: (0, BlendKind::Fade),
            residue: vec![(0.0, 0.0); rig.channels],
            has_residue: false,
        }
    }

    /// Drops everything, and plays one state.
    pub fn cut_to(&mut self, state: usize, ticks: u64) {
        (self.top, self.age, self.blend.0, self.has_residue) = (0, 0, 0, false);
        self.stack[0].start(state, ticks);
    }

    #[inline(always)]
    pub fn current(&self) -> &Playback {
        &self.stack[self.top]
    }

    pub fn current_mut(&mut self) -> &mut Playback {
        &mut self.stack[self.top]
    }

    /// The oldest first.
    pub fn playing(&self) -> &[Playback] {
        &self.stack[..=self.top]
    }

    /// How far the blend has come `shift` microseconds from now; 1 or more once it is over.
    pub fn progress(&self, shift: i64) -> f32 {
        if self.blend.0 == 0 { 1.0 } else { (self.age as i64 + shift) as f32 / self.blend.0 as f32 }
    }

    pub fn steer(&mut self, cx: Context, inputs: &Inputs) {
        for playback in &mut self.stack[..self.top + 1] {
            playback.steer(cx.rig, &cx.layer.states[playback.state], inputs);
        }
    }

    pub fn advance(&mut self, micros: u64) {
        self.age = self.age.saturating_add(micros);
        if self.age >= self.blend.0 {
            if self.top > 0 {
                self.stack.swap(0, self.top);
            }
            (self.top, self.blend.0, self.has_residue) = (0, 0, false);
        }
        for playback in &mut self.stack[..self.top + 1] {
            playback.advance(micros);
        }
    }

    /// Starts a state. `below` is the pose of the layers before this one.
    pub fn enter(
        &mut self,
        cx: Context,
        entry: Entry,
        inputs: &Inputs,
        below: &[f32],
        spare: &mut [f32],
    ) {
        let (old, new) = (&cx.layer.states[self.current().state], &cx.layer.states[entry.state]);
        let ticks = if entry.sync { new.ticks_at(old.phase(self.current().ticks)) } else { 0 };
        if entry.blend_ms == 0 {
            self.cut_to(entry.state, ticks);
            return self.steer(cx, inputs);
        }
        let length = u64::from(entry.blend_ms) * MICROS_PER_MS;
        let inertial = entry.kind == BlendKind::Inertial;
        let leaves_residue = inertial || self.has_residue || self.top + 1 == STACK;
        // The residue in use is read while the new one is measured, so that goes to spare memory.
        let (before, spare) = spare.split_at_mut(2 * below.len());
        if leaves_residue {
            self.measure(cx, -PROBE, below, before, spare);
        }

        self.make_room(entry.kind, old.progress.is_some());
        (self.age, self.blend, self.has_residue) = (0, (length, entry.kind), false);
        self.current_mut().start(entry.state, ticks);
        self.steer(cx, inputs);

        if leaves_residue {
            let (after, spare) = spare.split_at_mut(2 * below.len());
            self.measure(cx, PROBE, below, after, spare);
            self.keep_difference(cx, before, after);
        }
    }

    /// Makes the top of the stack free for a new motion.
    fn make_room(&mut self, kind: BlendKind, follows_progress: bool) {
        if kind == BlendKind::Inertial {
            self.top = 0;
            return;
        }
        self.current_mut().share = self.progress(0);
        // Its parameter is about to mean something else, such as the next attack's progress.
        if follows_progress {
            self.current_mut().freeze();
        }
        if kind == BlendKind::Frozen {
            self.stack.iter_mut().for_each(Playback::freeze);
        }
        if self.top > 0 && self.age == 0 {
            // The motion on top was left as soon as it was entered, and has no share to keep.
        } else if self.top + 1 == STACK {
            (1..STACK).for_each(|index| self.stack.swap(index - 1, index));
        } else {
            self.top += 1;
        }
    }

    /// Fills `out` with the pose now, then with how far each channel moves in a probe's time,
    /// looking backwards or forwards as `probe` is negative or positive.
    fn measure(
        &mut self,
        cx: Context,
        probe: i64,
        below: &[f32],
        out: &mut [f32],
        spare: &mut [f32],
    ) {
        let (now, near) = pose::copy_into(out, below);
        let (near, _) = pose::copy_into(near, below);
        let (far, spare) = pose::copy_into(spare, below);
        self.apply(cx, 2 * probe, far, spare);
        self.apply(cx, probe, near, spare);
        self.apply(cx, 0, now, spare);
        for ((now, near), far) in now.iter().zip(near).zip(far) {
            // A jump, such as a step key, shows in one of two probes and is not a velocity.
            let (first, second) = (*near - now, *far - *near);
            *near = probe.signum() as f32 * if first.abs() < second.abs() { first } else { second };
        }
    }

    fn keep_difference(&mut self, cx: Context, before: &[f32], after: &[f32]) {
        let (channels, probes) = (self.residue.len(), self.blend.0 as f32 / PROBE as f32);
        // A fade has no smooth velocity to hand on, and its slope would fling a later, longer blend.
        let carry = if self.blend.1 == BlendKind::Inertial { probes } else { 0.0 };
        for (channel, residue) in self.residue.iter_mut().enumerate() {
            let offset = before[channel] - after[channel];
            let drift = (before[channels + channel] - after[channels + channel]) * carry;
            *residue =
                (if channel < cx.rig.bones.len() { shortest(offset) } else { offset }, drift);
        }
        self.has_residue = true;
    }

    /// Plays over `pose`, which holds the layers below, as it would `shift` microseconds from now.
    pub fn apply(&mut self, cx: Context, shift: i64, pose: &mut [f32], spare: &mut [f32]) {
        let (t, top) = (self.progress(shift), self.top);
        if top == 0 {
            self.stack[0].apply(cx, shift, pose, spare);
        } else {
            self.stack[top].share = within(t, 0.0, 1.0);
            let (below, spare) = pose::copy_into(spare, pose);
            self.stack[0].apply(cx, shift, pose, spare);
            for playback in &mut self.stack[1..top + 1] {
                let (next, spare) = pose::copy_into(spare, below);
                playback.apply(cx, shift, next, spare);
                pose::blend(pose, next, playback.share, playback.fade_turns(cx));
            }
        }
        if self.has_residue && t < 1.0 {
            // The cubic that starts with the offset and the velocity, and ends at rest.
            let ease_out = (1.0 - t) * (1.0 - t);
            for (value, (offset, drift)) in pose.iter_mut().zip(&self.residue) {
                *value += ease_out * (offset * (1.0 + 2.0 * t) + drift * t);
            }
        }
    }
}
