//! What the animator takes for granted about a compiled rig, checked for one that came as bytes.
//!
//! The compiler makes all of this true. Here it keeps bytes that pass the checksum, but were not
//! baked by it, from indexing out of range or overflowing a clock.

use super::curve::Curve;
use super::data::{Amount, Clip, Data, GEOMETRY, LOOKS, Layer, State, TICKS_PER_MS};
use super::joint::{PLANES, Step};
use super::machine::{Entry, Group};
use crate::condition::{Condition, FIRST_LAYER, Op, PREVIOUS, STATECHARTS};
use crate::limits;

impl Data {
    pub(super) fn is_sound(&self) -> bool {
        let part_channels: usize = self.parts.iter().map(|part| LOOKS + part.sprites.len()).sum();
        let fixed = self.bones.len() * PLANES + part_channels;
        let curves = self.clips.iter().flat_map(|clip| &clip.curves);
        let keyed: usize = curves.map(|curve| curve.channels.len()).sum();
        self.bones.len() <= limits::BONES
            && self.params.len() <= limits::PARAMS
            && self.layers.len() <= limits::LAYERS
            && (fixed..=fixed + keyed).contains(&self.channels)
            && self.steps.iter().all(|&step| self.step_is_sound(step))
            && self.skins_are_sound()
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

    fn step_is_sound(&self, step: Step) -> bool {
        let last_bone = match step {
            Step::Place(bone) | Step::Attach(bone) => Some(bone),
            Step::Ik(ik) => {
                self.iks.get(ik).map(|ik| ik.bone.max(ik.target).max(ik.upper.unwrap_or(0)))
            }
            Step::Link(link) => self.links.get(link).map(|link| link.bone),
        };
        last_bone.is_some_and(|bone| bone < self.bones.len())
    }

    fn skins_are_sound(&self) -> bool {
        let mut swaps = self.skins.iter().flat_map(|skin| &skin.swaps);
        self.default_skin < Some(self.skins.len())
            && swaps.all(|&(sprite, instead)| Some(sprite).max(instead) < Some(self.sprites.len()))
    }

    fn clip_is_sound(&self, clip: &Clip) -> bool {
        let fits = |curve: &Curve, channels: usize| {
            !curve.keys.is_empty()
                && curve.keys.len().checked_mul(curve.channels.len()) == Some(curve.values.len())
                && curve.channels.iter().all(|&channel| channel < channels)
        };
        clip.curves.iter().all(|curve| fits(curve, self.channels))
            && (!GEOMETRY || clip.travel.iter().all(|curve| fits(curve, 2)))
            && clip.swaps.iter().all(|swap| swap.part < self.parts.len())
            && clip.events.iter().all(|cue| cue.index < self.events.len() && cue.ms <= clip.cycle)
    }

    fn layer_is_sound(&self, layer: &Layer) -> bool {
        let is_state = |entry: Entry| entry.state < layer.states.len() + layer.groups.len();
        self.amount_is_sound(layer.weight)
            && layer.states.len() <= limits::STATES
            && layer.start < layer.states.len()
            && layer.states.iter().all(|state| self.state_is_sound(state))
            && layer.groups.len() <= limits::GROUPS
            && (layer.states.len()..)
                .zip(&layer.groups)
                .all(|(own, it)| STATECHARTS && self.group_is_sound(it, own))
            && layer.ranking.iter().all(|&index| index < layer.transitions.len())
            && layer.transitions.iter().all(|way| {
                is_state(way.entry)
                    && self.condition_is_sound(&way.condition)
                    && way.from.iter().all(|state| state < layer.states.len())
                    && way
                        .sources
                        .iter()
                        .all(|&source| source < layer.states.len() + layer.groups.len())
            })
            && layer.forced.iter().all(|way| is_state(way.entry) && way.event < self.events.len())
    }

    fn group_is_sound(&self, group: &Group, own: usize) -> bool {
        group.branches.iter().all(|it| it.to < own && self.condition_is_sound(&it.condition))
            && group.reads.len() <= FIRST_LAYER + limits::LAYERS
            && group.reads.iter().all(|&signal| self.is_signal(signal))
    }

    fn is_signal(&self, signal: usize) -> bool {
        signal < self.params.len() || (PREVIOUS..FIRST_LAYER + self.layers.len()).contains(&signal)
    }

    fn state_is_sound(&self, state: &State) -> bool {
        let amounts =
            [state.axes[0], state.axes[1], state.speed, state.progress.unwrap_or_default()];
        state.samples.len() <= limits::TREE_CLIPS
            && state.samples.iter().all(|sample| sample.clip < self.clips.len())
            && state.ticks_per_cycle <= 2 * u64::from(limits::TIME_MS + 1) * TICKS_PER_MS
            && state.cycles <= limits::REPEATS
            && (state.ticks_per_cycle > 0 || state.cycles == 1)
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
                Op::Compare(_)
                    if STATECHARTS
                        && op.signals().iter().all(|&it| it < Some(self.params.len())) =>
                {
                    pending + 1
                }
                Op::Among(among) if STATECHARTS && self.is_signal(among.signal) => pending + 1,
                Op::Not if pending >= 1 => pending,
                Op::And | Op::Or if pending >= 2 => pending - 1,
                _ => return false,
            };
        }
        pending <= 1 && condition.ops.len() <= limits::CONDITION_BYTES
    }
}
