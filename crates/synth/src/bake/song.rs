//! A song as it is written: parts, chords, patterns, and sections that put them together.

use serde::Deserialize;

use super::instrument;
use super::named::Named;
use super::notation::{self, Line, Pitch, Step, TICKS_PER_BAR, Timed};
use super::refusal::{Baked, check_range, refuse, within};
use crate::score::{Layer, Score, Track};
use crate::song::LONGEST_SONG_SECONDS;

const MOST_BARS: u32 = 512;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Song {
    /// Beats a minute.
    tempo: u16,
    /// Beats a bar.
    beats: u8,
    /// Ticks by which the second half of each beat comes late.
    #[serde(default)]
    swing: u8,
    /// Decibels added to every part.
    #[serde(default)]
    level: i8,
    /// Milliseconds of reverberation.
    room: u16,
    #[serde(default)]
    instruments: Named<Vec<Layer>>,
    parts: Named<Part>,
    /// Each chord's notes, which patterns call 1, 2, 3 and so on.
    chords: Named<String>,
    patterns: Named<String>,
    arrangement: Vec<Section>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Part {
    instrument: String,
    level: i8,
    pan: i8,
    room: u8,
    echo: u8,
    octave: i8,
    /// Ticks between the notes of one step.
    strum: u8,
    /// The intensity from which it is heard.
    joins: u8,
    /// The pattern that it plays in every section that gives it none.
    always: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    /// The pattern of chord names that sets the section's harmony and length.
    chords: String,
    /// The pattern that each part repeats through the section. Other parts rest.
    play: Named<String>,
}

/// A chord of a section, from its first tick until the next begins.
struct Chord {
    start: u32,
    end: u32,
    keys: Vec<u8>,
}

impl Song {
    pub fn score(mut self) -> Baked<Score> {
        self.check()?;
        let mut notes: Vec<Vec<Timed>> = self.parts.0.iter().map(|_| Vec::new()).collect();
        let mut ticks = 0;
        for (index, section) in self.arrangement.iter().enumerate() {
            ticks = self
                .add_section(section, ticks, &mut notes)
                .map_err(within(format!("section {}", index + 1)))?;
        }

        let instruments = instrument::with_shared(std::mem::take(&mut self.instruments))?;
        let track = |((name, part), notes): (&(String, Part), _)| {
            part.track(&instruments, self.level, notes).map_err(within(format!("part `{name}`")))
        };
        let beat_micros = 60_000_000 / u32::from(self.tempo);
        let score = Score {
            loops: true,
            tick_micros: beat_micros * u32::from(self.beats) / TICKS_PER_BAR,
            ticks,
            room: self.room,
            // Three quarters of a beat, so that echoes fall between the notes.
            echo: (beat_micros * 3 / 4 / 1000) as u16,
            tracks: self.parts.0.iter().zip(notes).map(track).collect::<Baked<_>>()?,
        };
        if score.seconds() > LONGEST_SONG_SECONDS {
            let seconds = score.seconds().ceil();
            return refuse(format!("it lasts {seconds} s; the limit is {LONGEST_SONG_SECONDS}"));
        }
        Ok(score)
    }

    fn check(&self) -> Baked<()> {
        check_range("tempo", self.tempo, 30, 300)?;
        check_range("beats", self.beats, 2, 4)?;
        check_range("swing", self.swing, 0, 4)?;
        check_range("room", self.room, 0, 8000)?;
        if self.arrangement.is_empty() {
            return refuse("`arrangement` has no sections");
        }
        Ok(())
    }

    /// Adds the notes of a section that begins at `start`, and returns the tick at which it ends.
    fn add_section(&self, section: &Section, start: u32, notes: &mut [Vec<Timed>]) -> Baked<u32> {
        let progression = self.patterns.get("pattern", &section.chords)?;
        let (chords, ticks) =
            self.harmony(progression).map_err(within(format!("pattern `{}`", section.chords)))?;
        if start + ticks > MOST_BARS * TICKS_PER_BAR {
            return refuse(format!("the song passes the limit of {MOST_BARS} bars"));
        }
        for (name, _) in &section.play.0 {
            self.parts.get("part", name)?;
        }
        for ((name, part), notes) in self.parts.0.iter().zip(notes) {
            let always = Some(&part.always).filter(|pattern| !pattern.is_empty());
            let Some(pattern) = section.play.find(name).or(always) else { continue };
            let played = self
                .repeat(self.patterns.get("pattern", pattern)?, part, &chords, ticks)
                .map_err(within(format!("pattern `{pattern}`")))?;
            notes.extend(played.into_iter().map(|note| Timed {
                start: start + note.start,
                end: start + note.end,
                ..note
            }));
        }
        Ok(start + ticks)
    }

    fn harmony(&self, progression: &str) -> Baked<(Vec<Chord>, u32)> {
        let line = Line::of_bars(progression)?;
        let chord = |step: &Step| {
            let names = self.chords.get("chord", step.word).map_err(within(step.bar()))?;
            let keys = names.split_whitespace().map(notation::key).collect::<Baked<_>>();
            let keys = keys.map_err(within(format!("chord `{}`", step.word)))?;
            Ok(Chord { start: step.start, end: step.end, keys })
        };
        Ok((line.steps.iter().map(chord).collect::<Baked<_>>()?, line.ticks))
    }

    /// The notes of `pattern`, played over and over for `ticks`.
    fn repeat(
        &self,
        pattern: &str,
        part: &Part,
        chords: &[Chord],
        ticks: u32,
    ) -> Baked<Vec<Timed>> {
        let line = Line::of_bars(pattern)?;
        if !ticks.is_multiple_of(line.ticks) {
            let (own, section) = (line.ticks / TICKS_PER_BAR, ticks / TICKS_PER_BAR);
            return refuse(format!("its {own} bars do not divide the section's {section}"));
        }
        let mut notes = Vec::new();
        for offset in (0..ticks).step_by(line.ticks as usize) {
            for step in &line.steps {
                let span = (self.swung(offset + step.start), self.swung(offset + step.end));
                part.sound(step, span, chords, &mut notes).map_err(within(step.bar()))?;
            }
        }
        Ok(notes)
    }

    fn swung(&self, tick: u32) -> u32 {
        let beat = TICKS_PER_BAR / u32::from(self.beats);
        if tick % beat == beat / 2 { tick + u32::from(self.swing) } else { tick }
    }
}

impl Part {
    /// Adds a step's notes. A chord note held over a change of chord is struck again in the new.
    fn sound(
        &self,
        step: &Step,
        span: (u32, u32),
        chords: &[Chord],
        out: &mut Vec<Timed>,
    ) -> Baked<()> {
        let (pitches, accent) = step.sounds()?;
        for (order, pitch) in (0..).zip(pitches) {
            let mut add = |key: u8, start: u32, end: u32| {
                let key = i32::from(key) + 12 * i32::from(self.octave);
                if !(12..120).contains(&key) {
                    return refuse(format!("`{}` falls outside C0 to B8", step.word));
                }
                let start = start + order * u32::from(self.strum);
                if start >= end {
                    return refuse(format!("`{}` is over before its strum is", step.word));
                }
                out.push(Timed { start, end, key: key as u8, accent });
                Ok(())
            };
            match pitch {
                Pitch::Key(key) => add(key, span.0, span.1)?,
                Pitch::OfChord(index) => {
                    for chord in chords.iter().filter(|it| it.start < span.1 && span.0 < it.end) {
                        let Some(&key) = chord.keys.get(index) else {
                            return refuse(format!("the chord there has no note {}", index + 1));
                        };
                        add(key, span.0.max(chord.start), span.1.min(chord.end))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn track(&self, instruments: &Named<Vec<Layer>>, level: i8, notes: Vec<Timed>) -> Baked<Track> {
        check_range("room", self.room, 0, 100)?;
        check_range("echo", self.echo, 0, 100)?;
        let layers = instruments.get("instrument", &self.instrument)?;
        Ok(Track {
            room: self.room,
            echo: self.echo,
            joins: self.joins,
            layers: instrument::placed(layers, i16::from(self.level) + i16::from(level), self.pan)?,
            notes: notation::in_sequence(notes),
        })
    }
}
