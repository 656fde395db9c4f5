//! The space that the instruments play in: a reverberation and an echo that crosses sides.

use crate::math::fall;
use crate::voice::Buses;

/// Lengths in milliseconds with no common measure, so that their repeats never line up.
const DIFFUSERS: [f32; 3] = [4.7, 7.9, 12.7];
const WALLS: [f32; 6] = [29.3, 37.1, 43.7, 53.9, 61.3, 73.1];
const DIFFUSION: f32 = 0.62;
const ECHO_FEEDBACK: f32 = 0.45;
/// Paper soaks up what is above this frequency, a little more on each reflection.
const DAMPING_HZ: f32 = 5000.0;
/// Keeps dying tails clear of the subnormal numbers, which are slow.
const HUM: f32 = 1e-12;

pub struct Room {
    diffusers: [Delay; DIFFUSERS.len()],
    /// A feedback delay network, mixed by a Householder reflection.
    walls: [Delay; WALLS.len()],
    echoes: [Delay; 2],
    damping: f32,
}

impl Room {
    /// It takes over the memory of `old`'s echoes.
    pub fn new(decay_millis: u16, echo_millis: u16, sample_rate: f32, old: Option<Room>) -> Room {
        let samples = |millis: f32| millis * 0.001 * sample_rate;
        let delay = |millis: f32, gain: f32| Delay::new(Vec::new(), samples(millis), gain);
        let wall = |millis| delay(millis, fall(millis, decay_millis.max(1)));
        let echo = |memory| Delay::new(memory, samples(echo_millis.into()), ECHO_FEEDBACK);
        let memory = old.map(|old| old.echoes.map(|echo| echo.samples)).unwrap_or_default();
        let corner = std::f32::consts::TAU * DAMPING_HZ / sample_rate;
        Room {
            diffusers: DIFFUSERS.map(|millis| delay(millis, DIFFUSION)),
            walls: WALLS.map(wall),
            echoes: memory.map(echo),
            damping: corner / (1.0 + corner / 2.0).max(corner),
        }
    }

    /// Adds the room's answer to the left and right of one instant.
    #[inline]
    pub fn answer(&mut self, mix: &mut Buses) {
        let [near, far] = &mut self.echoes;
        let (left_echo, right_echo) =
            (near.read_damped(self.damping), far.read_damped(self.damping));
        near.write(mix.echo / ECHO_FEEDBACK + right_echo + HUM);
        far.write(left_echo);

        let mut input = mix.room + HUM;
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.read();
            let fed = input + delayed * diffuser.gain;
            diffuser.write(fed);
            input = delayed - fed * diffuser.gain;
        }

        let mut sum = 0.0;
        for wall in &mut self.walls {
            sum += wall.read_damped(self.damping);
        }
        let shared = input - sum * (2.0 / WALLS.len() as f32);
        for wall in &mut self.walls {
            wall.write(wall.damped + shared);
        }
        let [a, b, c, d, e, f] = &self.walls;
        mix.left += left_echo + 0.5 * (a.damped - d.damped + e.damped);
        mix.right += right_echo + 0.5 * (b.damped - c.damped + f.damped);
    }
}

struct Delay {
    samples: Vec<f32>,
    at: usize,
    gain: f32,
    damped: f32,
}

impl Delay {
    fn new(mut samples: Vec<f32>, length: f32, gain: f32) -> Delay {
        samples.clear();
        samples.resize(length as usize + 1, 0.0);
        Delay { samples, at: 0, gain, damped: 0.0 }
    }

    #[inline(always)]
    fn read(&self) -> f32 {
        self.samples[self.at]
    }

    /// The oldest sample, scaled by the gain and dulled by a one-pole low-pass filter.
    #[inline(always)]
    fn read_damped(&mut self, damping: f32) -> f32 {
        self.damped += damping * (self.read() * self.gain - self.damped);
        self.damped
    }

    #[inline(always)]
    fn write(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}
