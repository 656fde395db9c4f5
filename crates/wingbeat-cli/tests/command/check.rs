use crate::{DOOR, Folder};
use serde_json::Value;

fn stuck() -> String {
    DOOR.replace("wind > 3", "wind > 3 && wind < 2")
}

#[test]
fn a_sound_rig_passes() {
    assert_eq!(
        Folder::new().with("door.ron", DOOR).run("check door.ron").ok(),
        "0 findings in 1 file\n"
    );
}

#[test]
fn a_finding_points_at_its_line_and_exits_with_1() {
    let run = Folder::new().with("door.ron", stuck()).run("check door.ron");
    assert_eq!(run.status, 1);
    assert!(run.out.contains("door.ron:15:13: warning[never-holds]: layer `door`"), "{}", run.out);
    assert!(run.out.contains("wind < 2\"),\n      |             ^\n"), "{}", run.out);
}

#[test]
fn an_unusable_file_exits_with_2_and_the_rest_are_still_checked() {
    let folder = Folder::new().with("typo.ron", DOOR.replace("to: \"open\"", "to: \"opne\""));
    let folder = folder.with("stuck.ron", stuck());
    let run = folder.run("check typo.ron stuck.ron");
    assert!(run.out.contains("never-holds") && run.out.ends_with("1 file could not be checked\n"));
    assert!(run.err.starts_with("typo.ron:14:"), "{}", run.err);
    run.refused("did you mean `open`?");

    let run = folder.run("check --json typo.ron stuck.ron absent.ron");
    let files = &serde_json::from_str::<Value>(&run.out).unwrap()["files"];
    assert_eq!((run.status, &files[0]["error"]["line"]), (2, &14.into()));
    let found = &files[1]["findings"][0];
    assert_eq!((&found["kind"], &found["line"]), (&"never-holds".into(), &15.into()));
    assert!(files[1]["error"].is_null() && files[2]["error"]["message"].is_string());
}

#[test]
fn a_base_is_found_beside_the_rig() {
    let folder = Folder::new();
    std::fs::create_dir(folder.0.join("rigs")).unwrap();
    let folder = folder.with("rigs/gate.ron", r#"(version: 1, base: "door.ron")"#);
    folder.run("check rigs/gate.ron").refused("the base `door.ron` could not be read");
    assert_eq!(folder.with("rigs/door.ron", stuck()).run("check rigs/gate.ron").status, 1);
}

#[test]
fn a_negative_speed_gets_a_note_and_still_passes() {
    let rig =
        r#"(version: 1, clips: {"c": (length: 9)}, layers: {"l": (states: {"c": (speed: -1)})})"#;
    let run = Folder::new().with("back.ron", rig).run("check back.ron");
    assert!(run.err.contains("add `reversible: true` to play it backwards"), "{}", run.err);
    assert_eq!(run.ok(), "0 findings in 1 file\n");
}
