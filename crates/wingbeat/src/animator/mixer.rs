//! Blends a layer's current motion with those it is leaving, without ever popping.
//!
//! Motions form a short stack, each fading in over all those before it. An interrupted fade keeps
//! its share and a new one starts on top. Whatever cannot stay on the stack, because it is full or
//! because the blend is inertial, leaves behind its difference in pose and velocity as a
//! *residue*, which dies away by the end of the blend.

use super::clock::MICROS_PER_MS;
use super::inputs::Inputs;
use super::playback::{Context, Playback};
use super::pose;
use super::residue::{Moving, Residue};
use crate::rig::data::{Data, Layer};
use crate::rig::machine::Entry;
use crate::source::BlendKind;
use crate::transform::within;

const STACK: usize = 4;
/// How many poses of spare memory mixing needs: five to measure a residue, two for a fade, one for
/// the layer's weight and two for a tree.
pub(super) const SPARE_POSES: usize = 10;
/// Velocity is measured over a millisecond.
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
    residue: Residue,
}

impl Mixer {
    pub fn new(rig: &Data, layer: &Layer) -> Self {
        Self {
            stack: std::array::from_fn(|_| Playback::new(rig, layer)),
            top: 0,
            age: 0,
            blend: (0, BlendKind::Fade),
            residue: Residue::new(rig.channels),
        }
    }

    /// Drops everything, and plays one state.
    pub fn cut_to(&mut self, state: usize, ticks: u64) {
        self.stack[0].heading = self.current().heading;
        (self.top, self.age, self.blend.0, self.residue.is_active) = (0, 0, 0, false);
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
            (self.top, self.blend.0, self.residue.is_active) = (0, 0, false);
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
        let ticks = if entry.sync { new.ticks_at(self.current().phase(old)) } else { 0 };
        if entry.blend_ms == 0 {
            self.cut_to(entry.state, ticks);
            return self.steer(cx, inputs);
        }
        if old.progress.is_some() {
            self.current_mut().let_go_of_progress();
        }
        let length = u64::from(entry.blend_ms) * MICROS_PER_MS;
        let inertial = entry.kind == BlendKind::Inertial;
        let leaves_residue = inertial || self.residue.is_active || self.top + 1 == STACK;
        let (before, spare) = spare.split_at_mut(2 * below.len());
        if leaves_residue {
            // Look back, as a clip may end here, unless the state is too young to have a past.
            self.measure(
                cx,
                if self.age < 2 * PROBE as u64 { PROBE } else { -PROBE },
                below,
                before,
                spare,
            );
        }

        let heading = self.current().heading;
        self.make_room(entry.kind);
        self.current_mut().heading = heading;
        (self.age, self.blend, self.residue.is_active) = (0, (length, entry.kind), false);
        self.current_mut().start(entry.state, ticks);
        self.steer(cx, inputs);

        if leaves_residue {
            let (after, spare) = spare.split_at_mut(2 * below.len());
            self.measure(cx, PROBE, below, after, spare);
            self.residue.start(before, after, cx.rig.bones.len(), entry.blend_ms as f32, inertial);
        }
    }

    /// Makes the top of the stack free for a new motion.
    fn make_room(&mut self, kind: BlendKind) {
        if kind == BlendKind::Inertial {
            self.top = 0;
            return;
        }
        self.current_mut().share = self.progress(0);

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

    /// Fills `out` with the layer's pose and velocity, looking back if `probe` is negative.
    fn measure(
        &mut self,
        cx: Context,
        probe: i64,
        below: &[f32],
        out: &mut Moving,
        spare: &mut [f32],
    ) {
        let (now, near) = pose::copy_into(out, below);
        let (near, _) = pose::copy_into(near, below);
        let (far, spare) = pose::copy_into(spare, below);
        self.apply_stack(cx, 2 * probe, far, spare);
        self.apply_stack(cx, probe, near, spare);
        self.apply_stack(cx, 0, now, spare);
        for index in 0..below.len() {
            // A jump, such as a step key, shows in one of two probes and is not a velocity.
            let (first, second) = (near[index] - now[index], far[index] - near[index]);
            let change = if first.abs() < second.abs() { first } else { second };
            near[index] = if probe < 0 { -change } else { change };
        }
        if self.residue.is_active {
            self.residue.add_to(now, self.progress(0));
            self.residue.add_velocity_to(near, self.progress(0));
        }
    }

    /// Plays over `pose`, which holds the layers below.
    pub fn apply(&mut self, cx: Context, pose: &mut [f32], spare: &mut [f32]) {
        self.apply_stack(cx, 0, pose, spare);
        if self.residue.is_active {
            self.residue.add_to(pose, self.progress(0));
        }
    }

    /// Likewise without the residue, and as it would be `shift` microseconds from now.
    #[inline(always)]
    fn apply_stack(&mut self, cx: Context, shift: i64, pose: &mut [f32], spare: &mut [f32]) {
        match self.top {
            0 => self.stack[0].apply(cx, shift, pose, spare),
            _ => self.apply_fades(cx, shift, pose, spare),
        }
    }

    fn apply_fades(&mut self, cx: Context, shift: i64, pose: &mut [f32], spare: &mut [f32]) {
        let top = self.top;
        self.stack[top].share = within(self.progress(shift), 0.0, 1.0);
        let (below, spare) = pose::copy_into(spare, pose);
        self.stack[0].apply(cx, shift, pose, spare);
        for index in 1..top + 1 {
            // The last to need the layers below may write over them, which saves a copy.
            let (next, spare) = if index == top {
                (&mut *below, &mut *spare)
            } else {
                pose::copy_into(spare, below)
            };
            let playback = &mut self.stack[index];
            playback.apply(cx, shift, next, spare);
            pose::blend(pose, next, playback.share, playback.fade_turns(cx));
        }
    }

    /// See [`cache`](super::cache).
    #[inline(always)]
    pub fn touch(&self) -> usize {
        let [oldest, next, ..] = &self.stack;
        self.top ^ oldest.state ^ next.state ^ (self.age ^ oldest.ticks ^ next.ticks) as usize
    }
}
