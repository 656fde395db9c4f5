//! Every song and effect in `assets/` is at the right level, and the songs loop cleanly.

use std::fs;
use std::path::Path;

use synth::Player;
use synth::measure::{Levels, Take, decibels, rms};

use crate::{RATE, effect, song};

/// The name and text of each file in a folder of `assets/` and in its `ascent/`.
fn files(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(folder);
    let entries = [folder.join("ascent"), folder].into_iter().flat_map(fs::read_dir).flatten();
    let files: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
        .map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn songs_are_long_level_and_seamless() {
    for (name, text) in files("music") {
        let take = Take::of(song(&text), RATE);
        let levels = take.levels();
        assert!(take.loop_seconds() >= 40.0, "{name} lasts {} s", take.loop_seconds());
        assert!(levels.peak < -3.0 && levels.dc < -60.0, "{name}: {levels:?}");
        assert!((-22.0..-19.0).contains(&levels.rms), "{name}: {levels:?}");
        assert!(take.seam() < 0.0, "{name} has a seam of {} dB", take.seam());

        let quietest = take.left.chunks_exact(RATE as usize).map(rms).fold(1.0, f32::min);
        assert!(decibels(quietest) > -36.0, "{name} has a gap at {} dB", decibels(quietest));

        // Once the last notes of the first pass have rung out, the second is a copy of it.
        let settled = take.left.len() - RATE as usize / 2;
        let again = take.left[settled..].iter().zip(&take.left[settled - take.loop_frames..]);
        let difference: Vec<f32> = again.map(|(second, first)| second - first).collect();
        assert!(decibels(rms(&difference)) < -60.0, "{name} does not repeat");
    }
}

#[test]
fn songs_that_gain_voices_grow_at_each_and_do_not_clip() {
    const SECONDS: usize = 6;
    let growing: Vec<_> =
        files("music").into_iter().filter(|(_, text)| text.contains("joins:")).collect();
    assert_eq!(growing.len(), 7, "six skies and the bosses");
    for (name, text) in growing {
        let loudness = [1, 2, 4, 8, 14].map(|intensity| {
            let mut player = Player::new(song(&text), RATE);
            player.intensity = intensity;
            let mut left = vec![0.0; SECONDS * RATE as usize];
            let mut right = left.clone();
            player.render(&mut left, &mut right);
            Levels::of(&[&left, &right], RATE).rms
        });
        assert!(loudness.is_sorted_by(|less, more| less + 0.1 < *more), "{name}: {loudness:?}");
        let full = Take::at_intensity(song(&text), RATE, u8::MAX).levels();
        assert!(full.peak < -2.0 && full.rms < -17.0, "{name}: {full:?}");
    }
}

#[test]
fn effects_are_short_audible_and_end_in_silence() {
    for (name, text) in files("sounds") {
        for rate in [22_050, RATE, 96_000] {
            let samples = effect(&text, rate);
            let levels = Levels::of(&[&samples], rate);
            assert!(samples.len() <= 2 * rate as usize, "{name} is too long");
            assert!(levels.peak < -3.0 && levels.dc < -48.0, "{name} at {rate} Hz: {levels:?}");
            assert!((-40.0..-11.0).contains(&levels.loudest), "{name} at {rate} Hz: {levels:?}");
            assert!(samples[0].abs() < 0.02, "{name} starts with a click");
            assert!(samples[samples.len() - 1].abs() < 1e-4, "{name} ends with a click");
        }
    }
}

#[test]
fn any_slicing_gives_the_same_samples() {
    const FRAMES: usize = 30_000;
    for (name, text) in files("music") {
        let song = song(&text);
        let render = |slice: usize| {
            let mut player = Player::new(song.clone(), RATE);
            let (mut left, mut right) = (vec![0.0; FRAMES], vec![0.0; FRAMES]);
            for (left, right) in left.chunks_mut(slice).zip(right.chunks_mut(slice)) {
                player.render(left, right);
            }
            (left, right)
        };
        let whole = render(FRAMES);
        assert!(rms(&whole.0) > 0.01, "{name} starts in silence");
        for slice in [1, 63, 64, 735] {
            assert!(render(slice) == whole, "{name} differs in slices of {slice}");
        }
    }
}

#[test]
fn the_seam_measure_finds_a_click() {
    let mut take = Take::of(song(crate::refusals::SONG), RATE);
    assert!(take.seam() < 0.0);
    take.left[take.loop_frames..].iter_mut().for_each(|sample| *sample += 0.1);
    assert!(take.seam() > 0.0);
}
