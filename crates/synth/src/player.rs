//! Plays a score: starts each note's voices on time, mixes them and adds the room.
//!
//! Nothing is spliced at the end of the loop. The score starts again while the last notes and
//! the room ring on, so there is no seam to click.

use crate::math::White;
use crate::room::Room;
use crate::score::Score;
use crate::song::Song;
use crate::source::BLOCK;
use crate::voice::{Buses, Timing, Voice};

/// Past this many voices, a new one replaces the quietest.
const MOST_VOICES: usize = 96;

/// Turns a [`Song`] into an endless stream of stereo samples.
pub struct Player {
    /// Parts join as this rises, and leave as it falls, each at its next note.
    pub intensity: u8,
    score: Score,
    timing: Timing,
    cursors: Vec<Cursor>,
    voices: Vec<Voice>,
    room: Room,
    /// The next block to make, counted from the start of the loop.
    block: u32,
    loop_blocks: u32,
    mix: [Buses; BLOCK],
    /// How much of `mix` has been handed out.
    used: usize,
}

/// A track's next note, and the tick at which the one before it began.
#[derive(Clone, Copy, Default)]
struct Cursor {
    note: usize,
    tick: u32,
}

impl Player {
    /// Starts at the top of the song. Rates outside 3 to 768 kHz are taken as the nearest inside.
    pub fn new(song: Song, sample_rate: u32) -> Player {
        Player::in_place_of(None, song, sample_rate)
    }

    /// Reuses `old`'s largest buffers. Making new ones for every song would fragment a wasm heap.
    pub fn in_place_of(old: Option<Player>, song: Song, sample_rate: u32) -> Player {
        let Song(score) = song;
        let sample_rate = sample_rate.clamp(3_000, 768_000) as f32;
        Player {
            intensity: 0,
            timing: Timing { sample_rate, tick_millis: score.tick_micros as f32 * 0.001 },
            cursors: vec![Cursor::default(); score.tracks.len()],
            voices: Vec::with_capacity(MOST_VOICES),
            room: Room::new(score.room, score.echo, sample_rate, old.map(|old| old.room)),
            block: 0,
            loop_blocks: ((score.seconds() * sample_rate) as u32 / BLOCK as u32).max(1),
            mix: [Buses::default(); BLOCK],
            used: BLOCK,
            score,
        }
    }

    /// The samples in one pass through the song.
    pub fn loop_frames(&self) -> usize {
        self.loop_blocks as usize * BLOCK
    }

    /// Writes the next samples, as many as the shorter slice holds, without allocating.
    /// How the stream is cut into slices makes no difference to it.
    pub fn render(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (left, right) in left.iter_mut().zip(right) {
            if self.used == BLOCK {
                self.make_block();
            }
            // An effect's peak is the same every time, and is set by its author.
            let shape = |sample| if self.score.loops { rounded(sample) } else { sample };
            let mix = self.mix[self.used];
            (*left, *right) = (shape(mix.left), shape(mix.right));
            self.used += 1;
        }
    }

    fn make_block(&mut self) {
        self.block += 1;
        self.start_due_notes();
        if self.block == self.loop_blocks {
            self.block = 0;
            self.cursors.fill(Cursor::default());
        }

        self.mix = [Buses::default(); BLOCK];
        let mut index = 0;
        while let Some(voice) = self.voices.get_mut(index) {
            if voice.play(&mut self.mix) {
                index += 1;
            } else {
                self.voices.swap_remove(index);
            }
        }
        for mix in &mut self.mix {
            self.room.answer(mix);
        }
        self.used = 0;
    }

    fn start_due_notes(&mut self) {
        let now = self.block as f32 / self.loop_blocks as f32 * self.score.ticks as f32;
        // Seeded by the place in the loop, so that every pass is played alike.
        let mut seed = self.block;
        for (track, cursor) in self.score.tracks.iter().zip(&mut self.cursors) {
            while let Some(&note) = track.notes.get(cursor.note) {
                let tick = cursor.tick + u32::from(note.wait);
                if tick as f32 >= now {
                    break;
                }
                *cursor = Cursor { note: cursor.note + 1, tick };
                for layer in track.layers.iter().filter(|_| track.joins <= self.intensity) {
                    seed = seed.rotate_left(13).wrapping_mul(0x9E37_79B1);
                    admit(
                        &mut self.voices,
                        Voice::new(track, layer, note, self.timing, White(seed)),
                    );
                }
            }
        }
    }
}

fn admit(voices: &mut Vec<Voice>, voice: Voice) {
    if voices.len() < MOST_VOICES {
        voices.push(voice);
    } else if let Some(quietest) = voices.iter_mut().min_by_key(|voice| voice.level().to_bits()) {
        *quietest = voice;
    }
}

/// Rounds off the rare peak at which every voice strikes at once, so that none reaches −2 dB.
fn rounded(sample: f32) -> f32 {
    const KNEE: f32 = 0.66;
    const ROOM: f32 = 0.13;
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + ROOM * over / (ROOM + over)).copysign(sample) }
}
