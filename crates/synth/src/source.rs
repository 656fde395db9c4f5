//! The two raw materials of every sound: a series of partials, and a band of noise.
//!
//! Frequencies here are in turns a sample, so 0.5 is the Nyquist limit.

use crate::math::{White, cosine, fraction, gain_of_decibels, sine};

/// Samples made at a time. Notes start, and envelopes turn, on these boundaries.
pub const BLOCK: usize = 64;
pub type Block = [f32; BLOCK];

/// Nothing louder than `ALIAS_DECIBELS` is made above this frequency.
pub const CEILING: f32 = 0.47;
const ALIAS_DECIBELS: f32 = -66.0;

/// Evenly spaced partials, each `bright` times as strong as the one below.
///
/// The whole series has a closed form (Moorer's discrete summation formula), so it costs the
/// same however rich it is. Letting `bright` fall makes the high partials die first, as on a
/// plucked string; a spacing that is not a whole multiple of the pitch makes bells and wood.
#[derive(Default)]
pub struct Partials {
    phase: f32,
    gap_phase: f32,
    bright: Option<f32>,
}

impl Partials {
    pub fn fill(&mut self, out: &mut Block, frequency: f32, gap: f32, bright: f32) {
        const BRIGHTEST: f32 = 0.92;
        let partials_that_fit = (CEILING - frequency) / gap;
        let target =
            bright.min(BRIGHTEST).min(gain_of_decibels(ALIAS_DECIBELS / partials_that_fit));
        let mut bright = self.bright.replace(target).unwrap_or(target);
        let bright_step = (target - bright) / BLOCK as f32;
        let even_power = (1.0 - target * target).sqrt();

        let mut first = Rotor::advance(&mut self.phase, frequency);
        let mut gap = Rotor::advance(&mut self.gap_phase, gap);
        for sample in out {
            // The imaginary part of first / (1 - bright * gap), a geometric series.
            let (re, im) = (1.0 - bright * gap.cos, bright * gap.sin);
            *sample = even_power * (first.sin * re + first.cos * im) / (re * re + im * im);
            first.turn();
            gap.turn();
            bright += bright_step;
        }
    }
}

/// A point going round the unit circle. It is made anew each block, so rounding cannot build up.
struct Rotor {
    cos: f32,
    sin: f32,
    step_cos: f32,
    step_sin: f32,
}

impl Rotor {
    /// A rotor that starts at `phase`, which is moved on to the start of the next block.
    fn advance(phase: &mut f32, frequency: f32) -> Rotor {
        let start = *phase;
        *phase = fraction(start + frequency * BLOCK as f32);
        Rotor {
            cos: cosine(start),
            sin: sine(start),
            step_cos: cosine(frequency),
            step_sin: sine(frequency),
        }
    }

    #[inline(always)]
    fn turn(&mut self) {
        (self.cos, self.sin) = (
            self.cos * self.step_cos - self.sin * self.step_sin,
            self.sin * self.step_cos + self.cos * self.step_sin,
        );
    }
}

/// White noise through two state-variable band-pass filters. One alone leaves too much hiss.
pub struct Noise {
    white: White,
    stages: [(f32, f32); 2],
}

impl Noise {
    pub fn new(white: White) -> Noise {
        Noise { white, stages: [(0.0, 0.0); 2] }
    }

    pub fn fill(&mut self, out: &mut Block, frequency: f32, q: f32) {
        let tangent = sine(frequency / 2.0) / cosine(frequency / 2.0);
        let damping = 1.0 / q;
        let scale = 1.0 / (1.0 + tangent * (tangent + damping));
        // A narrower band passes less power, so it is fed more.
        let drive = 0.6 * (q / frequency).sqrt();
        for sample in out {
            *sample = self.white.sample() * drive;
            for (band_state, low_state) in &mut self.stages {
                let band = scale * (*band_state + tangent * (*sample - *low_state));
                *low_state += 2.0 * tangent * band;
                *band_state = 2.0 * band - *band_state;
                *sample = band * damping;
            }
        }
    }
}
