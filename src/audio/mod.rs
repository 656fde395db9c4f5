//! Decides what is heard, and makes it as plain samples. The shell only plays them.

mod ascent;
mod classic;
mod effects;
mod music;
mod scale;

pub use effects::Cue;

use crate::deferred::deferred;
use crate::view::{Beats, Scene};
use content::names::{Song, Sound};
use content::{Looks, Pack};
use effects::Effects;
use music::Music;
use scale::Scale;
use synth::Effect;

pub struct Audio {
    music: Music,
    effects: Effects,
    looks: Looks,
    scale: Scale,
    /// Gains for music and for effects.
    volumes: [f32; 2],
}

impl Audio {
    pub fn new(pack: &Pack) -> Self {
        let mut audio = Self {
            music: Music::default(),
            effects: Effects::new(),
            looks: Looks::default(),
            scale: Scale::default(),
            volumes: [0.0; 2],
        };
        audio.add(pack);
        audio
    }

    pub fn add(&mut self, pack: &Pack) {
        self.looks = pack.looks.clone();
        self.music.add(pack);
        self.effects.add(pack);
    }

    /// The track that should be playing.
    pub fn track(&self) -> Option<usize> {
        self.music.playing
    }

    pub fn track_name(&self) -> Option<&str> {
        self.music.name()
    }

    /// Fills the next slice of that track.
    pub fn render_music(&mut self, sample_rate: u32, left: &mut [f32], right: &mut [f32]) {
        self.music.render(sample_rate, left, right);
    }

    /// An effect's name and its recipe. They are numbered from 0, with no gaps.
    pub fn effect(&self, effect: usize) -> Option<&(String, Effect)> {
        self.effects.recipes.get(effect)
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.effects.cues.pop()
    }

    /// Gains for music and for effects.
    pub fn volumes(&self) -> [f32; 2] {
        self.volumes
    }

    /// Takes the sliders' positions, from 0 to 1. Their square is closer to what the ear expects.
    pub(crate) fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = [music * music, effects * effects];
    }

    /// Plays a scene's song, or none.
    pub fn set_music(&mut self, scene: Option<Scene>) {
        self.music.play(scene.map(|scene| match scene {
            Scene::Title => Song::Menu.name(),
            Scene::Classic { .. } => Song::Battle.name(),
            Scene::Ascent(scene) => ascent::song(&self.looks, scene),
        }));
    }

    /// Has every track but the menu's start again from its beginning.
    pub(crate) fn rewind(&mut self) {
        self.music.rewind();
        self.scale = Scale::default();
    }

    pub fn hear(&mut self, scene: Scene) {
        match scene {
            Scene::Title => {}
            Scene::Classic { world, .. } => classic::hear(&mut self.effects, world),
            Scene::Ascent(scene) => {
                self.music.intensity = scene.state.score.multiplier as u8;
                deferred(|| ascent::hear(&mut self.effects, &mut self.scale, &self.looks, scene));
            }
        }
    }

    pub(crate) fn hear_view(&mut self, beats: Beats) {
        let Beats { flap, near_miss, boss_landed } = beats;
        for (heard, sound) in
            [(flap, Sound::Flap), (near_miss, Sound::Squeak), (boss_landed, Sound::BossLand)]
        {
            if heard {
                self.effects.play(sound, 0.5);
            }
        }
    }

    pub(crate) fn play_tuned(&mut self, sound: Sound) {
        self.effects.play_tuned(sound);
    }

    /// It waits for the sound of the fall to end.
    pub(crate) fn play_fanfare(&mut self) {
        self.effects.cue(self.effects.named(Sound::Best), 0.5, 1.0, 0.7);
    }
}
