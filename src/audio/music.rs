//! The songs, and the one that is playing.

use content::{Kind, Pack, names};
use synth::{Player, Song};

struct Track {
    name: String,
    song: Song,
    /// Kept through a pause. The menu's is also kept while another track plays.
    player: Option<Player>,
}

#[derive(Default)]
pub struct Music {
    tracks: Vec<Track>,
    /// The last player that was done with, for the next song to reuse.
    spare: Option<Player>,
    pub playing: Option<usize>,
    /// Songs gain voices as it rises.
    pub intensity: u8,
}

impl Music {
    pub fn add(&mut self, pack: &Pack) {
        for (name, bytes) in pack.all(Kind::Song) {
            let track = |song| Track { name: name.to_owned(), song, player: None };
            self.tracks.extend(Song::from_baked(bytes).map(track));
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.playing.map(|track| self.tracks[track].name.as_str())
    }

    pub fn play(&mut self, name: Option<&str>) {
        self.playing = self.tracks.iter().position(|track| Some(&*track.name) == name);
        // Each player holds an echo's worth of samples, so those that are done with are let go.
        if self.playing.is_some_and(|track| self.tracks[track].player.is_none()) {
            self.rewind();
        }
    }

    /// Has every track but the menu's start again from its beginning.
    pub fn rewind(&mut self) {
        let menu = names::Song::Menu.name();
        for track in self.tracks.iter_mut().filter(|track| track.name != menu) {
            self.spare = track.player.take().or(self.spare.take());
        }
    }

    pub fn render(&mut self, sample_rate: u32, left: &mut [f32], right: &mut [f32]) {
        if let Some(Track { song, player, .. }) = self.playing.map(|at| &mut self.tracks[at]) {
            let player = player.get_or_insert_with(|| {
                Player::in_place_of(self.spare.take(), song.clone(), sample_rate)
            });
            player.intensity = self.intensity;
            player.render(left, right);
        }
    }
}
