//! Bones that lag and settle.
//!
//! Each tip is a weight on a rod, pulled to where the pose puts it. Weights move on in fixed
//! *slices* of the animator's time, and the animator poses the character at the end of each, so the
//! host's step changes nothing. Between slices a weight is shown moved on, but that is not kept.

use crate::rig::joint::Link;
use crate::transform::Transform;
use crate::vector::Vector;

/// In microseconds: one frame at 60 Hz, so that a host at that rate poses once an update.
pub(super) const SLICE: u64 = 16_667;
/// Of a longer update only the end is simulated, from rest.
pub(super) const LONGEST_SWING: u64 = 600 * SLICE;
const SUBSTEPS: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Springs {
    /// For each link, at the end of the last slice and in the character's space of that moment.
    /// `None` is at rest.
    pub weights: Vec<Option<Weight>>,
    /// The animator's time then.
    pub kept_at: u64,
    /// Where the character was in the world then.
    pub kept_placement: Transform,
    /// Where it was at the end of the last update, unless it has teleported since.
    pub placement: Option<Transform>,
    /// Where the host says that it is at the end of the next.
    pub next_placement: Option<Transform>,
}

#[derive(Clone, Copy)]
pub(super) struct Weight {
    pos: Vector,
    velocity: Vector,
    /// The bone's origin, and its tip as posed.
    rod: [Vector; 2],
}

/// What has happened since the end of the last slice.
pub(super) struct Swing {
    seconds: f32,
    ends_slice: bool,
    /// From the character's space then to its space now.
    carry: Transform,
    /// Turns the world's directions into the character's.
    upright: Transform,
}

impl Springs {
    pub fn new(links: usize) -> Self {
        Self { weights: vec![None; links], ..Self::default() }
    }

    pub fn rest(&mut self, now: u64) {
        self.weights.fill(None);
        self.kept_at = now;
    }

    /// Gives where the character is at the start and at the end of an update.
    pub fn begin_update(&mut self) -> [Transform; 2] {
        let Some(end) = self.next_placement else { return [Transform::IDENTITY; 2] };
        let start = match self.placement.replace(end) {
            // Turning to face the other way is no movement through the world.
            Some(start) if start.is_mirrored() != end.is_mirrored() => {
                let Transform { x, y, .. } = self.kept_placement;
                self.kept_placement = Transform { x, y, ..end };
                Transform { x: start.x, y: start.y, ..end }
            }
            Some(start) => start,
            None => {
                self.kept_placement = end;
                end
            }
        };
        [start, end]
    }

    /// Comes to a moment, no later than the end of the slice, at which the character has a place.
    pub fn swing(&mut self, now: u64, placement: Transform) -> Swing {
        let micros = now - self.kept_at;
        // Half way through a half turn, a placement between two others is flat.
        let placement = if placement.inverse().is_some() { placement } else { self.kept_placement };
        let inverse = placement.inverse().unwrap_or_default();
        let size = placement.area().abs().sqrt();
        let swing = Swing {
            seconds: micros as f32 / 1e6,
            ends_slice: micros >= SLICE,
            carry: inverse * self.kept_placement,
            upright: inverse * Transform { a: size, d: size, ..Transform::IDENTITY },
        };
        if swing.ends_slice {
            (self.kept_at, self.kept_placement) = (now, placement);
        }
        swing
    }
}

/// Turns a posed bone to where its weight has swung.
pub(super) fn bend(link: &Link, kept: &mut Option<Weight>, swing: &Swing, bone: &mut Transform) {
    let rod = [bone.origin(), bone.point(link.tip.into())];
    let before = *kept.get_or_insert(Weight { pos: rod[1], velocity: Vector::ZERO, rod });
    let (after, turn) = moved_on(link, before, rod, swing);
    let is_finite = (after.velocity.length() + after.pos.length()).is_finite();
    if swing.ends_slice {
        *kept = is_finite.then_some(after);
    }
    if is_finite {
        *bone = bone.turned(turn).bounded();
    }
}

/// Gives the sine and cosine of the rod's turn from its pose, too.
fn moved_on(link: &Link, before: Weight, rod: [Vector; 2], swing: &Swing) -> (Weight, (f32, f32)) {
    let seconds = swing.seconds / SUBSTEPS as f32;
    let gravity = swing.upright.direction(link.gravity.into());
    let mut pos = swing.carry.point(before.pos);
    let mut velocity = swing.carry.direction(before.velocity);
    let (mut origin, mut tip) =
        (swing.carry.point(before.rod[0]), swing.carry.point(before.rod[1]));
    let origin_step = (rod[0] - origin) * (1.0 / SUBSTEPS as f32);
    let tip_step = (rod[1] - tip) * (1.0 / SUBSTEPS as f32);
    // Implicit Euler, which is stable at any stiffness and damping.
    let resistance = 1.0 + seconds * (link.damping + seconds * link.stiffness);
    let carried = tip_step * (link.damping * (1.0 - link.drag));
    let mut turn = (0.0, 1.0);
    for _ in 0..SUBSTEPS {
        (origin, tip) = (origin + origin_step, tip + tip_step);
        let pull = (tip - pos) * link.stiffness + gravity;
        let free = pos + (velocity + pull * seconds + carried) * (seconds / resistance);
        turn = limited_turn(tip - origin, free - origin, link.limit);
        let next = origin + (tip - origin).turned(turn);
        if seconds > 0.0 {
            velocity = (next - pos) * (1.0 / seconds);
            pos = next;
        }
    }
    (Weight { pos, velocity, rod }, turn)
}

/// The sine and cosine of the turn from one direction to another, or of the limit if that is less.
fn limited_turn(from: Vector, to: Vector, (most_sin, most_cos): (f32, f32)) -> (f32, f32) {
    let turn = Vector { x: from.dot(to), y: from.cross(to) };
    match turn.length() {
        0.0 => (0.0, 1.0),
        length if turn.x < most_cos * length => (most_sin.copysign(turn.y), most_cos),
        length => (turn.y / length, turn.x / length),
    }
}
