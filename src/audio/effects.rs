//! The sound effects, and those that are waiting to be played.

use content::names::Sound;
use content::{Kind, Pack};
use rules::Dice;
use synth::Effect;

/// More in one frame would only be noise.
const MOST_CUES: usize = 12;
const PITCH_SPREAD: f32 = 0.06;
/// Of the full stereo width, so that nothing is heard in one ear only.
const PAN_WIDTH: f32 = 0.7;

/// An effect to play now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: usize,
    /// From −1 (left) to 1 (right).
    pub pan: f32,
    /// 1 is as written, and 2 an octave up.
    pub pitch: f32,
    /// In seconds.
    pub delay: f32,
}

pub struct Effects {
    pub recipes: Vec<(String, Effect)>,
    pub cues: Vec<Cue>,
    /// By the values of [`Sound`].
    named: Vec<Option<usize>>,
    dice: Dice,
}

impl Effects {
    pub fn new() -> Self {
        let cues = Vec::with_capacity(MOST_CUES);
        Self { recipes: Vec::new(), cues, named: Vec::new(), dice: Dice::new(1, 2) }
    }

    pub fn add(&mut self, pack: &Pack) {
        for (name, bytes) in pack.all(Kind::Effect) {
            self.recipes.extend(Effect::from_baked(bytes).map(|effect| (name.to_owned(), effect)));
        }
        self.named = Sound::names().map(|name| self.find(name)).collect();
    }

    /// For effects that are notes, which must stay in tune with the music.
    pub fn play_tuned(&mut self, sound: Sound) {
        self.cue(self.named(sound), 0.5, 1.0, 0.0);
    }

    /// `across` is from 0 at the field's left to 1 at its right.
    pub fn play(&mut self, sound: Sound, across: f32) {
        self.play_varied(self.named(sound), across);
    }

    pub fn play_varied(&mut self, effect: Option<usize>, across: f32) {
        let pitch = 1.0 + PITCH_SPREAD * (self.dice.below(201) as f32 / 100.0 - 1.0);
        self.cue(effect, across, pitch, 0.0);
    }

    pub fn named(&self, sound: Sound) -> Option<usize> {
        self.named[sound as usize]
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.recipes.iter().position(|recipe| recipe.0 == name)
    }

    pub fn cue(&mut self, effect: Option<usize>, across: f32, pitch: f32, delay: f32) {
        // Copies that start together add up to one loud one.
        let fresh = |&effect: &usize| {
            self.cues.len() < MOST_CUES && self.cues.iter().all(|cue| cue.effect != effect)
        };
        if let Some(effect) = effect.filter(fresh) {
            self.cues.push(Cue { effect, pan: (across * 2.0 - 1.0) * PAN_WIDTH, pitch, delay });
        }
    }
}
