//! One character playing a rig.
//!
//! An update takes in the host's [`inputs`], then for each layer runs its [`machine`] and lets its
//! [`mixer`] write over the pose of the layers before. Last its [`body`] places the bones. All
//! memory is allocated when the animator is made.

mod body;
mod cache;
mod clock;
mod draw;
mod events;
mod hand;
mod ik;
mod inputs;
mod log;
mod log_entry;
mod machine;
mod markers;
mod mixer;
mod playback;
mod pose;
mod residue;
mod skinning;
mod snapshot;
mod springs;
pub(crate) mod status;
mod travel;
mod visit;
mod wardrobe;
pub(crate) mod why_not;

use std::fmt;

use crate::rig::data::{Data, Layer};
use crate::source::Param;
use crate::transform::within;
use crate::vector::Vector;
use crate::{BoneId, EventId, LayerId, ParamId, Rig, Transform};
use body::Body;
use clock::Clock;
pub use draw::Draw;
pub use events::{Event, EventKind};
use inputs::Inputs;
use log::Log;
pub use log_entry::LogEntry;
use machine::{Machine, Update};
pub use markers::PlacedBox;
use playback::Context;
pub use snapshot::Snapshot;
use springs::{LONGEST_SWING, SLICE};
use wardrobe::Wardrobe;

/// Larger numbers are brought down to this, so that sums and products of them stay finite.
const LARGEST_PARAM: f32 = 1e9;

/// One character: its parameters, the state of each layer, and the pose they make.
///
/// Each frame, set parameters, call [`update`](Self::update), then read
/// [`draws`](Self::draws) and [`events`](Self::events). None of these allocates or panics.
#[derive(Clone)]
pub struct Animator {
    rig: Rig,
    clock: Clock,
    inputs: Inputs,
    machines: Vec<Machine>,
    body: Body,
    pose: Vec<f32>,
    /// Working memory for blends, which holds nothing between updates.
    spare: Vec<f32>,
    wardrobe: Wardrobe,
    /// The root motion of the last update.
    travel: Vector,
    log: Log,
}

/// An update, or one slice of it, in microseconds.
#[derive(Clone, Copy)]
struct Span {
    /// The animator's time when the update began.
    began: u64,
    resumed_at: Option<u64>,
    until: u64,
}

impl Animator {
    /// A character at the beginning of each layer's start state, ready to be drawn.
    pub fn new(rig: &Rig) -> Self {
        let data = &*rig.0;
        let mut animator = Self {
            rig: rig.clone(),
            clock: Clock::START,
            inputs: Inputs::new(data),
            machines: data.layers.iter().map(|layer| Machine::new(data, layer)).collect(),
            body: Body::new(data),
            pose: vec![0.0; data.channels],
            spare: vec![0.0; data.channels * mixer::SPARE_POSES],
            wardrobe: Wardrobe::new(data),
            travel: Vector::ZERO,
            log: Log::default(),
        };
        animator.reset();
        animator
    }

    /// Makes it as new without allocating, for reuse from a pool. Only the log's capacity stays.
    pub fn reset(&mut self) {
        self.clock = Clock::START;
        self.inputs.reset(&self.rig.0);
        self.log.clear();
        self.body.reset();
        self.wardrobe.reset(&self.rig.0);
        self.travel = Vector::ZERO;
        for (machine, layer) in self.machines.iter_mut().zip(&self.rig.0.layers) {
            machine.place(layer.start, 0);
            machine.mixer.current_mut().heading = Vector::ZERO;
        }
        self.pose_now();
    }

    /// The rig that it plays.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Sets a boolean parameter. Another kind of parameter is left as it is.
    pub fn set_bool(&mut self, param: ParamId, value: bool) {
        if let Some((_, Param::Bool(_))) = self.rig.0.params.get(param.0) {
            self.inputs.params[param.0].next = f32::from(value);
        }
    }

    /// Sets a number parameter. NaN leaves it as it is, as does another kind of parameter, and
    /// anything beyond ±10⁹ counts as that.
    pub fn set_number(&mut self, param: ParamId, value: f32) {
        if let Some((_, Param::Number(_))) = self.rig.0.params.get(param.0)
            && !value.is_nan()
        {
            self.inputs.params[param.0].next = within(value, -LARGEST_PARAM, LARGEST_PARAM);
        }
    }

    /// Fires a trigger for the next update. Another kind of parameter is left as it is.
    pub fn fire(&mut self, trigger: ParamId) {
        if self.rig.0.params.get(trigger.0).is_some_and(|(_, kind)| kind.is_trigger()) {
            self.inputs.params[trigger.0].next = 1.0;
        }
    }

    /// Forces an event: at the next update, every layer that answers it changes state, whatever
    /// state it is in.
    pub fn force(&mut self, event: EventId) {
        if let Some(forced) = self.inputs.forced.get_mut(event.0) {
            *forced = true;
        }
    }

    /// A parameter as it was last set, where true and a trigger waiting for the next update are 1.
    pub fn value(&self, param: ParamId) -> f32 {
        self.inputs.params.get(param.0).map_or(0.0, |input| input.next)
    }

    /// Makes time pass faster or slower for this character, from 0 to 1,000 times.
    pub fn set_time_scale(&mut self, scale: f32) {
        self.clock.rate = clock::rate(scale);
    }

    /// Moves each layer that is playing a loop to a phase from 0 to 1, with no events on the way.
    /// A different phase for each character puts a crowd out of step.
    pub fn set_phase(&mut self, phase: f32) {
        for (machine, layer) in self.machines.iter_mut().zip(&self.rig.0.layers) {
            let current = machine.mixer.current_mut();
            let state = &layer.states[current.state];
            if state.loops() {
                current.seek(state, phase);
                machine.unreported = current.ticks;
            }
        }
        self.body.springs.rest(self.clock.micros);
        self.pose_now();
    }

    /// Takes transitions, moves time on and works out the new pose.
    ///
    /// The step is rounded to a microsecond, and is at most an hour. One that is negative or not
    /// finite counts as 0, which still takes transitions.
    pub fn update(&mut self, seconds: f32) {
        std::hint::black_box(self.touch());
        let step = self.clock.step(seconds);
        self.inputs.begin_update(&self.rig.0, step);
        self.travel = Vector::ZERO;
        if self.rig.0.links.is_empty() {
            let began = self.clock.micros - step;
            self.pose_layers(Some(Span { began, resumed_at: None, until: step }));
            if !self.rig.0.steps.is_empty() {
                self.constrain_now();
            }
        } else {
            self.update_in_slices(step);
        }
        self.inputs.forced.fill(false);
    }

    /// Poses the character at the end of each of the springs' slices in an update, and at its end.
    fn update_in_slices(&mut self, step: u64) {
        let began = self.clock.micros - step;
        let [start, end] = self.body.springs.begin_update();
        let mut resumed_at = None;
        while resumed_at != Some(step) {
            let springs = &mut self.body.springs;
            let is_skipped = resumed_at.is_none() && step > LONGEST_SWING;
            let until = match is_skipped {
                true => step - LONGEST_SWING,
                false => step.min(springs.kept_at.saturating_add(SLICE) - began),
            };
            let t = if until == step { 1.0 } else { until as f32 / step as f32 };
            let placement = start.towards(&end, t);
            if is_skipped {
                springs.rest(began + until);
                springs.kept_placement = placement;
            }
            self.pose_layers(Some(Span { began, resumed_at, until }));
            self.body.constrain(&self.rig.0, &self.pose, began + until, placement);
            resumed_at = Some(until);
        }
    }

    /// Poses the character as it stands, with no time passing.
    fn pose_now(&mut self) {
        self.pose_layers(None);
        self.constrain_now();
    }

    fn constrain_now(&mut self) {
        let springs = &self.body.springs;
        let placement = springs.placement.unwrap_or(springs.kept_placement);
        self.body.constrain(&self.rig.0, &self.pose, self.clock.micros, placement);
    }

    /// Builds the pose and places the bones. With a span of time, each layer's machine runs first.
    fn pose_layers(&mut self, span: Option<Span>) {
        let Self { rig: Rig(rig), inputs, machines, pose, spare, log, travel, .. } = self;
        pose::clear(pose);
        for (index, layer) in rig.layers.iter().enumerate() {
            let Some((earlier, [machine, later @ ..])) = machines.split_at_mut_checked(index)
            else {
                break;
            };
            let cx = context(rig, layer, inputs);
            if span.is_none_or(|span| span.resumed_at.is_none()) {
                machine.steer(cx, inputs);
            }
            if let Some(Span { began, resumed_at, until: step }) = span {
                let others = [&*earlier, &*later];
                let mut update =
                    Update { began, step, resumed_at, travel, inputs, others, log, pose, spare };
                machine.run(cx, index, &mut update);
            }
            machine.mixer.apply(cx, pose, spare);
        }
        self.wardrobe.sort(rig, pose);
        self.body.place(rig, pose);
    }

    /// How far the clips' root motion carried the character in the last update, in its own space.
    /// The host adds this to the character's position.
    pub fn root_motion(&self) -> (f32, f32) {
        (self.travel.x, self.travel.y)
    }

    /// The name of the state that a layer is in.
    pub fn state(&self, layer: LayerId) -> &str {
        let Some(machine) = self.machines.get(layer.0) else { return "" };
        &self.rig.0.layers[layer.0].states[machine.mixer.current().state].name
    }

    /// A bone's transform in the character's space, for attaching things to it.
    pub fn bone(&self, bone: BoneId) -> Transform {
        self.body.world.get(bone.0).copied().unwrap_or(Transform::IDENTITY)
    }

    /// See [`cache`].
    #[inline(always)]
    fn touch(&self) -> usize {
        let mut bits = cache::touch(&self.pose) ^ cache::touch_bones(&self.body.world);
        for machine in &self.machines {
            bits ^= machine.touch();
        }
        bits ^ cache::touch(&self.spare[..self.pose.len()])
    }
}

fn context<'a>(rig: &'a Data, layer: &'a Layer, inputs: &Inputs) -> Context<'a> {
    Context { rig, layer, weight: within(inputs.amount(layer.weight), 0.0, 1.0) }
}

impl fmt::Debug for Animator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Animator ")?;
        f.debug_map().entries(self.rig.layers().map(|(id, name)| (name, self.state(id)))).finish()
    }
}
