//! The compiled rig: immutable, with every name turned into an index.
//!
//! A pose is one flat array of *channels*, each holding a departure from rest, so that zero is the
//! rest pose and every blend is the same arithmetic. The bones' channels come first, one plane for
//! each of `ANGLE` to `SCALE_Y`. Each part's follow: `LOOKS` of them, then a weight for each sprite
//! that the part can show. Last come the channels that exist only because a clip keys them: shear,
//! draw order, IK, boxes, points and meshes' vertices.

use super::curve::Curve;
use super::joint::{Bone, HitBox, Ik, Keyed, Link, Point, RestPose, Step};
use super::machine::{Forced, Group, Transition};
use super::sprite::Sprite;
use crate::condition::{FIRST_LAYER, Op, STATECHARTS};
use crate::set::Set;
use crate::source::{BlendMode, Mode, Param, Value};
use crate::transform::Transform;

/// A motion's clock counts these in a millisecond at normal speed.
pub(crate) const TICKS_PER_MS: u64 = 36_000_000;
/// Opacity, red, green and blue.
pub(crate) const LOOKS: usize = 4;

/// Whether this build plays meshes, boxes, points and root motion. A game that only loads baked rigs
/// may leave them out: such rigs are then refused, and the code behind this constant is dropped.
pub(crate) const GEOMETRY: bool = cfg!(feature = "geometry");
pub(crate) const NEEDS_GEOMETRY: &str =
    "the rig has meshes, boxes, points or root motion, which need wingbeat's feature `geometry`";

#[derive(Default)]
pub(crate) struct Data {
    pub bones: Vec<Bone>,
    pub rest: RestPose,
    /// In drawing order at rest.
    pub parts: Vec<Part>,
    pub sprites: Vec<Sprite>,
    pub params: Vec<(String, Param)>,
    pub events: Vec<String>,
    /// The clips as written, then copies that masks have cut down.
    pub clips: Vec<Clip>,
    pub written_clips: usize,
    pub layers: Vec<Layer>,
    pub channels: usize,
    pub iks: Vec<Ik>,
    pub links: Vec<Link>,
    pub steps: Vec<Step>,
    pub skins: Vec<Skin>,
    pub default_skin: Option<usize>,
    pub boxes: Vec<HitBox>,
    pub points: Vec<Point>,
    /// Whether any clip has root motion.
    pub has_travel: bool,
}

pub(crate) struct Skin {
    pub name: String,
    /// Sprites, each with what is shown instead.
    pub swaps: Vec<(usize, Option<usize>)>,
}

pub(crate) struct Part {
    pub name: String,
    pub bone: usize,
    /// None for a part that sits squarely on its bone, as most do.
    pub placement: Option<Transform>,
    pub rest: [f32; LOOKS],
    /// The first of its channels.
    pub channel: usize,
    /// What it can show, starting with what it shows at rest.
    pub sprites: Vec<Option<usize>>,
    pub crossfade: bool,
    pub blend: BlendMode,
    pub z: Keyed,
    /// Its place among the parts as they are written, which settles ties in `z`.
    pub written_at: usize,
}

pub(crate) struct Clip {
    pub name: String,
    /// In its own ticks, as all its times are.
    pub cycle: u32,
    /// Its ticks a second.
    pub rate: u32,
    pub cycle_ms: f32,
    /// Half a microsecond in its ticks, if they fall between the animator's microseconds. A key is
    /// reached that much early, so that a step of one frame, rounded down, still shows the next.
    pub early: f32,
    /// How many cycles it plays; 0 for ever.
    pub cycles: u32,
    /// Whether its curves run backwards in the second half of the cycle.
    pub ping_pong: bool,
    pub curves: Vec<Curve>,
    pub swaps: Vec<Swap>,
    /// Events in order of time.
    pub events: Vec<EventCue>,
    /// Its root motion: curves on two channels of their own, x and y, to be summed.
    pub travel: Vec<Curve>,
}

impl Clip {
    /// Its cycle on a motion's clock.
    pub fn clock_ticks(&self) -> u64 {
        let (cycle, rate) = (u64::from(self.cycle) * 1000, u64::from(self.rate));
        cycle / rate * TICKS_PER_MS + cycle % rate * TICKS_PER_MS / rate
    }

    /// Its cycle to the nearest millisecond, which is 0 only for a still pose.
    pub fn whole_ms(&self) -> u32 {
        ((self.cycle_ms + 0.5) as u32).max(u32::from(self.cycle > 0))
    }
}

/// Which of its sprites a part shows through a cycle.
pub(crate) struct Swap {
    pub part: usize,
    pub keys: Vec<Cue>,
}

pub(crate) struct EventCue {
    pub ms: u32,
    pub index: usize,
    pub values: Vec<Value>,
}

/// One of a part's sprites at a moment.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub ms: u32,
    pub index: usize,
}

pub(crate) struct Layer {
    pub name: String,
    pub mode: Mode,
    pub weight: Amount,
    /// The bones it may touch. Only tools read this: its clips have been cut down already.
    pub mask: Set,
    pub start: usize,
    pub states: Vec<State>,
    pub groups: Vec<Group>,
    /// In written order.
    pub transitions: Vec<Transition>,
    /// The order in which `transitions` are tried.
    pub ranking: Vec<usize>,
    pub forced: Vec<Forced>,
}

/// Every motion is a 2D blend tree: a 1D tree's samples lie on a line, and a clip is one sample.
pub(crate) struct State {
    pub name: String,
    pub samples: Vec<Sample>,
    pub axes: [Amount; 2],
    /// The cycle of its longest clip, in which its clock counts.
    pub ticks_per_cycle: u64,
    /// How many cycles it plays; 0 for ever, which needs a cycle longer than 0.
    pub cycles: u32,
    pub speed: Amount,
    pub progress: Option<Amount>,
    pub is_final: bool,
    pub is_reversible: bool,
    /// Whether its samples are directions, of which one plays, and not points to mix.
    pub is_directional: bool,
}

pub(crate) struct Sample {
    pub point: [f32; 2],
    pub clip: usize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Amount {
    pub param: Option<usize>,
    pub factor: f32,
}

impl Data {
    /// Works out the tables that make playing quick, which are neither written nor baked.
    pub fn prepare(&mut self) {
        self.rest = RestPose::of(&self.bones);
        for clip in &mut self.clips {
            clip.curves.iter_mut().for_each(Curve::prepare);
        }
    }

    pub fn needs_geometry(&self) -> bool {
        self.has_travel
            || !self.boxes.is_empty()
            || !self.points.is_empty()
            || self.sprites.iter().any(|sprite| sprite.mesh.is_some())
    }

    pub fn needs_statecharts(&self) -> bool {
        self.layers.iter().any(|layer| {
            let mut ops = layer.transitions.iter().flat_map(|way| &way.condition.ops);
            !layer.groups.is_empty() || ops.any(|op| matches!(op, Op::Compare(_) | Op::Among(_)))
        })
    }

    /// The words for a signal that is a state, such as `legs` and `run`, as `layer` read it.
    pub fn state_read<'a>(
        &'a self,
        layer: &'a Layer,
        signal: usize,
        value: f32,
    ) -> (&'a str, &'a str) {
        let other = signal.checked_sub(FIRST_LAYER).and_then(|other| self.layers.get(other));
        let state = other.unwrap_or(layer).states.get(value as usize);
        (other.map_or("previous", |other| &other.name), state.map_or("none", |state| &state.name))
    }
}

impl Layer {
    /// The group that a target is, unless it is a state.
    #[inline(always)]
    pub fn group(&self, target: usize) -> Option<&Group> {
        self.groups.get(target.wrapping_sub(self.states.len())).filter(|_| STATECHARTS)
    }

    /// The state that entering a target gives.
    pub fn choice(&self, mut target: usize, value_of: &dyn Fn(usize) -> f32) -> usize {
        while let Some(group) = self.group(target) {
            target = group.branch(value_of).map_or(0, |branch| branch.to);
        }
        target
    }

    /// Those of its transitions, then those of its groups.
    #[cfg(feature = "check")]
    pub fn conditions(&self) -> impl Iterator<Item = &crate::condition::Condition> {
        let branches = self.groups.iter().flat_map(|group| &group.branches);
        self.transitions.iter().map(|way| &way.condition).chain(branches.map(|it| &it.condition))
    }
}

impl Part {
    /// The channels that hold its sprites' weights.
    #[inline(always)]
    pub fn weights(&self) -> std::ops::Range<usize> {
        self.channel + LOOKS..self.channel + LOOKS + self.sprites.len()
    }
}
