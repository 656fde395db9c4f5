//! The shapes that a value can take on its way from one key to the next.

use std::fmt;

use crate::transform::{sin_cos, within};

/// The shape of the way from a key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ease {
    /// At a steady rate.
    #[default]
    Linear,
    /// Holds, then jumps.
    Step,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly, much like half a sine wave.
    InOut,
    /// A stronger `In`.
    InCubic,
    /// A stronger `Out`.
    OutCubic,
    /// A stronger `InOut`.
    InOutCubic,
    /// Pulls back by a tenth first.
    InBack,
    /// Overshoots by a tenth and settles.
    OutBack,
    /// Pulls back first and overshoots last.
    InOutBack,
    /// Springs around the target.
    OutElastic,
    /// Falls on the target and bounces three times.
    OutBounce,
    /// As CSS's `cubic-bezier(x1, y1, x2, y2)`. Make one with [`Ease::bezier`].
    Bezier(Exact, Exact, Exact, Exact),
}

/// An `f32` that is compared by its bits, so that what holds it can be `Eq` and `Hash`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ron", serde(from = "f32", into = "f32"))]
pub struct Exact(u32);

impl From<f32> for Exact {
    fn from(number: f32) -> Self {
        Self(number.to_bits())
    }
}

impl From<Exact> for f32 {
    fn from(exact: Exact) -> Self {
        Self::from_bits(exact.0)
    }
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f32::from(*self).fmt(f)
    }
}

impl Ease {
    /// The cubic curve from (0, 0) to (1, 1) with these two handles, whose x must be from 0 to 1.
    pub fn bezier(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        Self::Bezier(x1.into(), y1.into(), x2.into(), y2.into())
    }

    /// How far the value has come when `t` of the time, from 0 to 1, has passed.
    #[inline(always)]
    pub(crate) fn apply(&self, t: f32) -> f32 {
        if matches!(self, Self::Linear) { t } else { self.curve(t) }
    }

    fn curve(&self, t: f32) -> f32 {
        let left = 1.0 - t;
        match *self {
            Self::Linear => t,
            Self::Step => 0.0,
            Self::In => t * t,
            Self::Out => 1.0 - left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::InCubic => cubic(t, 0.0),
            Self::OutCubic => 1.0 - cubic(left, 0.0),
            Self::InOutCubic => both_ends(t, 0.0),
            Self::InBack => cubic(t, PULL),
            Self::OutBack => 1.0 - cubic(left, PULL),
            Self::InOutBack => both_ends(t, PULL * 1.5),
            Self::OutElastic => 1.0 - left * left * cubic(left, 0.0) * sin_cos(t * 3.0 * 360.0).1,
            Self::OutBounce => bounce(t),
            Self::Bezier(x1, y1, x2, y2) => {
                bezier(t, [x1.into(), x2.into()], [y1.into(), y2.into()])
            }
        }
    }
}

/// The pull that makes `cubic` dip by a tenth.
const PULL: f32 = 1.7;

fn cubic(t: f32, pull: f32) -> f32 {
    t * t * (t + pull * (t - 1.0))
}

fn both_ends(t: f32, pull: f32) -> f32 {
    if t < 0.5 { cubic(2.0 * t, pull) / 2.0 } else { 1.0 - cubic(2.0 - 2.0 * t, pull) / 2.0 }
}

/// Halves the curve until the piece that holds `t` is as good as straight.
fn bezier(t: f32, xs: [f32; 2], ys: [f32; 2]) -> f32 {
    let along = |[first, second]: [f32; 2], s: f32| {
        s * (3.0 * (1.0 - s) * ((1.0 - s) * first + s * second) + s * s)
    };
    let (mut low, mut width) = (0.0, 1.0);
    for _ in 0..12 {
        width /= 2.0;
        if along(xs, low + width) <= t {
            low += width;
        }
    }
    let (from, to) = (along(xs, low), along(xs, low + width));
    along(ys, low + width * within((t - from) / (to - from), 0.0, 1.0))
}

/// A ball under gravity, each of whose arcs lasts half as long as the one before.
fn bounce(t: f32) -> f32 {
    // In units of the first fall: the fall itself, then arcs of 1, 1/2 and 1/4.
    let mut from_top = t * 2.75;
    let mut half_arc = 1.0;
    while from_top > half_arc && half_arc > 0.125 {
        from_top -= 1.5 * half_arc;
        half_arc /= 2.0;
    }
    1.0 - (half_arc * half_arc - from_top * from_top)
}
