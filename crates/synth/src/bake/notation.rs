//! The note notation: `C5 - . E5! | 3+4+5 x?`.
//!
//! Words are steps. `-` holds the step before and `.` rests. A step sounds note names, numbered
//! notes of the current chord, or `x` (a drum stroke), joined by `+`. A closing `!` plays it
//! louder and `?` softer. Bars are parted by `|`, and each is shared evenly among its steps.

use super::refusal::{Baked, refuse, within};
use crate::score::Note;

pub const TICKS_PER_BAR: u32 = 96;
pub const MIDDLE_C: u8 = 60;
const LOUDER: i8 = 3;
const SOFTER: i8 = -6;

/// A word of the notation, with the holds that follow it.
pub struct Step<'a> {
    pub word: &'a str,
    pub start: u32,
    pub end: u32,
}

pub enum Pitch {
    Key(u8),
    /// Counted from zero.
    OfChord(usize),
}

/// A note at its tick from the start of the piece.
pub struct Timed {
    pub start: u32,
    pub end: u32,
    pub key: u8,
    pub accent: i8,
}

/// Steps in time, rests left out.
#[derive(Default)]
pub struct Line<'a> {
    pub steps: Vec<Step<'a>>,
    pub ticks: u32,
}

impl<'a> Line<'a> {
    pub fn of_bars(text: &'a str) -> Baked<Line<'a>> {
        let mut line = Line::default();
        for (index, bar) in text.split('|').enumerate() {
            line.add_bar(bar).map_err(within(format!("bar {}", index + 1)))?;
        }
        Ok(line)
    }

    fn add_bar(&mut self, bar: &'a str) -> Baked<()> {
        match bar.split_whitespace().count() as u32 {
            0 => refuse("it is empty; write `.` for a silent bar"),
            steps if TICKS_PER_BAR.is_multiple_of(steps) => self.add(bar, TICKS_PER_BAR / steps),
            steps => refuse(format!("it has {steps} steps, which do not divide {TICKS_PER_BAR}")),
        }
    }

    /// Appends each word of `text` as a step of `ticks`.
    pub fn add(&mut self, text: &'a str, ticks: u32) -> Baked<()> {
        for word in text.split_whitespace() {
            let (start, end) = (self.ticks, self.ticks + ticks);
            match (word, self.steps.last_mut()) {
                ("-", Some(held)) if held.end == start => held.end = end,
                ("-", _) => return refuse("`-` has no note before it to hold"),
                (".", _) => {}
                _ => self.steps.push(Step { word, start, end }),
            }
            self.ticks = end;
        }
        Ok(())
    }
}

impl Step<'_> {
    /// What the step sounds, and its accent in decibels.
    pub fn sounds(&self) -> Baked<(Vec<Pitch>, i8)> {
        let (names, accent) = match (self.word.strip_suffix('!'), self.word.strip_suffix('?')) {
            (Some(names), _) => (names, LOUDER),
            (_, Some(names)) => (names, SOFTER),
            _ => (self.word, 0),
        };
        let pitch = |name: &str| match name.as_bytes() {
            b"x" => Ok(Pitch::Key(MIDDLE_C)),
            [digit @ b'1'..=b'9'] => Ok(Pitch::OfChord(usize::from(digit - b'1'))),
            _ => key(name).map(Pitch::Key),
        };
        Ok((names.split('+').map(pitch).collect::<Baked<_>>()?, accent))
    }

    pub fn bar(&self) -> String {
        format!("bar {}", self.start / TICKS_PER_BAR + 1)
    }
}

/// The MIDI number of a name such as `C4`, `F#5` or `Bb2`.
pub fn key(name: &str) -> Baked<u8> {
    const SEMITONES_FROM_C: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    match name.as_bytes() {
        [letter @ b'A'..=b'G', sign @ .., octave @ b'0'..=b'8']
            if matches!(sign, b"" | b"#" | b"b") =>
        {
            let natural = 12 * (octave - b'0' + 1) + SEMITONES_FROM_C[usize::from(letter - b'A')];
            Ok(natural + u8::from(sign == b"#") - u8::from(sign == b"b"))
        }
        _ => refuse(format!("`{name}` is not a note; write it like C4, F#5 or Bb2")),
    }
}

/// A track's notes in their baked form. Every tick must fit in 16 bits.
pub fn in_sequence(mut notes: Vec<Timed>) -> Vec<Note> {
    notes.sort_by_key(|note| note.start);
    let mut previous = 0;
    let bake = |Timed { start, end, key, accent }| {
        let wait = start - std::mem::replace(&mut previous, start);
        Note { wait: wait as u16, length: end.saturating_sub(start) as u16, key, accent }
    };
    notes.into_iter().map(bake).collect()
}
