use crate::*;
use lab::{Folder, welcome};

const BASE: &str = r#"(version: 1, bones: {"hip": ()})"#;

fn child(base: &str) -> String {
    format!(r#"(version: 1, base: "{base}", bones: {{"tail": (parent: "hip")}})"#)
}

fn error(lab: &Lab) -> String {
    let error = &lab.outline()["error"];
    format!(
        "{}:{} {}",
        error["line"],
        error["column"],
        error["message"].as_str().unwrap_or_default()
    )
}

#[test]
fn a_base_is_found_as_the_command_finds_it_and_failing_that_with_a_note() {
    let other = r#"(version: 1, bones: {"paw": ()})"#;
    for (written, path, is_exact) in [
        ("skeleton.ron", "fox/skeleton.ron", true),
        ("./../shared/skeleton.ron", "shared/skeleton.ron", true),
        ("Skeleton.ron", "fox/skeleton.ron", false),
        ("bones/skeleton.ron", "fox/skeleton.ron", false),
    ] {
        let lab =
            project(&[("fox/fox.ron", &child(written)), (path, BASE), ("cat/skeleton.ron", other)]);
        let outline = lab.outline();
        assert_eq!(
            [&outline["error"], &outline["base"]],
            [&Value::Null, &json!(path)],
            "{written}"
        );
        assert_eq!(outline["notes"].to_string().contains(path), !is_exact, "{written}");
    }
    // The command finds a base's own base beside it, so the nearer namesake must not be guessed.
    let lab = project(&[
        ("fox/fox.ron", &child("../shared/body.ron")),
        ("shared/body.ron", r#"(version: 1, base: "skeleton.ron")"#),
        ("shared/skeleton.ron", BASE),
        ("fox/old/skeleton.ron", other),
    ]);
    assert_eq!([&lab.outline()["error"], &lab.outline()["notes"]], [&Value::Null, &json!([])]);
    // The game has one of this name.
    let lab = project(&[("fox.ron", &child("plain.ron"))]);
    assert_eq!(error(&lab), "1:20 the base `plain.ron` could not be read: add it to the project");
}

#[test]
fn a_base_need_not_compile_alone() {
    let machine = r#"(version: 1, layers: {"l": (states: {"idle": ()})})"#;
    let child = r#"(version: 1, base: "machine.ron", clips: {"idle": (length: 9)})"#;
    assert_eq!(state(&project(&[("fox.ron", child), ("machine.ron", machine)])), "idle");
}

#[test]
fn a_broken_file_opens_at_its_error_and_plays_once_it_is_mended() {
    let mut lab =
        project(&[("fox.ron", &child("base.ron")), ("base.ron", &BASE.replace("hip", "hips"))]);
    assert_eq!(error(&lab), "1:57 bone `tail`: there is no bone `hip`; did you mean `hips`?");
    write(&mut lab, "base.ron", BASE);
    assert_eq!(lab.outline()["bones"][1]["name"], "tail");

    for (text, wanted) in [
        (
            "(version: 1, // it's 6\" tall\n bones: {\"hip: (),\n \"tail\": ()})",
            "2:10 a quote is missing on this line",
        ),
        ("(version: 1, base: \"a\nb\" bones: {})", "expected comma"),
        ("Dear diary,\ntoday", "this is not a rig"),
        ("12 eggs", "this is not a rig"),
        ("", "the file is empty"),
    ] {
        let lab = project(&[("x.ron", text)]);
        assert!(error(&lab).contains(wanted), "{}", error(&lab));
        assert_eq!(lab.folder().text("x.ron").unwrap(), text);
    }
}

#[test]
fn an_edit_keeps_the_state_and_a_mistake_keeps_the_last_good_rig() {
    let mut lab = hero();
    act(&mut lab, json!({"do": "force", "name": "damage"}));
    play(&mut lab, 2);
    let good =
        LAB_RIGS[0].1.replace("\"dialogue\": (),", "\"dialogue\": (), \"nap\": (motion: Nothing),");
    write(&mut lab, "hero.ron", &good);
    assert_eq!(state(&lab), "hurt");
    assert_eq!(lab.outline()["findings"][0]["states"], json!(["nap"]));

    let bad = good.replacen("to: \"hurt\"", "to: \"hrut\"", 1);
    write(&mut lab, "hero.ron", &bad);
    let line = 1 + bad.lines().position(|line| line.contains("hrut")).unwrap();
    let mut next_visit = project(&[("hero.ron", &bad)]);
    next_visit.open("hero.ron", Some(good.into()));
    for outline in [lab.outline(), next_visit.outline()] {
        assert_eq!(outline["error"]["line"], line);
        assert_eq!(outline["layers"][0]["states"][16]["name"], "nap");
    }
}

#[test]
fn a_sheet_says_which_picture_it_lacks_until_that_arrives() {
    let mut lab = project(&[("moth.json", SHEET)]);
    assert_eq!(lab.outline()["wants"], json!(["Moth.png is missing"]));
    add_picture(&mut lab, "moth (1).png", [16, 8]);
    assert!(lab.outline()["pictureNotes"][0].as_str().unwrap().contains("`moth (1).png` is used"));
    add_picture(&mut lab, "moth.PNG", [8, 8]);
    assert_eq!(lab.outline()["wants"], json!(["moth.PNG is 8×8, too small for the rig's regions"]));
    add_picture(&mut lab, "moth.PNG", [16, 8]);
    assert_eq!(lab.outline()["wants"], json!([]));
    let first = quads(&mut lab)[1].sprite;
    play(&mut lab, 8);
    assert_ne!(quads(&mut lab)[1].sprite, first);
    assert!(lab.add_picture("wall.png", "", [9000, 8]).unwrap_err().contains("8192"));
}

#[test]
fn two_characters_in_one_project_each_have_their_own_head() {
    let declared =
        r#"(version: 1, parts: {"p": (sprite: "h")}, sprites: {"h": (image: "head.png")})"#;
    let undeclared = r#"(version: 1, parts: {"p": (sprite: "head")})"#;
    for rig in [declared, undeclared] {
        let mut lab = project(&[("cat/rig.ron", rig), ("fox/rig.ron", rig)]);
        add_picture(&mut lab, "cat/head.png", [4, 4]);
        add_picture(&mut lab, "fox/head.png", [9, 9]);
        for (path, side) in [("cat/rig.ron", 4.0), ("fox/rig.ron", 9.0)] {
            lab.open(path, None);
            let (list, atlas, _) = lab.draw(vec2(99.0, 99.0), None);
            assert_eq!(atlas.sprite(list.quads()[1].sprite).bounds[2], side);
        }
    }
}

#[test]
fn new_files_open_on_the_rig_that_is_no_base_and_an_artists_file_gets_a_rig() {
    let greet = |files: &[(&str, &str)]| {
        let welcome = welcome(&Folder(
            files.iter().map(|&(path, text)| (path.into(), text.into())).collect(),
        ));
        (welcome.open.unwrap(), welcome.made.len())
    };
    assert_eq!(greet(&[("a.ron", BASE), ("b.ron", &child("a.ron"))]), ("b.ron".into(), 0));
    assert_eq!(greet(&[("x.json", SHEET), ("x.ron", "(broken")]), ("x.ron".into(), 0));
    assert_eq!(greet(&[("art/x.json", SHEET), ("art/y.json", SHEET)]), ("art/x.ron".into(), 2));
    assert_eq!(greet(&[("cut.json", "{\"frames\": [")]), ("cut.json".into(), 0));
}

#[test]
fn an_edit_keeps_a_files_line_breaks_and_mark() {
    let lab = project(&[("x.ron", "\u{FEFF}(\r\n  version: 1)")]);
    let text = lab.folder().text("x.ron").unwrap();
    assert_eq!(
        lab.folder().encode("x.ron", &(text + "\n")),
        "\u{FEFF}(\r\n  version: 1)\r\n".as_bytes()
    );
}
