//! Faulty files are refused with their place and cause, and harmless variations are not.

use synth::{Effect, Song, bake_effect, bake_song};

pub const SONG: &str = r#"Song(
    tempo: 120, beats: 4, room: 900,
    parts: {"lead": (instrument: "harp", level: -12)},
    chords: {"C": "C3 E3 G3"},
    patterns: {"home": "C | C", "tune": ". C5 - . | 1+3 E5!"},
    arrangement: [(chords: "home", play: {"lead": "tune"})],
)"#;
const EFFECT: &str = r#"Effect(
    length: 300,
    layers: [(hz: 440, decay: 200)],
    phrases: [(instrument: "bell", step: 100, notes: "C5 E5")],
)"#;

#[test]
fn a_faulty_song_is_refused_with_place_and_cause() {
    for (right, wrong, message) in [
        ("E5!", "H5", "section 1: pattern `tune`: bar 2: `H5` is not a note"),
        ("1+3", "1+4", "pattern `tune`: bar 2: the chord there has no note 4"),
        ("- . |", "- . . |", "pattern `tune`: bar 1: it has 5 steps"),
        ("C5 - .", "C5 . -", "bar 1: `-` has no note before it"),
        ("C | C", "C | | C", "pattern `home`: bar 2: it is empty"),
        ("C | C", "C | C | C", "its 2 bars do not divide the section's 3"),
        ("C | C", "C | G", "bar 2: there is no chord `G` (known: C)"),
        ("E3", "E", "chord `C`: `E` is not a note"),
        ("harp", "kazoo", "part `lead`: there is no instrument `kazoo` (known: harp,"),
        (r#"{"lead": "tune"}"#, r#"{"led": "tune"}"#, "section 1: there is no part `led`"),
        (r#""home": "#, r#""tune": "#, "`tune` is given twice"),
        ("120", "0", "`tempo` is 0; it must be from 30 to 300"),
        ("level: -12", "octave: 9", "`C5` falls outside C0 to B8"),
        ("level", "levle", "line 3, column"),
    ] {
        let error = bake_song(&SONG.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_faulty_effect_is_refused_with_place_and_cause() {
    for (right, wrong, message) in [
        ("300", "2001", "`length` is 2001; it must be from 10 to 2000"),
        ("decay", "attack", "layer 1: it would never end"),
        ("hz: 440", "delay: 300", "layer 1: its `delay` is past the effect's end"),
        ("hz: 440", "vibrato: 30", "layer 1: `vibrato` and `tremolo` need a `rate`"),
        ("100", "200", "phrase 1: it lasts 400 ms, but the effect only 300"),
        ("E5", "1", "phrase 1: `1` needs a chord"),
    ] {
        let error = bake_effect(&EFFECT.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn limits_are_stated() {
    let error = |ron: &str| bake_song(ron).unwrap_err().to_string();
    assert!(error(&" ".repeat(70_000)).contains("the limit is 65536"));
    assert!(error(&SONG.replace("C | C", &["C"; 200].join("|"))).contains("the limit is 300"));
    assert!(error(&SONG.replace("C | C", &["C"; 600].join("|"))).contains("limit of 512 bars"));
}

#[test]
fn a_byte_order_mark_tabs_and_windows_line_ends_change_nothing() {
    let varied = format!("\u{feff}{}\r\n", SONG.replace(" |", "\n|").replace('\n', "\r\n"));
    assert_eq!(bake_song(&varied.replace(' ', "\t")).unwrap(), bake_song(SONG).unwrap());
}

#[test]
fn only_whole_baked_bytes_of_the_right_kind_load() {
    let (song, effect) = (bake_song(SONG).unwrap(), bake_effect(EFFECT).unwrap());
    assert!(Song::from_baked(&song).is_some() && Effect::from_baked(&effect).is_some());
    assert!(Song::from_baked(&effect).is_none() && Effect::from_baked(&song).is_none());
    assert!((0..song.len()).all(|cut| Song::from_baked(&song[..cut]).is_none()));
    assert!(Song::from_baked(&[&song[..], &[0]].concat()).is_none());
}
