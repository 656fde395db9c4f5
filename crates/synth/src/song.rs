//! A baked piece of music.

use crate::score::Score;

pub const LONGEST_SONG_SECONDS: f32 = 300.0;

/// A piece of music that loops for ever. A [`Player`](crate::Player) turns it into samples.
#[derive(Clone)]
pub struct Song(pub(crate) Score);

impl Song {
    /// Reads what `bake_song` wrote; `None` if the bytes are anything else.
    pub fn from_baked(bytes: &[u8]) -> Option<Song> {
        Score::from_baked(bytes, LONGEST_SONG_SECONDS).filter(|score| score.loops).map(Song)
    }
}
