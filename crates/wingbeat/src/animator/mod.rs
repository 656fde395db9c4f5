//! One character playing a rig.
//!
//! An update takes in the host's [`inputs`], then for each layer runs its [`machine`] and lets its
//! [`mixer`] write over the pose of the layers before. Last it places the bones. All memory is
//! allocated when the animator is made.

mod clock;
mod draw;
mod events;
mod inputs;
mod log;
mod machine;
mod mixer;
mod playback;
mod pose;
mod residue;
mod snapshot;
pub(crate) mod status;
pub(crate) mod why_not;

use std::fmt;

use crate::rig::data::{Data, Layer};
use crate::source::Param;
use crate::{BoneId, EventId, LayerId, ParamId, Rig, Transform};
use clock::{Clock, within};
pub use draw::Draw;
pub use events::{Event, EventKind};
use inputs::Inputs;
use log::Log;
pub use log::LogEntry;
use machine::{Machine, Update};
use playback::Context;
pub use snapshot::Snapshot;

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
    pose: Vec<f32>,
    /// Working memory for blends, which holds nothing between updates.
    spare: Vec<f32>,
    world: Vec<Transform>,
    log: Log,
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
            pose: vec![0.0; data.channels],
            spare: vec![0.0; data.channels * mixer::SPARE_POSES],
            world: vec![Transform::IDENTITY; data.bones.len()],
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
        for (machine, layer) in self.machines.iter_mut().zip(&self.rig.0.layers) {
            machine.place(layer.start, 0);
        }
        self.pose_layers(None);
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
                current.ticks = clock::fraction_of(state.cycle_ticks(), phase);
                // The end of the loop is its start, not a cycle that has been played.
                current.ticks %= state.cycle_ticks();
                machine.unreported = current.ticks;
            }
        }
        self.pose_layers(None);
    }

    /// Takes transitions, moves time on and works out the new pose.
    ///
    /// The step is rounded to a microsecond, and is at most an hour. One that is negative or not
    /// finite counts as 0, which still takes transitions.
    pub fn update(&mut self, seconds: f32) {
        let step = self.clock.step(seconds);
        self.inputs.begin_update(&self.rig.0, step);
        self.pose_layers(Some(step));
        self.inputs.forced.fill(false);
    }

    /// Builds the pose. With a step, each layer's machine runs first.
    fn pose_layers(&mut self, step: Option<u64>) {
        let Self { rig: Rig(rig), clock, inputs, machines, pose, spare, world, log } = self;
        pose.fill(0.0);
        for (index, (machine, layer)) in machines.iter_mut().zip(&rig.layers).enumerate() {
            let cx = context(rig, layer, inputs);
            machine.mixer.steer(cx, inputs);
            if let Some(step) = step {
                let began = clock.micros - step;
                machine.run(cx, index, &mut Update { began, step, inputs, log, pose, spare });
            }
            machine.mixer.apply(cx, pose, spare);
        }
        pose::place_bones(rig, pose, world);
    }

    /// The name of the state that a layer is in.
    pub fn state(&self, layer: LayerId) -> &str {
        let Some(machine) = self.machines.get(layer.0) else { return "" };
        &self.rig.0.layers[layer.0].states[machine.mixer.current().state].name
    }

    /// A bone's transform in the character's space, for attaching things to it.
    pub fn bone(&self, bone: BoneId) -> Transform {
        self.world.get(bone.0).copied().unwrap_or(Transform::IDENTITY)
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
