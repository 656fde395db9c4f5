//! Reading waves: the messages for bad files, and damaged baked data.

use rules::ascent::{Waves, bake_waves};

const GOOD: &str = r#"[(name: "fence", peak: 1, formations: [(200, Sway, ["..p.p.p......"])])]"#;

/// The same file for every sky.
pub fn load(ron: &str) -> Waves {
    let baked = bake_waves(ron).unwrap();
    Waves::from_baked(|_| Some(&baked)).unwrap()
}

#[test]
fn there_are_at_least_thirty_waves() {
    let files = [
        include_str!("../../../../assets/waves/farm.ron"),
        include_str!("../../../../assets/waves/storm.ron"),
        include_str!("../../../../assets/waves/orbit.ron"),
    ];
    assert!(files.concat().matches("(name:").count() >= 30);
}

#[test]
fn an_error_names_the_wave_and_the_cause() {
    for (good, bad, message) in [
        ("peak: 1", "peak: 4", "peak is 4, and must be from 1 to 3"),
        ("200", "60", "formation 1: row 1 is 60 deep, and must be within 120..=480"),
        ("..p.p.p", "..p.p", "formation 1: \"..p.p......\" has 11 columns, and must have 13"),
        (
            "p.p.p",
            "pp..p",
            "formation 1: \"..pp..p......\" has pigs that overlap; put a dot between them",
        ),
        ("p.p.p", "p.r.p", "formation 1: a roped pig has no mate"),
        ("p.p.p", ".....", "formation 1: it has 0 pigs, and must have from 1 to 16"),
        (
            r#"(200, Sway, ["..p.p.p......"])"#,
            "",
            "it has 0 formations, and must have from 1 to 16",
        ),
        (
            "[(name",
            r#"[(name: "fence", peak: 2, formations: [(200, Fall, ["p............"])]), (name"#,
            "another wave has this name",
        ),
    ] {
        let error = bake_waves(&GOOD.replace(good, bad)).unwrap_err();
        assert_eq!(error.to_string(), format!("wave \"fence\": {message}"));
    }
}

#[test]
fn an_unknown_letter_is_answered_with_exactly_those_that_work() {
    let pair_of = |letter| bake_waves(&GOOD.replace("p.p.p", &format!("{letter}...{letter}")));
    let error = pair_of('é').unwrap_err().to_string();
    let opening = "wave \"fence\": formation 1: 'é' is not a pig; use a dot or one of \"";
    let mut offered: Vec<char> =
        error.strip_prefix(opening).unwrap().strip_suffix('"').unwrap().chars().collect();
    offered.sort_unstable();
    assert_eq!(offered, ('!'..='~').filter(|&letter| pair_of(letter).is_ok()).collect::<Vec<_>>());
    assert!("pshnrmkwizo".chars().all(|letter| offered.contains(&letter)));
}

#[test]
fn a_file_that_is_not_waves_is_refused() {
    let message = |ron: &str| bake_waves(ron).unwrap_err().to_string();
    assert_eq!(message("[]"), "the file has no waves");
    assert!(message(&GOOD.replace("Sway", "Swya")).contains("Swya"));
    assert!(message(&GOOD.replace("peak", "peek")).contains("peek"));
    assert_eq!(message(&" ".repeat(300_000)), "the file has 300000 bytes, and the limit is 262144");
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_read_the_same() {
    let saved = format!("\u{feff}// A note\r\n{}\r\n", GOOD.replace(", ", ",\r\n\t"));
    assert_eq!(load(&saved), load(GOOD));
}

#[test]
fn missing_or_damaged_baked_waves_do_not_load() {
    let baked = bake_waves(GOOD).unwrap();
    let mut unknown_kind = baked.clone();
    unknown_kind[7] = 200;
    assert_eq!(Waves::from_baked(|stem| (stem != "storm").then_some(&baked[..])), None);
    for damaged in [&baked[..baked.len() - 1], &baked[1..], b"<!doctype html>", b"", &unknown_kind]
    {
        assert_eq!(Waves::from_baked(|_| Some(damaged)), None);
    }
}
