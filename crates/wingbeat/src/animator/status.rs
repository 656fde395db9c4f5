//! What a layer is playing at this moment, for tools to show.

use super::visit::Cause;
use super::{Animator, context};
use crate::LayerId;
use crate::source::BlendKind;

/// One layer at this moment, from [`Animator::status`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The state it is in.
    pub state: usize,
    /// How long it has been there.
    pub seconds: f32,
    /// The transition that brought it there, unless it started there or was forced.
    pub entered_by: Option<usize>,
    /// The kind of blend that is running, and how far it has come, from 0 to 1.
    pub blend: Option<(BlendKind, f32)>,
    /// The layer's own weight.
    pub weight: f32,
    /// The current state's motion, then those that are fading out, from newest to oldest.
    pub playing: Vec<Playing>,
}

/// A motion that has a share in a layer's pose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playing {
    /// The state whose motion it is.
    pub state: usize,
    /// Its share. A layer's shares sum to 1.
    pub weight: f32,
    /// How far through its cycle it is, from 0 to 1.
    pub phase: f32,
    /// The share of each of its [clips](crate::inspect::Node::clips). They sum to 1.
    pub clip_weights: Vec<f32>,
}

impl Animator {
    /// Whether a layer is in the state of this name, or in one of the group of this name.
    pub fn is_in(&self, layer: LayerId, name: &str) -> bool {
        let Some(machine) = self.machines.get(layer.0) else { return false };
        let (layer, state) = (&self.rig.0.layers[layer.0], machine.mixer.current().state);
        layer.states[state].name == name
            || layer.groups.iter().any(|group| group.name == name && group.states.contains(state))
    }

    /// The name of the clip that has the largest share in a layer's current state, if it plays any.
    pub fn clip(&self, layer: LayerId) -> Option<&str> {
        let current = self.machines.get(layer.0)?.mixer.current();
        let clip = current.heaviest_clip(&self.rig.0.layers[layer.0].states[current.state])?;
        Some(&self.rig.0.clips[clip].name)
    }

    /// What a layer is playing and blending. `None` only for another rig's layer.
    pub fn status(&self, layer: LayerId) -> Option<Status> {
        let (machine, layer) = (self.machines.get(layer.0)?, &self.rig.0.layers[layer.0]);
        let mixer = &machine.mixer;
        let mut left = 1.0;
        let mut playing = Vec::new();
        for (depth, playback) in mixer.playing().iter().enumerate().rev() {
            let state = &layer.states[playback.state];
            let weight = if depth == 0 { left } else { left * playback.share };
            left -= weight;
            playing.push(Playing {
                state: playback.state,
                weight,
                phase: playback.phase(state) as f32,
                clip_weights: playback.weights(state).to_vec(),
            });
        }
        Some(Status {
            state: mixer.current().state,
            seconds: (mixer.age as f64 / 1e6) as f32,
            entered_by: machine.entered_by.and_then(Cause::transition),
            blend: Some((mixer.blend.1, mixer.progress(0))).filter(|(_, progress)| *progress < 1.0),
            weight: context(&self.rig.0, layer, &self.inputs).weight,
            playing,
        })
    }
}
