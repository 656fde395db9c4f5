//! A cascade's rising scale: one note for each pig, however many burst in a tick.

use super::effects::Effects;
use crate::view::Total;
use content::names::Sound;

/// C major pentatonic from the E below the `bounce` note, as pitch ratios.
const NOTES: [f32; 14] =
    [0.63, 0.749, 0.841, 1.0, 1.122, 1.26, 1.498, 1.682, 2.0, 2.245, 2.52, 2.997, 3.364, 4.0];
/// Past the top it climbs again from this note, in a richer voice, and so seems to rise for ever.
const AGAIN_FROM: usize = 3;
const FANFARES: [Sound; 3] = [Sound::Cascade6, Sound::Cascade12, Sound::Cascade25];
const TICKS_PER_NOTE: u32 = 3;
/// More waiting than this would be heard long after the last burst.
const MOST_OWED: u32 = 12;

#[derive(Default)]
pub struct Scale {
    total: Total,
    step: usize,
    owed: u32,
    wait: u32,
    across: f32,
}

impl Scale {
    /// Call at each tick with the largest cascade. Each tier that it reaches has a fanfare.
    pub fn follow(&mut self, effects: &mut Effects, total: Total) {
        if total.tier() > self.total.tier() {
            effects.play_tuned(FANFARES[total.tier() - 1]);
        }
        if self.total.size == 0 && self.owed == 0 {
            self.step = 0;
        }
        self.total = total;
    }

    pub fn add(&mut self, across: f32) {
        (self.owed, self.across) = ((self.owed + 1).min(MOST_OWED), across);
    }

    pub fn tick(&mut self, effects: &mut Effects) {
        self.wait = self.wait.saturating_sub(1);
        if self.owed == 0 || self.wait > 0 {
            return;
        }
        let (sound, note) = match self.step.checked_sub(NOTES.len()) {
            None => (Sound::Bounce, self.step),
            Some(over) => (Sound::BounceHigh, AGAIN_FROM + over % (NOTES.len() - AGAIN_FROM)),
        };
        effects.cue(effects.named(sound), self.across, NOTES[note], 0.0);
        (self.step, self.owed, self.wait) = (self.step + 1, self.owed - 1, TICKS_PER_NOTE);
    }
}
