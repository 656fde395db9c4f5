//! What the animator takes for granted about a compiled rig, checked for one that came as bytes.
//!
//! The compiler makes all of this true. Here it keeps bytes that pass the checksum, but were not
//! baked by it, from indexing out of range or overflowing a clock.

use super::data::{Amount, Clip, Data, Entry, LOOKS, Layer, PLANES, State};
use crate::condition::{Condition, Op};
use crate::limits;

impl Data {
    pub(super) fn is_sound(&self) -> bool {
        let part_channels: usize = self.parts.iter().map(|part| LOOKS + part.sprites.len()).sum();
        self.bones.len() <= limits::BONES
            && self.layers.len() <= limits::LAYERS
            && self.channels == self.bones.len() * PLANES + part_channels
            && (0..).zip(&self.bones).all(|(index, bone)| bone.parent < Some(index))
            && self.parts.iter().all(|part| {
                part.bone < self.bones.len()
                    && part.channel < self.channels
                    && part.weights().end <= self.channels
                    && part.sprites.iter().all(|&sprite| sprite < Some(self.sprites.len()))
            })
            && self.clips.iter().all(|clip| self.clip_is_sound(clip))
            && self.layers.iter().all(|layer| self.layer_is_sound(layer))
    }

    fn clip_is_sound(&self, clip: &Clip) -> bool {
        clip.curves.iter().all(|curve| {
            !curve.keys.is_empty()
                && curve.keys.len().checked_mul(curve.channels.len()) == Some(curve.values.len())
                && curve.channels.iter().all(|&channel| channel < self.channels)
        }) && clip.swaps.iter().all(|swap| swap.part < self.parts.len())
            && clip
                .events
                .iter()
                .all(|cue| cue.index < self.events.len() && cue.ms <= clip.cycle_ms)
    }

    fn layer_is_sound(&self, layer: &Layer) -> bool {
        let is_state = |entry: Entry| entry.state < layer.states.len();
        self.amount_is_sound(layer.weight)
            && layer.start < layer.states.len()
            && layer.states.iter().all(|state| self.state_is_sound(state))
            && layer.ranking.iter().all(|&index| index < layer.transitions.len())
            && layer
                .transitions
                .iter()
                .all(|way| is_state(way.entry) && self.condition_is_sound(&way.condition))
            && layer.forced.iter().all(|way| is_state(way.entry) && way.event < self.events.len())
    }

    fn state_is_sound(&self, state: &State) -> bool {
        let amounts =
            [state.axes[0], state.axes[1], state.speed, state.progress.unwrap_or_default()];
        state.samples.len() <= limits::TREE_CLIPS
            && state.samples.iter().all(|sample| sample.clip < self.clips.len())
            && state.cycle_ms <= 2 * limits::TIME_MS
            && state.cycles <= limits::REPEATS
            && (state.cycle_ms > 0 || state.cycles == 1)
            && amounts.iter().all(|&amount| self.amount_is_sound(amount))
    }

    fn amount_is_sound(&self, amount: Amount) -> bool {
        amount.param < Some(self.params.len())
    }

    fn condition_is_sound(&self, condition: &Condition) -> bool {
        let mut pending = 0;
        for op in &condition.ops {
            pending = match op {
                Op::Test(test) if test.param < self.params.len() => pending + 1,
                Op::Not if pending >= 1 => pending,
                Op::And | Op::Or if pending >= 2 => pending - 1,
                _ => return false,
            };
        }
        pending <= 1 && condition.ops.len() <= limits::CONDITION_BYTES
    }
}
