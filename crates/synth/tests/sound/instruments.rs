//! The instruments are in tune, do not alias, and sound alike at any sample rate.

use std::f64::consts::TAU;

use synth::measure::{decibels, rms};

use crate::{RATE, effect};

const PITCHED: [&str; 10] =
    ["harp", "zither", "banjo", "bass", "bell", "marimba", "flute", "reed", "horn", "pad"];

fn note(instrument: &str, note: &str, rate: u32) -> Vec<f32> {
    let phrase = format!(r#"(instrument: "{instrument}", step: 800, notes: "{note}")"#);
    effect(&format!("(length: 800, phrases: [{phrase}])"), rate)
}

/// The strength of one frequency, through a Hann window.
fn strength(samples: &[f32], hz: f64, rate: u32) -> f32 {
    let (mut re, mut im) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / samples.len() as f64).cos();
        let (sin, cos) = (TAU * hz * index as f64 / f64::from(rate)).sin_cos();
        re += f64::from(sample) * window * cos;
        im += f64::from(sample) * window * sin;
    }
    (f64::hypot(re, im) / samples.len() as f64) as f32
}

#[test]
fn every_pitched_instrument_is_within_six_cents() {
    for instrument in PITCHED {
        for (name, hz) in [("A2", 110.0), ("C5", 523.251), ("F#6", 1479.978)] {
            let samples = note(instrument, name, RATE);
            let at = |cents: i32| strength(&samples, hz * (f64::from(cents) / 1200.0).exp2(), RATE);
            let candidates = (-30..=30).step_by(2).map(|cents| (at(cents), cents));
            let (peak, cents) = candidates.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            assert!(peak > 0.001 && cents.abs() <= 6, "{instrument} {name} is {cents} cents out");
        }
    }
}

#[test]
fn the_brightest_tone_does_not_alias() {
    const HZ: u32 = 2000;
    let samples =
        effect(&format!("(length: 500, layers: [(hz: {HZ}, bright: (92, 92), release: 9)])"), RATE);
    let at = |hz: u32| decibels(strength(&samples, hz.into(), RATE));
    assert!(at(2 * HZ) > at(HZ) - 9.0, "the tone is not bright");
    for harmonic in 12..22 {
        let folded = RATE - harmonic * HZ;
        assert!(at(folded) < at(HZ) - 66.0, "harmonic {harmonic} folds back to {folded} Hz");
    }
}

#[test]
fn loudness_does_not_depend_on_the_sample_rate() {
    for instrument in PITCHED.into_iter().chain(["drum", "paper", "shaker"]) {
        let level = |rate| decibels(rms(&note(instrument, "C5", rate)));
        for rate in [48_000, 96_000] {
            assert!((level(rate) - level(RATE)).abs() < 2.0, "{instrument} at {rate} Hz");
        }
    }
}
