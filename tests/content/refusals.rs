//! A mistake in `assets/` fails the bake, and so the build, with its place and its cause.

use crate::copy::{ASSETS, copy_of_assets};
use content::bake::bake;
use content::{Kind, Pack};
use std::fs;
use std::path::Path;

/// The error from a changed copy of the assets.
fn refusal(change: impl FnOnce(&Path)) -> String {
    let assets = copy_of_assets();
    change(assets.path());
    let error = bake(assets.path()).err().expect("it was baked");
    error.replace(assets.path().to_str().unwrap(), "").replace('\\', "/")
}

/// Misspells a word all through a file, and expects an error at its first line in quotes.
#[track_caller]
fn expect_refused(file: &str, right: &str, wrong: &str, cause: &str) {
    let text = fs::read_to_string(Path::new(ASSETS).join(file)).unwrap();
    let line = 1 + text.lines().position(|line| line.contains(&format!("\"{right}\""))).unwrap();
    let error = refusal(|assets| fs::write(assets.join(file), text.replace(right, wrong)).unwrap());
    assert_eq!(error, format!("/{file}:{line}: {cause}"));
}

#[test]
fn a_misspelt_parameter_is_refused() {
    let cause = "the game has no bool called `teling`; did you mean `telling`?";
    expect_refused("rigs/ascent/spitter.ron", "telling", "teling", cause);
}

#[test]
fn a_misspelt_event_is_found_in_the_base_that_has_it() {
    let cause = "the game has no event called `gnoe`; did you mean `gone`?";
    let file = "rigs/ascent/boss.ron";
    expect_refused(file, "gone", "gnoe", cause);
}

#[test]
fn a_misspelt_sprite_is_refused() {
    let cause = "no sprite is called `pig/snoot`; did you mean `pig/snout`?";
    expect_refused("rigs/pig.ron", "pig/snout", "pig/snoot", cause);
}

#[test]
fn a_misspelt_name_among_the_looks_is_refused() {
    for (right, wrong, cause) in [
        ("tell-reap", "tell-raep", "no sound is called `tell-raep`; did you mean `tell-reap`?"),
        (
            "flair/grain",
            "flair/gran",
            "no sprite is called `flair/gran`; did you mean `flair/grain`?",
        ),
        (
            "piglet",
            "pigglet",
            "none of the rulebook's pigs is called `pigglet`; did you mean `piglet`?",
        ),
    ] {
        expect_refused("looks.ron", right, wrong, cause);
    }
}

#[test]
fn a_new_pig_needs_a_look_and_a_new_upgrade_an_icon() {
    let added =
        |file: &str, text: &str| refusal(|assets| fs::write(assets.join(file), text).unwrap());
    assert_eq!(
        added("rules/pigs/boar.ron", "(body: (firm: 24, ripe: 32, hits: 2))"),
        "/rules/pigs/boar.ron:1: `boar` needs a line among the pigs of looks.ron"
    );
    assert_eq!(
        added("rules/upgrades/thorns.ron", "(changes: [Add(BlastReach, 10)])"),
        "/rules/upgrades/thorns.ron:1: /upgrades.svg has no `thorns-icon`"
    );
}

#[test]
fn scenery_needs_every_piece() {
    let error = refusal(|assets| {
        let file = assets.join("scenery/night.ron");
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("spin", "stormy: true, spin"))
            .unwrap();
    });
    assert_eq!(error, "/scenery/night.ron:3: no sprite is called `night/rain`");
}

#[test]
fn a_sound_or_sprite_that_the_code_names_must_exist() {
    let error = refusal(|assets| {
        fs::rename(assets.join("sounds/squeak.ron"), assets.join("sounds/squeek.ron")).unwrap();
    });
    assert!(error.ends_with("no sound is called `squeak`; did you mean `squeek`?"), "{error}");
    let error = refusal(|assets| {
        let file = assets.join("art/fx.svg");
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("\"muzzle\"", "\"flare\""))
            .unwrap();
    });
    assert!(error.ends_with("no sprite is called `fx/muzzle`"), "{error}");
}

#[test]
fn two_files_of_one_name_are_refused() {
    let error = refusal(|assets| {
        fs::copy(assets.join("sounds/flap.ron"), assets.join("sounds/ascent/flap.ron")).unwrap();
    });
    assert_eq!(error, "/sounds/ascent/flap.ron: a file in `sounds` has the same name");
}

#[test]
fn a_rig_with_a_finding_is_refused() {
    let rig = r#"(version: 1, layers: {"l": (states: {"a": (motion: Nothing, final: true), "lost": (motion: Nothing, final: true)})})"#;
    let error = refusal(|assets| fs::write(assets.join("rigs/odd.ron"), rig).unwrap());
    assert!(error.starts_with("/rigs/odd.ron") && error.contains("lost"), "{error}");
}

#[test]
fn a_pack_that_is_cut_off_anywhere_is_refused() {
    let pack = bake(Path::new(ASSETS)).unwrap().ascent.pack.bytes;
    assert!(Pack::from_bytes(&pack).is_some_and(|pack| pack.find(Kind::Rig, "spitter").is_some()));
    for length in (0..pack.len()).step_by(997).chain([pack.len() - 1]) {
        assert!(Pack::from_bytes(&pack[..length]).is_none(), "at {length}");
    }
    assert!(Pack::from_bytes(b"<!doctype html><title>Not found</title>").is_none());
}
