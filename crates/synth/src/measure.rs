//! Measures of rendered sound, shared by the tests and the `wav` command.

use crate::{Player, Song};

/// Levels in decibels relative to full scale, over all channels.
#[derive(Clone, Copy, Debug)]
pub struct Levels {
    pub peak: f32,
    pub rms: f32,
    /// The RMS of the loudest 50 ms, which compares short effects better than `rms` does.
    pub loudest: f32,
    /// The largest constant offset of any channel.
    pub dc: f32,
}

impl Levels {
    pub fn of(channels: &[&[f32]], sample_rate: u32) -> Levels {
        let most = |measure: &dyn Fn(&[f32]) -> f32| {
            decibels(channels.iter().map(|channel| measure(channel)).fold(0.0, f32::max))
        };
        let window = sample_rate as usize / 20;
        Levels {
            peak: most(&|channel| largest(channel.iter().copied())),
            rms: decibels(rms(&channels.concat())),
            loudest: most(&|channel| largest(channel.chunks(window).map(rms))),
            dc: most(&|channel| mean(channel, f64::from).abs() as f32),
        }
    }
}

/// One pass through a song, and the first seconds of the next.
pub struct Take {
    pub left: Vec<f32>,
    pub right: Vec<f32>,
    pub loop_frames: usize,
    sample_rate: u32,
}

impl Take {
    pub fn of(song: Song, sample_rate: u32) -> Take {
        Take::at_intensity(song, sample_rate, 0)
    }

    pub fn at_intensity(song: Song, sample_rate: u32, intensity: u8) -> Take {
        const OVERRUN_SECONDS: usize = 4;
        let mut player = Player::new(song, sample_rate);
        player.intensity = intensity;
        let loop_frames = player.loop_frames();
        let mut left = vec![0.0; loop_frames + OVERRUN_SECONDS * sample_rate as usize];
        let mut right = left.clone();
        player.render(&mut left, &mut right);
        Take { left, right, loop_frames, sample_rate }
    }

    pub fn loop_seconds(&self) -> f32 {
        self.loop_frames as f32 / self.sample_rate as f32
    }

    pub fn levels(&self) -> Levels {
        Levels::of(&[&self.left, &self.right], self.sample_rate)
    }

    /// The sharpest corner in the wave where the loop joins, in decibels relative to the
    /// sharpest elsewhere. A click is a corner, so it shows as a figure above zero.
    pub fn seam(&self) -> f32 {
        const REACH: usize = 4;
        let corner =
            |samples: &[f32]| largest(samples.windows(3).map(|w| w[0] - 2.0 * w[1] + w[2]));
        let (from, to) = (self.loop_frames - REACH, self.loop_frames + REACH);
        let seam = |side: &[f32]| corner(&side[from..to]) / corner(&side[..from]);
        decibels(seam(&self.left).max(seam(&self.right)))
    }
}

pub fn decibels(gain: f32) -> f32 {
    20.0 * gain.log10()
}

pub fn rms(samples: &[f32]) -> f32 {
    mean(samples, |sample| f64::from(sample * sample)).sqrt() as f32
}

fn mean(samples: &[f32], of: impl Fn(f32) -> f64) -> f64 {
    samples.iter().map(|&sample| of(sample)).sum::<f64>() / samples.len() as f64
}

fn largest(values: impl Iterator<Item = f32>) -> f32 {
    values.map(f32::abs).fold(0.0, f32::max)
}
