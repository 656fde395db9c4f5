//! The synthesiser and the game's songs and effects, checked by measuring what they render.

mod assets;
mod instruments;
mod refusals;

use synth::{Effect, Song, bake_effect, bake_song};

const RATE: u32 = 44_100;

fn song(ron: &str) -> Song {
    Song::from_baked(&bake_song(ron).unwrap()).unwrap()
}

fn effect(ron: &str, sample_rate: u32) -> Vec<f32> {
    let mut samples = Vec::new();
    Effect::from_baked(&bake_effect(ron).unwrap()).unwrap().render(sample_rate, &mut samples);
    samples
}
