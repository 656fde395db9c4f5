//! The baked form of a song or effect: tracks of notes, each with the layers that sound them.
//!
//! Repeats are written out in full, because gzip removes them for less than a pattern player
//! would add to the download. The format is internal: it is baked and read by the same build.

use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "bake", derive(serde::Serialize))]
pub struct Score {
    pub loops: bool,
    pub tick_micros: u32,
    pub ticks: u32,
    /// Milliseconds for the reverberation to fall by 60 dB.
    pub room: u16,
    /// Milliseconds between echoes.
    pub echo: u16,
    pub tracks: Vec<Track>,
}

impl Score {
    pub fn from_baked(bytes: &[u8], longest_seconds: f32) -> Option<Score> {
        let (score, rest) = postcard::take_from_bytes::<Score>(bytes).ok()?;
        let seconds = score.seconds();
        (rest.is_empty() && seconds > 0.0 && seconds <= longest_seconds).then_some(score)
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * self.tick_micros as f32 / 1e6
    }
}

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "bake", derive(serde::Serialize))]
pub struct Track {
    /// Percent sent to the reverberation.
    pub room: u8,
    /// Percent sent to the echo.
    pub echo: u8,
    /// It rests while the player's intensity is lower than this.
    pub joins: u8,
    pub layers: Vec<Layer>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "bake", derive(serde::Serialize))]
pub struct Note {
    /// Ticks since the track's previous note began.
    pub wait: u16,
    /// Ticks until it is released.
    pub length: u16,
    /// MIDI numbering: 60 is middle C.
    pub key: u8,
    /// Decibels added to the level.
    pub accent: i8,
}

/// One strand of a sound: a tone or a band of noise, with its envelope and its pitch curve.
///
/// Times are milliseconds. Those of `decay`, `release`, `settle` and `bend` are the time to fall
/// by 60 dB, and zero means never.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "bake", derive(serde::Serialize), serde(default, deny_unknown_fields))]
pub struct Layer {
    /// Decibels.
    pub level: i8,
    /// From -100 (left) to 100.
    pub pan: i8,
    /// A fixed frequency, or zero to follow the note.
    pub hz: u16,
    /// Cents added to the frequency.
    pub pitch: i16,
    /// Zero for a tone. Otherwise this is noise, and the value is ten times its band's Q.
    pub noise: u8,
    /// The gap between partials in percent of the frequency. Zero means 100: every harmonic.
    pub spacing: u16,
    /// Each partial's strength in percent of the one below: at first, and once settled.
    pub bright: (u8, u8),
    pub settle: u16,
    pub delay: u16,
    pub attack: u16,
    /// Begins when the attack ends.
    pub decay: u16,
    /// Begins when the note ends.
    pub release: u16,
    /// Cents away from its pitch that the sound starts, and the time it takes to arrive.
    pub bend: (i16, u16),
    /// Cents a second, for as long as it sounds.
    pub slide: i16,
    /// Cents either way.
    pub vibrato: u16,
    /// Percent of the level lost in each dip.
    pub tremolo: u8,
    /// Hertz, of both vibrato and tremolo.
    pub rate: u8,
}
