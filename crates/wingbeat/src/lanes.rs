//! Arithmetic that is written once, for one number and for four at a time.
//!
//! Four are one instruction where the target has SIMD, and four where it has not. Nothing is fused,
//! so the results have the same bits either way.

use std::ops::{Add, Mul, Sub};

use wide::f32x4;

pub(crate) trait Lanes:
    Copy + From<f32> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl Lanes for f32 {}
impl Lanes for f32x4 {}

#[inline(always)]
pub(crate) fn four(values: &[f32], at: usize) -> f32x4 {
    match values.get(at..at.wrapping_add(4)) {
        Some(&[a, b, c, d]) => f32x4::new([a, b, c, d]),
        _ => f32x4::ZERO,
    }
}

#[inline(always)]
pub(crate) fn put_four(values: &mut [f32], at: usize, four: f32x4) {
    if let Some(Ok(place)) = values.get_mut(at..at.wrapping_add(4)).map(<&mut [f32; 4]>::try_from) {
        *place = four.to_array();
    }
}

#[inline(always)]
pub(crate) fn towards<N: Lanes>(from: N, to: N, t: N) -> N {
    from + (to - from) * t
}
