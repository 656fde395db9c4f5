use crate::skeletons::moth;
use crate::writer::hero;
use crate::{noted, refused, try_open};
use wingbeat::Animator;

const MACHINE: &[u8] = br#"(
    version: 1,
    base: "art/hero.aseprite",
    params: {"speed": Number(0)},
    layers: {"body": (
        states: {"idle": (), "walk": ()},
        transitions: [(to: "walk", when: "speed > 0"), (to: "idle", when: "speed == 0")],
    )},
)"#;

#[test]
fn a_short_rig_adds_a_machine_to_an_artists_file_and_survives_a_new_export() {
    let before = hero(4, &[("idle", 0, 1), ("walk", 2, 3)]);
    let after = hero(9, &[("jump", 0, 2), ("walk", 3, 7), ("idle", 8, 8)]);
    for (export, first_step) in [(before, 2.0), (after, 3.0)] {
        let opened = try_open(&[("hero.ron", MACHINE), ("art/hero.aseprite", &export)]).unwrap();
        let rig = &opened.file.rig;
        assert_eq!(
            (rig.layers().count(), rig.params().count(), opened.file.findings().len()),
            (1, 1, 0)
        );
        let mut animator = Animator::new(rig);
        animator.set_number(rig.param("speed").unwrap(), 1.0);
        animator.update(0.01);
        let sprite = &rig.sprites()[animator.draws().next().unwrap().sprite];
        assert_eq!(sprite.pivot, Some((8.0 - first_step, 1.0)));
        assert_eq!(sprite.image.as_deref(), Some("art/hero.packed.png"));
        assert_eq!(opened.pictures[0].name, "art/hero.packed.png");
    }
    let renamed = hero(4, &[("idle", 0, 1), ("walks", 2, 3)]);
    for cause in ["line 6, column", "did you mean `walks`?"] {
        refused(&[("hero.ron", MACHINE), ("art/hero.aseprite", &renamed)], cause);
    }
}

#[test]
fn a_rig_with_no_layers_keeps_the_imports_machine_and_may_choose_an_armature() {
    let (skeleton, page) =
        (moth().to_string(), br#"{"SubTexture": [{"name": "glow", "width": 2, "height": 2}]}"#);
    let rig = br#"{"base": "../art/moth_ske.json#flame"}"#;
    let files = [
        ("rig.json", &rig[..]),
        ("../art/moth_ske.json", skeleton.as_bytes()),
        ("../art/moth_tex.json", page),
    ];
    let opened = try_open(&files).unwrap();
    assert_eq!(opened.source.layers[0].1.states[0].0, "flicker");
    assert_eq!(opened.source.sprites[0].1.image, "../art/moth_tex.png");
    noted(&opened, "is read from outside the rig's folder");
}

#[test]
fn a_nested_armature_keeps_its_layer_under_a_new_machine() {
    let rig = br#"{"base": "moth_ske.json", "layers": {"body": {"states": {"sit": {}}}}}"#;
    let opened =
        try_open(&[("rig.json", rig), ("moth_ske.json", moth().to_string().as_bytes())]).unwrap();
    assert_eq!(
        opened.file.rig.layers().map(|(_, name)| name).collect::<Vec<_>>(),
        ["lamp/flame", "body"]
    );
}

#[test]
fn a_bad_base_is_named_where_the_rig_names_it() {
    refused(
        &[("hero.ron", MACHINE)],
        "line 3, column 11: the base `art/hero.aseprite` could not be read",
    );
    refused(&[("hero.ron", MACHINE), ("art/hero.aseprite", b"RIVE\x07\0")], "a Rive file");
    refused(&[("a.json", br#"{"base": "a.json"}"#)], "go round in a circle");
}

#[test]
fn a_base_in_another_folder_finds_its_own_base_and_images() {
    let middle = br#"{"base": "body.json", "sprites": {"hat": {"image": "hat.png"}}}"#;
    let mut files: Vec<(&str, &[u8])> = vec![
        ("rig.json", br#"{"base": "art/middle.json"}"#),
        ("art/middle.json", middle),
        ("art/body.json", br#"{"layers": {}, "sprites": {"body": {"image": "near.png"}}}"#),
    ];
    let images = |files: &[(&str, &[u8])]| -> Vec<String> {
        try_open(files).unwrap().source.sprites.iter().map(|(_, it)| it.image.clone()).collect()
    };
    assert_eq!(images(&files), ["art/near.png", "art/hat.png"]);
    files.push(("body.json", br#"{"layers": {}, "sprites": {"body": {"image": "first.png"}}}"#));
    assert_eq!(images(&files), ["first.png", "art/hat.png"]);
}
