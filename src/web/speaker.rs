//! Plays the game's samples through WebAudio. If any of it fails, the game plays on in silence.
//!
//! Music is made a slice at a time, a little ahead of the ear, into a few buffers that are used
//! in turn. Effects are made once each, one a frame, before they are needed.

use super::browser::{Outcome, call, get, set, settle, window, word};
use crate::{Audio, Cue};
use js_sys::{Array, Date, Function, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{AudioBuffer, AudioContext, AudioNode, GainNode};

/// The browser resamples the mix as a whole, which keeps the joins between slices exact.
const SAMPLE_RATE: u32 = 44_100;
const SLICE: usize = 8192;
const SLICES_AHEAD: usize = 3;
/// A slice is made over several frames, since a whole one would make a frame late.
const PIECE: usize = 1024;
const BUFFERS: usize = SLICES_AHEAD + 2;
/// Seconds between making a slice and hearing it, when the music starts or has run dry.
const LEAD: f64 = 0.04;
const FADE: f64 = 0.03;
const MOST_VOICES: usize = 32;
/// The limiter adds gain of its own, and this leaves room for its overshoot.
const HEADROOM: f32 = 0.7;
const FRAMES_BETWEEN_CHECKS: u32 = 60;
/// A running clock that has not moved for this long has frozen.
const FROZEN_MS: f64 = 900.0;

#[derive(Default)]
pub struct Speaker {
    graph: Option<Graph>,
    hidden: bool,
    frames: u32,
    /// The audio clock's last reading, and the time of day at which it was first seen.
    reading: (f64, f64),
    /// Tries at thawing the clock since it last moved.
    thaws: u32,
}

struct Graph {
    context: AudioContext,
    /// For music and for effects.
    buses: [GainNode; 2],
    volumes: [f32; 2],
    /// The track being played, and a gain of its own by which to fade it out.
    track: Option<(usize, GainNode)>,
    /// The sample at which the next slice starts, or 0 before a track's first.
    next_slice: f64,
    slices: Vec<AudioBuffer>,
    /// The left and then the right channel of the next slice, and how much of it has been made.
    draft: Vec<f32>,
    drafted: usize,
    effects: Vec<Option<AudioBuffer>>,
    /// When each voice is free again.
    voices: [f64; MOST_VOICES],
    samples: Vec<f32>,
}

impl Speaker {
    /// Call during a gesture: browsers allow sound only after one.
    pub fn wake(&mut self) {
        if self.graph.is_none() {
            self.graph = Graph::new().ok();
        }
        self.set_hidden(self.hidden);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        // Safari also has a state called "interrupted", so anything but "running" is resumed.
        if let Some(Graph { context, .. }) = &self.graph
            && (hidden || get(context, "state") != word("running"))
        {
            settle(call(context, if hidden { "suspend" } else { "resume" }, &[]), drop);
        }
    }

    pub fn play(&mut self, audio: &mut Audio) {
        self.frames = (self.frames + 1) % FRAMES_BETWEEN_CHECKS;
        if self.frames == 0 && !self.hidden {
            self.set_hidden(false);
            self.thaw();
        }
        if let Some(graph) = &mut self.graph {
            let _ = graph.play(audio);
        }
        while audio.take_cue().is_some() {}
    }

    pub fn stock_an_effect(&mut self, audio: &Audio) {
        let Some(graph) = &mut self.graph else { return };
        let unmade = graph.effects.iter().position(Option::is_none).unwrap_or(graph.effects.len());
        let _ = graph.make_effect(audio, unmade);
    }

    /// After a call or a change of headphones, a context can say "running" while its clock stands.
    fn thaw(&mut self) {
        let Some(Graph { context, effects, .. }) = &mut self.graph else { return };
        let (clock, now) = (context.current_time(), Date::now());
        if clock != self.reading.0 {
            self.thaws = 0;
        }
        if clock != self.reading.0 || get(context, "state") != word("running") {
            self.reading = (clock, now);
        }
        // Ever more slowly, since there may be no speaker at all.
        if now - self.reading.1 < FROZEN_MS * f64::from(self.thaws + 1) {
            return;
        }
        self.thaws += 1;
        self.reading.1 = now;
        if self.thaws == 1 {
            for method in ["suspend", "resume"] {
                settle(call(context, method, &[]), drop);
            }
        } else {
            settle(call(context, "close", &[]), drop);
            let effects = std::mem::take(effects);
            self.graph = Graph::new().ok().map(|graph| Graph { effects, ..graph });
            self.reading.0 = 0.0;
        }
    }
}

impl Graph {
    fn new() -> Outcome<Self> {
        let options = Object::new();
        set(&options, "sampleRate", &SAMPLE_RATE.into());
        // web-sys's constructor would read the class as the page loads, where a refusal is fatal.
        let class: Function = get(&window(), "AudioContext").unchecked_into();
        let context: AudioContext =
            Reflect::construct(&class, &Array::of1(&options))?.unchecked_into();
        let limiter = context.create_dynamics_compressor()?;
        for (parameter, value) in [
            (limiter.threshold(), -8.0),
            (limiter.knee(), 4.0),
            (limiter.ratio(), 20.0),
            (limiter.attack(), 0.001),
        ] {
            parameter.set_value(value);
        }
        limiter
            .connect_with_audio_node(&gain(&context, &context.destination(), HEADROOM)?.into())?;
        let buses = [gain(&context, &limiter, 0.0)?, gain(&context, &limiter, 0.0)?];
        let (slices, effects, samples) = Default::default();
        Ok(Self {
            context,
            buses,
            volumes: [0.0; 2],
            track: None,
            next_slice: 0.0,
            slices,
            draft: vec![0.0; 2 * SLICE],
            drafted: 0,
            effects,
            voices: [0.0; MOST_VOICES],
            samples,
        })
    }

    fn play(&mut self, audio: &mut Audio) -> Outcome {
        let now = self.context.current_time();
        if std::mem::replace(&mut self.volumes, audio.volumes()) != self.volumes {
            for (bus, volume) in self.buses.iter().zip(self.volumes) {
                bus.gain().set_target_at_time(volume, now, FADE / 2.0)?;
            }
        }
        self.stream_music(audio, now)?;
        while let Some(cue) = audio.take_cue() {
            if self.volumes[1] > 0.0 {
                self.make_effect(audio, cue.effect)?;
                self.play_effect(cue, now)?;
            }
        }
        Ok(())
    }

    fn stream_music(&mut self, audio: &mut Audio, now: f64) -> Outcome {
        let wanted = audio.track().filter(|_| self.volumes[0] > 0.0);
        if let Some((_, fader)) = self.track.take_if(|(track, _)| Some(*track) != wanted) {
            fader.gain().cancel_scheduled_values(now)?.set_target_at_time(0.0, now, FADE)?;
            // They are still being heard, and writing over one would click.
            self.slices.clear();
        }
        let (Some(track), rate) = (wanted, f64::from(SAMPLE_RATE)) else { return Ok(()) };
        if self.track.is_none() {
            let fader = gain(&self.context, &self.buses[0], 0.0)?;
            (self.track, self.next_slice, self.drafted) = (Some((track, fader)), 0.0, 0);
        }
        let in_hand = self.next_slice - now * rate;
        let is_due = in_hand < (SLICES_AHEAD * SLICE) as f64;
        let pieces = match is_due {
            // A track begins in a run's busiest frames, and nobody hears that it is a little late.
            _ if self.next_slice == 0.0 => 2,
            true if in_hand < (SLICE / 2) as f64 => SLICE / PIECE,
            true => 3,
            false => 1,
        };
        let until = SLICE.min(self.drafted + pieces * PIECE);
        let (left, right) = self.draft.split_at_mut(SLICE);
        let piece = std::mem::replace(&mut self.drafted, until)..until;
        audio.render_music(SAMPLE_RATE, &mut left[piece.clone()], &mut right[piece]);
        let Some((_, fader)) = self.track.as_ref().filter(|_| is_due && until == SLICE) else {
            return Ok(());
        };
        self.drafted = 0;
        if self.next_slice < now * rate {
            self.next_slice = ((now + LEAD) * rate).ceil();
        }
        let buffer = match self.slices.len() {
            BUFFERS => self.slices.remove(0),
            _ => self.context.create_buffer(2, SLICE as u32, SAMPLE_RATE as f32)?,
        };
        self.slices.push(buffer.clone());
        buffer.copy_to_channel(left, 0)?;
        buffer.copy_to_channel(right, 1)?;
        let start = self.next_slice / rate;
        self.start(&buffer, fader, start, 1.0)?;
        self.next_slice += SLICE as f64;
        // Each slice ends in a fade that the next one calls off, so a stall makes no click.
        fader
            .gain()
            .cancel_scheduled_values(now.max(start - 2.0 * FADE))?
            .set_target_at_time(1.0, start, FADE / 4.0)?
            .set_target_at_time(0.0, self.next_slice / rate - FADE, FADE / 6.0)?;
        Ok(())
    }

    fn make_effect(&mut self, audio: &Audio, index: usize) -> Outcome {
        let Some((_, effect)) = audio.effect(index) else { return Ok(()) };
        self.effects.resize(self.effects.len().max(index + 1), None);
        if self.effects[index].is_none() {
            effect.render(SAMPLE_RATE, &mut self.samples);
            let buffer =
                self.context.create_buffer(1, self.samples.len() as u32, SAMPLE_RATE as f32)?;
            buffer.copy_to_channel(&self.samples, 0)?;
            self.effects[index] = Some(buffer);
        }
        Ok(())
    }

    fn play_effect(&mut self, cue: Cue, now: f64) -> Outcome {
        // A suspended context would keep every effect, and play them all when it resumed.
        let free = self.voices.iter().position(|&busy_until| busy_until <= now);
        let (Some(voice), Some(Some(buffer)), true) =
            (free, self.effects.get(cue.effect), get(&self.context, "state") == word("running"))
        else {
            return Ok(());
        };
        let at = now + f64::from(cue.delay);
        self.voices[voice] = at + buffer.duration() / f64::from(cue.pitch);
        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(cue.pan);
        panner.connect_with_audio_node(&self.buses[1])?;
        self.start(buffer, &panner, at, cue.pitch)
    }

    fn start(&self, buffer: &AudioBuffer, into: &AudioNode, at: f64, pitch: f32) -> Outcome {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.playback_rate().set_value(pitch);
        source.connect_with_audio_node(into)?;
        source.start_with_when(at)
    }
}

fn gain(context: &AudioContext, into: &AudioNode, value: f32) -> Outcome<GainNode> {
    let node = context.create_gain()?;
    node.gain().set_value(value);
    node.connect_with_audio_node(into)?;
    Ok(node)
}
