//! Space Escape's synthesiser: songs and effects in, plain samples out.
//!
//! This is an unpublished internal with no stable API. Songs and effects are written in RON and
//! baked at build time (feature `bake`); the game ships only the baked bytes and the player.
//! `docs/sound.md` describes the notation.

#[cfg(feature = "bake")]
mod bake;
#[cfg(all(test, feature = "bake"))]
mod harmony;
mod math;
#[cfg(feature = "bake")]
pub mod measure;
mod player;
mod room;
mod score;
mod source;
mod voice;

#[cfg(feature = "bake")]
pub use bake::{BakeError, bake_effect, bake_song};
pub use player::Player;
use score::Score;

/// Samples made at a time. Notes start, and envelopes turn, on these boundaries.
const BLOCK: usize = 64;
type Block = [f32; BLOCK];

const LONGEST_SONG_SECONDS: f32 = 300.0;
const LONGEST_EFFECT_SECONDS: f32 = 2.0;

/// A piece of music that loops for ever. A [`Player`] turns it into samples.
#[derive(Clone)]
pub struct Song(Score);

impl Song {
    /// Reads what `bake_song` wrote; `None` if the bytes are anything else.
    pub fn from_baked(bytes: &[u8]) -> Option<Song> {
        Score::from_baked(bytes, LONGEST_SONG_SECONDS).filter(|score| score.loops).map(Song)
    }
}

/// A short sound that plays once.
#[derive(Clone)]
pub struct Effect(Score);

impl Effect {
    /// Reads what `bake_effect` wrote; `None` if the bytes are anything else.
    pub fn from_baked(bytes: &[u8]) -> Option<Effect> {
        Score::from_baked(bytes, LONGEST_EFFECT_SECONDS).filter(|score| !score.loops).map(Effect)
    }

    /// Replaces the contents of `out` with the whole effect: mono, at most two seconds.
    pub fn render(&self, sample_rate: u32, out: &mut Vec<f32>) {
        /// The share of the effect over which whatever still rings is faded out.
        const FADE: f32 = 0.15;

        let mut player = Player::new(Song(self.0.clone()), sample_rate);
        let frames = player.loop_frames();
        out.clear();
        out.resize(frames, 0.0);
        let mut right = [0.0; BLOCK];
        let mut remaining = frames as f32;
        for left in out.chunks_mut(BLOCK) {
            player.render(left, &mut right);
            for (left, right) in left.iter_mut().zip(&right) {
                remaining -= 1.0;
                *left = (*left + right) * 0.5 * (remaining / (FADE * frames as f32)).min(1.0);
            }
        }
    }
}
