//! The little mathematics that the synthesiser needs, kept small for the download.

use std::f32::consts::TAU;

/// The sine of a non-negative angle given in turns, good to about one part in a million.
#[inline]
pub fn sine(turns: f32) -> f32 {
    /// Taylor's coefficients of x³ to x¹¹.
    const SERIES: [f32; 5] =
        [-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0];
    let folded = (fraction(turns + 0.75) - 0.5).abs() - 0.25;
    // Small angles skip the fold, whose rounding would put low notes out of tune.
    let x = TAU * if turns < 0.25 { turns } else { folded };
    let x2 = x * x;
    x + x
        * x2
        * (SERIES[0] + x2 * (SERIES[1] + x2 * (SERIES[2] + x2 * (SERIES[3] + x2 * SERIES[4]))))
}

pub fn cosine(turns: f32) -> f32 {
    sine(turns + 0.25)
}

/// The fractional part of a non-negative number. A cast is quicker than `floor` on plain x86-64.
pub fn fraction(x: f32) -> f32 {
    x - (x as i32) as f32
}

pub fn gain_of_decibels(decibels: f32) -> f32 {
    const DECIBELS_PER_DOUBLING: f32 = 6.0206;
    (decibels / DECIBELS_PER_DOUBLING).exp2()
}

/// What is left after `elapsed` of something that falls by 60 dB in `span`. Zero never falls.
pub fn fall(elapsed: f32, span: u16) -> f32 {
    if span == 0 { 1.0 } else { gain_of_decibels(-60.0 * elapsed / f32::from(span)) }
}

pub fn percent(value: impl Into<f32>) -> f32 {
    value.into() * 0.01
}

/// White noise from a linear congruential generator, whose top bits are plenty for the ear.
#[derive(Clone, Copy)]
pub struct White(pub u32);

impl White {
    /// The next sample, from -1 to 1.
    #[inline]
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sine_matches_the_standard_one() {
        for step in 0..3000 {
            let turns = step as f32 / 1000.0;
            let exact = (f64::from(turns) * std::f64::consts::TAU).sin();
            assert!((f64::from(sine(turns)) - exact).abs() < 2e-6, "at {turns} turns");
        }
    }
}
