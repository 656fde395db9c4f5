//! One layer of one sounding note: its envelope, its pitch curve and its place in the mix.

use crate::math::{White, cosine, fall, gain_of_decibels, percent, sine};
use crate::score::{Layer, Note, Track};
use crate::source::{BLOCK, Block, CEILING, Noise, Partials};

/// A voice that has faded below this gain (-66 dB) is dropped.
const SILENT: f32 = 0.0005;
/// No two notes are struck quite alike: their levels differ by up to this many decibels.
const UNEVENNESS: f32 = 0.8;
const CENTS_PER_OCTAVE: f32 = 1200.0;

/// One instant of everything that voices are mixed into.
#[derive(Clone, Copy, Default)]
pub struct Buses {
    pub left: f32,
    pub right: f32,
    pub room: f32,
    pub echo: f32,
}

pub struct Voice {
    layer: Layer,
    partials: Partials,
    noise: Noise,
    sends: Buses,
    /// Turns a sample, before any bend.
    frequency: f32,
    block_millis: f32,
    /// Milliseconds since the attack began; negative during the layer's delay.
    age: f32,
    released_at: f32,
    /// The level with decay and release so far applied.
    level: f32,
    /// The gain at the end of the last block, from which the next one ramps.
    gain: f32,
    /// The share of the bend, and of the change in brightness, still to come.
    bend: f32,
    unsettled: f32,
    falls: Falls,
}

/// What each falling quantity is multiplied by in a block.
struct Falls {
    decay: f32,
    release: f32,
    bend: f32,
    settle: f32,
}

impl Voice {
    pub fn new(
        track: &Track,
        layer: &Layer,
        note: Note,
        timing: Timing,
        mut white: White,
    ) -> Voice {
        const CONCERT_A: (f32, f32) = (69.0, 440.0);
        let (semitones, hz) = match layer.hz {
            0 => (f32::from(note.key) - CONCERT_A.0, CONCERT_A.1),
            fixed => (0.0, f32::from(fixed)),
        };
        let cents = 100.0 * semitones + f32::from(layer.pitch);
        let decibels =
            f32::from(layer.level) + f32::from(note.accent) + UNEVENNESS * white.sample();
        let pan = percent(layer.pan).clamp(-1.0, 1.0);
        let block_millis = 1000.0 * BLOCK as f32 / timing.sample_rate;
        Voice {
            layer: *layer,
            partials: Partials::default(),
            noise: Noise::new(white),
            sends: Buses {
                left: (1.0 - pan).sqrt(),
                right: (1.0 + pan).sqrt(),
                room: percent(track.room),
                echo: percent(track.echo),
            },
            frequency: hz * (cents / CENTS_PER_OCTAVE).exp2() / timing.sample_rate,
            block_millis,
            age: -f32::from(layer.delay),
            released_at: f32::from(note.length) * timing.tick_millis - f32::from(layer.delay),
            level: gain_of_decibels(decibels),
            gain: 0.0,
            bend: 1.0,
            unsettled: 1.0,
            falls: Falls {
                decay: fall(block_millis, layer.decay),
                release: fall(block_millis, layer.release),
                bend: fall(block_millis, layer.bend.1),
                settle: fall(block_millis, layer.settle),
            },
        }
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    /// Adds the next block to `mix`, and says whether there is more to come.
    pub fn play(&mut self, mix: &mut [Buses; BLOCK]) -> bool {
        self.age += self.block_millis;
        if self.age <= 0.0 {
            return true;
        }
        let cycles = self.age * 0.001 * f32::from(self.layer.rate);
        let mut raw = [0.0; BLOCK];
        self.fill(&mut raw, cycles);

        let mut gain = self.gain;
        self.gain = self.next_gain(cycles);
        let step = (self.gain - gain) / BLOCK as f32;
        let sends = self.sends;
        for (mix, raw) in mix.iter_mut().zip(&raw) {
            gain += step;
            let sample = raw * gain;
            mix.left += sample * sends.left;
            mix.right += sample * sends.right;
            mix.room += sample * sends.room;
            mix.echo += sample * sends.echo;
        }
        self.level > SILENT
    }

    fn fill(&mut self, raw: &mut Block, cycles: f32) {
        /// Vibrato grows over this many cycles, as a player's does.
        const VIBRATO_ONSET: f32 = 2.0;
        /// Keeps a shrinking quantity clear of the subnormal numbers, which are slow.
        const NEGLIGIBLE: f32 = 1e-6;
        /// A slide may not sink below a few hertz.
        const FLOOR: f32 = 1e-4;

        let layer = &self.layer;
        let cents = f32::from(layer.bend.0) * self.bend
            + f32::from(layer.slide) * self.age * 0.001
            + f32::from(layer.vibrato) * sine(cycles) * (cycles / VIBRATO_ONSET).min(1.0);
        let frequency = (self.frequency * (cents / CENTS_PER_OCTAVE).exp2()).clamp(FLOOR, CEILING);
        if layer.noise > 0 {
            self.noise.fill(raw, frequency, f32::from(layer.noise) * 0.1);
        } else if frequency < CEILING {
            let spacing = if layer.spacing == 0 { 1.0 } else { percent(layer.spacing) };
            let (first, settled) = (percent(layer.bright.0), percent(layer.bright.1));
            let bright = settled + (first - settled) * self.unsettled;
            self.partials.fill(raw, frequency, frequency * spacing, bright.max(NEGLIGIBLE));
        }
        self.bend = (self.bend * self.falls.bend).max(NEGLIGIBLE);
        self.unsettled = (self.unsettled * self.falls.settle).max(NEGLIGIBLE);
    }

    fn next_gain(&mut self, cycles: f32) -> f32 {
        let risen = (self.age / f32::from(self.layer.attack)).min(1.0);
        if risen == 1.0 {
            self.level *= self.falls.decay;
        }
        if self.age > self.released_at {
            self.level *= self.falls.release;
        }
        let dip = percent(self.layer.tremolo) * 0.5 * (1.0 - cosine(cycles));
        self.level * risen * risen * (3.0 - 2.0 * risen) * (1.0 - dip)
    }
}

/// How a score's ticks map to samples.
#[derive(Clone, Copy)]
pub struct Timing {
    pub sample_rate: f32,
    pub tick_millis: f32,
}
