//! The compiled form of bones, and of what moves or marks them besides clips.

use crate::source::Shape;
use crate::transform::Transform;

pub(crate) const ANGLE: usize = 0;
pub(crate) const X: usize = 1;
pub(crate) const Y: usize = 2;
pub(crate) const SCALE_X: usize = 3;
pub(crate) const SCALE_Y: usize = 4;
pub(crate) const PLANES: usize = 5;

/// A number that few rigs key, so it gets a channel only when a clip does.
#[derive(Clone, Copy)]
pub(crate) struct Keyed {
    pub rest: f32,
    pub channel: Option<usize>,
}

impl Keyed {
    pub fn at(rest: f32) -> Self {
        Self { rest, channel: None }
    }

    #[inline(always)]
    pub fn value(self, pose: &[f32]) -> f32 {
        match self.channel {
            Some(channel) if channel < pose.len() => self.rest + pose[channel],
            _ => self.rest,
        }
    }
}

pub(crate) struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub rest: [f32; PLANES],
    pub shear: Keyed,
    pub inherits: Inherits,
}

/// The bones' `rest`, in planes as a pose has them, so that four bones are read at once.
#[derive(Default)]
pub(crate) struct RestPose {
    pub planes: Vec<f32>,
    /// Whether no bone is sheared, and each inherits everything.
    pub is_plain: bool,
}

impl RestPose {
    pub fn of(bones: &[Bone]) -> Self {
        let mut rest = Self { planes: vec![0.0; PLANES * bones.len()], is_plain: true };
        for (index, Bone { rest: own, shear, inherits, .. }) in bones.iter().enumerate() {
            (0..PLANES).for_each(|plane| rest.planes[plane * bones.len() + index] = own[plane]);
            rest.is_plain &= shear.rest == 0.0 && shear.channel.is_none();
            rest.is_plain &= inherits.pos && inherits.rot && inherits.scale;
        }
        rest
    }
}

/// What a bone takes from its parent.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Inherits {
    pub pos: bool,
    pub rot: bool,
    pub scale: bool,
    pub mirror: bool,
}

pub(crate) struct Ik {
    /// The parent of `bone`, if it turns too.
    pub upper: Option<usize>,
    pub bone: usize,
    pub tip: (f32, f32),
    pub target: usize,
    pub weight: Keyed,
    /// 1 for clockwise, and -1 for anticlockwise.
    pub bend: Keyed,
}

/// One bone of a spring.
pub(crate) struct Link {
    pub bone: usize,
    pub tip: (f32, f32),
    pub stiffness: f32,
    pub damping: f32,
    pub drag: f32,
    pub gravity: (f32, f32),
    /// The sine and cosine of the most that it turns.
    pub limit: (f32, f32),
}

/// One of the things to do, in order, once the clips have placed every bone.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// Places a bone again, because its parent has turned.
    Place(usize),
    /// Likewise, but keeps the direction that IK has given it.
    Attach(usize),
    Ik(usize),
    Link(usize),
}

/// A hit box or an attachment point.
pub(crate) struct Marker<T> {
    pub name: String,
    pub bone: usize,
    /// 1 or 0.
    pub on: Keyed,
    pub form: T,
}

pub(crate) type HitBox = Marker<Shape>;
pub(crate) type Point = Marker<Transform>;
