//! Tests that read the songs' notes: no held clashes, and keys that suit Ascent's rising bounce.

use std::fs;
use std::path::Path;

use crate::bake::notation::TICKS_PER_BAR;
use crate::score::Score;
use crate::{Song, bake_song};

struct Sounding {
    start: u32,
    end: u32,
    key: u8,
}

/// The name and pitched notes of each song in a folder of `assets/`.
fn songs(folder: &str) -> Vec<(String, Vec<Sounding>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        let baked = bake_song(&fs::read_to_string(path).unwrap()).unwrap();
        (path.display().to_string(), pitched_notes(&Song::from_baked(&baked).unwrap().0))
    };
    paths.filter(|path| path.is_file()).map(|path| read(&path)).collect()
}

fn pitched_notes(score: &Score) -> Vec<Sounding> {
    let mut notes = Vec::new();
    for track in score.tracks.iter().filter(|track| track.layers[0].hz == 0) {
        let mut start = 0;
        for note in &track.notes {
            start += u32::from(note.wait);
            notes.push(Sounding { start, end: start + u32::from(note.length), key: note.key });
        }
    }
    notes
}

/// A note held a semitone above another, in any octave, is what the ear takes for a mistake.
/// Passing notes, shorter than a quarter of a bar, may do it.
#[test]
fn no_note_is_held_a_semitone_above_another() {
    let mut clashes = Vec::new();
    for (name, notes) in ["music", "music/ascent"].into_iter().flat_map(songs) {
        for low in &notes {
            for high in notes.iter().filter(|high| high.key > low.key) {
                let (start, end) = (low.start.max(high.start), low.end.min(high.end));
                if (high.key - low.key) % 12 == 1 && end >= start + TICKS_PER_BAR / 4 {
                    let bar = start / TICKS_PER_BAR + 1;
                    clashes.push(format!("{name}, bar {bar}: {} over {}", high.key, low.key));
                }
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:#?}");
}

/// The bounce climbs C major pentatonic, so each song must keep to a key that holds those notes.
#[test]
fn ascent_songs_keep_to_c_f_or_g_major() {
    const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
    const TONICS: [u8; 3] = [0, 5, 7];
    let songs = songs("music/ascent");
    assert!(!songs.is_empty());
    for (name, notes) in songs {
        let fits = |tonic| notes.iter().all(|note| MAJOR.contains(&((note.key - tonic) % 12)));
        assert!(TONICS.into_iter().any(fits), "{name} strays");
    }
}
