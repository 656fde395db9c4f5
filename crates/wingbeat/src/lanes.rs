//! Arithmetic that is written once, for one number and for four at a time.
//!
//! Four are one instruction where the target has SIMD, and four where it has not. Nothing is fused,
//! so the results have the same bits either way.

use std::ops::{Add, Mul, Sub};

use wide::f32x4;

pub(crate) trait Lanes:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// In every lane. A build for size would make a call of `splat`, and a loop of `[number; 4]`.
    fn of(number: f32) -> Self;

    /// From one place on.
    fn at(values: &[f32], at: usize) -> Self;
}

impl Lanes for f32 {
    #[inline(always)]
    fn of(number: f32) -> Self {
        number
    }

    #[inline(always)]
    fn at(values: &[f32], at: usize) -> Self {
        values[at]
    }
}

impl Lanes for f32x4 {
    #[inline(always)]
    fn of(number: f32) -> Self {
        Self::new([number, number, number, number])
    }

    #[inline(always)]
    fn at(values: &[f32], at: usize) -> Self {
        Self::new(*tail(values, at).first_chunk().expect("four values"))
    }
}

/// `&items[at..]`, which a build for size would make a call of. Empty past the end.
#[inline(always)]
pub(crate) fn tail<T>(items: &[T], at: usize) -> &[T] {
    match items.split_at_checked(at) {
        Some((_, tail)) => tail,
        None => &[],
    }
}

#[inline(always)]
pub(crate) fn towards<N: Lanes>(from: N, to: N, t: N) -> N {
    from + (to - from) * t
}
