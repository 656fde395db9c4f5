//! The shapes that a value can take on its way from one key to the next.

use crate::transform::sin_cos;

/// The shape of the way from a key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
}

impl Ease {
    /// How far the value has come when `t` of the time, from 0 to 1, has passed.
    #[inline(always)]
    pub(crate) fn apply(self, t: f32) -> f32 {
        if self == Self::Linear { t } else { self.curve(t) }
    }

    fn curve(self, t: f32) -> f32 {
        let left = 1.0 - t;
        match self {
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
