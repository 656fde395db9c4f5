//! An effect as it is written: layers that sound once, and short phrases on instruments.

use serde::Deserialize;

use super::instrument;
use super::named::Named;
use super::notation::{self, Line, MIDDLE_C, Pitch, Timed};
use super::refusal::{Baked, check_range, refuse, within};
use crate::effect::LONGEST_EFFECT_SECONDS;
use crate::score::{Layer, Note, Score, Track};

/// Every effect rings in the same small room.
const ROOM_MILLIS: u16 = 900;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// Milliseconds. An effect's tick is a millisecond.
    length: u16,
    /// Decibels added to everything.
    level: i8,
    /// Percent sent to the reverberation.
    room: u8,
    layers: Vec<Layer>,
    instruments: Named<Vec<Layer>>,
    phrases: Vec<Phrase>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Phrase {
    instrument: String,
    level: i8,
    /// Milliseconds a step.
    step: u16,
    notes: String,
}

impl Effect {
    pub fn score(mut self) -> Baked<Score> {
        check_range("length", self.length, 10, (LONGEST_EFFECT_SECONDS * 1000.0) as i64)?;
        check_range("room", self.room, 0, 100)?;
        instrument::check(&self.layers)?;
        if let Some(late) = self.layers.iter().position(|layer| layer.delay >= self.length) {
            return refuse(format!("layer {}: its `delay` is past the effect's end", late + 1));
        }

        let mut tracks = Vec::new();
        if !self.layers.is_empty() {
            let once = Note { wait: 0, length: self.length, key: MIDDLE_C, accent: 0 };
            tracks.push(self.track(&self.layers, 0, vec![once])?);
        }
        let instruments = instrument::with_shared(std::mem::take(&mut self.instruments))?;
        for (index, phrase) in self.phrases.iter().enumerate() {
            let track = instruments
                .get("instrument", &phrase.instrument)
                .and_then(|layers| self.track(layers, phrase.level, phrase.notes(self.length)?));
            tracks.push(track.map_err(within(format!("phrase {}", index + 1)))?);
        }
        if tracks.is_empty() {
            return refuse("it is silent; give it `layers` or `phrases`");
        }
        let ticks = self.length.into();
        Ok(Score { loops: false, tick_micros: 1000, ticks, room: ROOM_MILLIS, echo: 0, tracks })
    }

    fn track(&self, layers: &[Layer], level: i8, notes: Vec<Note>) -> Baked<Track> {
        let layers = instrument::placed(layers, i16::from(self.level) + i16::from(level), 0)?;
        Ok(Track { room: self.room, echo: 0, joins: 0, layers, notes })
    }
}

impl Phrase {
    fn notes(&self, length: u16) -> Baked<Vec<Note>> {
        check_range("step", self.step, 1, length.into())?;
        let mut line = Line::default();
        line.add(&self.notes, self.step.into())?;
        if line.ticks > length.into() {
            return refuse(format!("it lasts {} ms, but the effect only {length}", line.ticks));
        }
        let mut notes = Vec::new();
        for step in &line.steps {
            let (pitches, accent) = step.sounds()?;
            for pitch in pitches {
                let Pitch::Key(key) = pitch else {
                    return refuse(format!("`{}` needs a chord, and effects have none", step.word));
                };
                notes.push(Timed { start: step.start, end: step.end, key, accent });
            }
        }
        Ok(notation::in_sequence(notes))
    }
}
