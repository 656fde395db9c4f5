//! Decides what is heard, and makes it as plain samples. The shell only plays them.

mod cues;

use crate::view::{Beats, Scene};
use content::{Kind, Pack};
use rules::Dice;
use synth::{Effect, Player, Song};

/// More in one frame would only be noise.
const MOST_CUES: usize = 8;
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

struct Track {
    name: String,
    song: Song,
    /// Kept through a pause. The menu's is also kept while another track plays.
    player: Option<Player>,
}

pub struct Audio {
    tracks: Vec<Track>,
    effects: Vec<(String, Effect)>,
    track: Option<usize>,
    cues: Vec<Cue>,
    /// Gains for music and for effects.
    volumes: [f32; 2],
    dice: Dice,
}

impl Audio {
    pub(crate) fn new(pack: &Pack) -> Self {
        let cues = Vec::with_capacity(MOST_CUES);
        let mut audio = Self {
            tracks: Vec::new(),
            effects: Vec::new(),
            track: None,
            cues,
            volumes: [0.0; 2],
            dice: Dice::new(1, 2),
        };
        audio.add(pack);
        audio
    }

    /// The track that should be playing.
    pub fn track(&self) -> Option<usize> {
        self.track
    }

    /// Fills the next slice of that track.
    pub fn render_music(&mut self, sample_rate: u32, left: &mut [f32], right: &mut [f32]) {
        if let Some(Track { song, player, .. }) = self.track.map(|track| &mut self.tracks[track]) {
            player
                .get_or_insert_with(|| Player::new(song.clone(), sample_rate))
                .render(left, right);
        }
    }

    /// An effect's name and its recipe. They are numbered from 0, with no gaps.
    pub fn effect(&self, effect: usize) -> Option<&(String, Effect)> {
        self.effects.get(effect)
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cues.pop()
    }

    /// Gains for music and for effects.
    pub fn volumes(&self) -> [f32; 2] {
        self.volumes
    }

    pub(crate) fn add(&mut self, pack: &Pack) {
        for (name, bytes) in pack.all(Kind::Song) {
            self.tracks.extend(Song::from_baked(bytes).map(|song| Track {
                name: name.to_owned(),
                song,
                player: None,
            }));
        }
        for (name, bytes) in pack.all(Kind::Effect) {
            self.effects.extend(Effect::from_baked(bytes).map(|effect| (name.to_owned(), effect)));
        }
    }

    /// Takes the sliders' positions, from 0 to 1. Their square is closer to what the ear expects.
    pub(crate) fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = [music * music, effects * effects];
    }

    pub(crate) fn set_track(&mut self, name: Option<&str>) {
        self.track = name.and_then(|name| self.tracks.iter().position(|track| track.name == name));
        // Each player holds an echo's worth of samples, so those that are done with are let go.
        if self.track.is_some_and(|track| self.tracks[track].player.is_none()) {
            self.rewind();
        }
        debug_assert_eq!(self.track.is_some(), name.is_some(), "no song is called {name:?}");
    }

    /// Has every track but the menu's start again from its beginning.
    pub(crate) fn rewind(&mut self) {
        self.tracks
            .iter_mut()
            .filter(|track| track.name != "menu")
            .for_each(|track| track.player = None);
    }

    pub(crate) fn hear(&mut self, scene: Scene) {
        match scene {
            Scene::Title => {}
            Scene::Classic { world, .. } => cues::classic(self, world),
            Scene::Ascent(world) => cues::ascent(self, world),
        }
    }

    pub(crate) fn hear_view(&mut self, beats: Beats) {
        for (heard, name) in [(beats.flap, "flap"), (beats.near_miss, "squeak")] {
            if heard {
                self.play(name, 0.5);
            }
        }
    }

    /// For effects that are notes, which must stay in tune with the music.
    pub(crate) fn play_tuned(&mut self, name: &str) {
        self.cue(self.named(name), 0.5, 1.0, 0.0);
    }

    /// It waits for the sound of the fall to end.
    pub(crate) fn play_fanfare(&mut self) {
        self.cue(self.named("best"), 0.5, 1.0, 0.7);
    }

    /// `across` is from 0 at the field's left to 1 at its right.
    fn play(&mut self, name: &str, across: f32) {
        self.play_varied(self.named(name), across);
    }

    fn play_varied(&mut self, effect: Option<usize>, across: f32) {
        let pitch = 1.0 + PITCH_SPREAD * (self.dice.below(201) as f32 / 100.0 - 1.0);
        self.cue(effect, across, pitch, 0.0);
    }

    /// An effect that must exist.
    fn named(&self, name: &str) -> Option<usize> {
        let effect = self.find("", name);
        debug_assert!(effect.is_some(), "no effect is called {name}");
        effect
    }

    /// Takes the name in two parts, so that nobody need allocate to join them.
    fn find(&self, start: &str, rest: &str) -> Option<usize> {
        self.effects.iter().position(|(name, _)| name.strip_prefix(start) == Some(rest))
    }

    fn cue(&mut self, effect: Option<usize>, across: f32, pitch: f32, delay: f32) {
        // Copies that start together add up to one loud one.
        let fresh = |&effect: &usize| {
            self.cues.len() < MOST_CUES && self.cues.iter().all(|cue| cue.effect != effect)
        };
        if let Some(effect) = effect.filter(fresh) {
            self.cues.push(Cue { effect, pan: (across * 2.0 - 1.0) * PAN_WIDTH, pitch, delay });
        }
    }
}
