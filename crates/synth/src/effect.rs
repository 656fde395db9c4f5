//! A short sound, made whole.

use crate::player::Player;
use crate::score::Score;
use crate::song::Song;
use crate::source::BLOCK;

pub const LONGEST_EFFECT_SECONDS: f32 = 2.0;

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
