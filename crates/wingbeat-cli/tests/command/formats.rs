use crate::{DOOR, Folder};
use serde_json::{Value, json};

const ATLAS: &str = r#"{"frames": {
    "fly_1": {"frame": {"x": 0, "y": 0, "w": 8, "h": 4}}, "fly_2": {"frame": {"x": 8, "y": 0, "w": 8, "h": 4}}
}, "meta": {"image": "moth.png"}}"#;

const SKELETON: &str = r#"{"version": "5.5", "frameRate": 10, "armature": [
    {"name": "prop", "bone": [{"name": "stick"}], "animation": [{"name": "lie"}]},
    {"name": "moth",
        "bone": [{"name": "arm", "transform": {"x": 3}}, {"name": "goal", "transform": {"x": 13}}],
        "ik": [{"name": "aim", "bone": "arm", "target": "goal"}],
        "animation": [{"name": "fly", "duration": 2, "bone": [{"name": "goal", "translateFrame": [
            {"duration": 2, "tweenEasing": 0}, {"duration": 0, "x": -20, "y": 20}
        ]}]}]}
]}"#;

const JSON_RIG: &str = r#"{
    "clips": {"fly": {"parts": {"wing": {"frames": [["up", 150], ["down", 50]]}}}},
    "parts": {"wing": {}}, "layers": {"base": {"states": {"fly": {"final": true}}}}
}"#;

/// An empty canvas of 2×2 pixels, with two frames of 100 ms.
fn aseprite() -> Vec<u8> {
    let mut bytes = b"\xA0\0\0\0\xE0\xA5\x02\0\x02\0\x02\0\x20\0".to_vec();
    bytes.resize(128, 0);
    bytes.extend(b"\x10\0\0\0\xFA\xF1\0\0\x64\0\0\0\0\0\0\0".repeat(2));
    bytes
}

#[test]
fn every_command_takes_every_format() {
    for (bytes, kind, clip, frames) in [
        (ATLAS.into(), "atlas", "fly", json!(2)),
        (SKELETON.into(), "dragonbones", "fly", Value::Null),
        (JSON_RIG.into(), "rig", "fly", json!(2)),
        (aseprite(), "aseprite", "default", json!(2)),
    ] {
        let folder = Folder::new().with("moth", bytes).with("script", "0 end");
        let info = folder.run("info moth --json").json();
        let first = &info["clips"][0];
        assert_eq!(
            json!([info["kind"], first["name"], first["duration_ms"], first["frames"]]),
            json!([kind, clip, 200, frames])
        );
        assert_eq!(folder.run("check moth").ok(), "0 findings in 1 file\n");
        assert!(folder.run("graph moth -f dot").ok().contains(clip));
        assert_eq!(folder.run("trace moth script").ok(), format!("     0 ms  end: base={clip}\n"));
        folder.run("import moth -o moth.ron").ok();
        let pose = |file| folder.run(&format!("pose {file} --clip {clip} --at 160 --json")).json();
        assert_eq!(pose("moth"), pose("moth.ron"));
    }
}

#[test]
fn pose_gives_each_bones_matrix_after_ik() {
    let folder = Folder::new().with("moth.json", SKELETON);
    let bones = &folder.run("pose moth.json --clip fly --at 100 --json").json()["bones"];
    let rounded =
        |bone: &str| [0, 1, 2, 3, 4, 5].map(|at| bones[bone][at].as_f64().unwrap().round());
    assert_eq!(rounded("arm"), [0.0, 1.0, -1.0, 0.0, 3.0, 0.0]);
    assert_eq!(rounded("goal"), [1.0, 0.0, 0.0, 1.0, 3.0, 10.0]);
    assert!(folder.run("pose moth.json --armature prop").ok().contains("\nstick "));
    folder.run("pose moth.json --clip fyl").refused("did you mean `fly`?");
    folder.run("pose moth.json --at=-1").refused("from 0 to 600000");
    folder.run("pose moth.json --armature owl").refused("the file has `prop`, `moth`");
    folder.with("door.ron", DOOR).run("info door.ron --armature owl").refused("only DragonBones");
}

#[test]
fn a_packed_picture_is_written_beside_the_rig_and_replaced_only_on_request() {
    let folder = Folder::new().with("moth.ase", aseprite()).with("moth.packed.png", "mine");
    assert!(folder.run("import moth.ase").err.contains("is written only with --output"));
    folder.run("import moth.ase -o moth.ron").refused("moth.packed.png: error: the file exists");
    assert!(!folder.0.join("moth.ron").exists());
    folder.run("import moth.ase -o moth.ron --force").ok();
    assert!(std::fs::read(folder.0.join("moth.packed.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn no_input_is_ever_overwritten() {
    let folder = Folder::new()
        .with("rig.ron", r#"(version: 1, base: "middle.ron")"#)
        .with("middle.ron", r#"(version: 1, base: "moth.json")"#)
        .with("moth.json", ATLAS)
        .with("moth.png", "picture");
    std::fs::hard_link(folder.0.join("moth.json"), folder.0.join("alias")).unwrap();
    for output in ["rig.ron", "./middle.ron", "moth.json", "alias", "moth.png"] {
        let before = folder.read(output);
        folder.run(&format!("graph rig.ron -o {output}")).refused("this is the input");
        folder.run(&format!("import rig.ron --force -o {output}")).refused("this is the input");
        assert_eq!(folder.read(output), before);
    }
}

#[test]
fn a_base_outside_the_folder_is_noted_and_only_ordinary_files_are_read() {
    let folder = Folder::new().with("door.ron", DOOR).with("-", DOOR);
    std::fs::create_dir(folder.0.join("rigs")).unwrap();
    let based = |base: &str| format!("(version: 1, base: {base:?})");
    let folder = folder
        .with("rigs/a.ron", based("../door.ron"))
        .with("b.ron", based("rigs"))
        .with("c.ron", based("-"));
    let run = folder.run("check rigs/a.ron c.ron");
    assert_eq!(
        run.err,
        "rigs/a.ron: note: the base `../door.ron` is read from outside the rig's folder\n"
    );
    assert_eq!(run.status, 0);
    folder.run("check b.ron").refused("not an ordinary file");
}
