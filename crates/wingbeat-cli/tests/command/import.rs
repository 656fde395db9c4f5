use crate::{DOOR, Folder};
use serde_json::{Value, json};
use wingbeat::{Animator, Rig};

/// The frame at a place in a row of 16-pixel frames.
fn frame(place: usize, name: &str, ms: usize) -> Value {
    json!({
        "filename": name,
        "frame": {"x": place * 16, "y": 0, "w": 16, "h": 16},
        "rotated": false,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 16, "h": 16},
        "sourceSize": {"w": 16, "h": 16},
        "duration": ms,
    })
}

fn sheet(frames: &[(&str, usize)], tags: Value) -> Value {
    let frames: Vec<_> =
        (0..).zip(frames).map(|(place, (name, ms))| frame(place, name, *ms)).collect();
    json!({"frames": frames, "meta": {"image": "moth.png", "frameTags": tags}})
}

fn moth(tags: Value) -> Value {
    sheet(&[("moth 0.aseprite", 100), ("moth 1.aseprite", 200), ("moth 2.aseprite", 300)], tags)
}

fn tag(name: &str, from: usize, to: usize, direction: &str) -> Value {
    json!({"name": name, "from": from, "to": to, "direction": direction})
}

/// Imports a sheet, which must then pass `check`.
fn import(sheet: impl AsRef<[u8]>) -> Rig {
    let folder = Folder::new().with("moth.json", sheet);
    folder.run("import moth.json -o moth.ron").ok();
    folder.run("check moth.ron").ok();
    Rig::from_ron(&folder.read("moth.ron")).unwrap()
}

/// The places of the frames on show, every 100 ms after a trigger.
fn film(rig: &Rig, trigger: &str, samples: usize) -> String {
    let mut animator = Animator::new(rig);
    if let Some(trigger) = rig.param(trigger) {
        animator.fire(trigger);
    }
    animator.update(0.05);
    let sample = |_| {
        let place =
            |draw: wingbeat::Draw| (rig.sprites()[draw.sprite].region.unwrap().0 / 16).to_string();
        let shown: String = animator.draws().map(place).collect();
        animator.update(0.1);
        shown
    };
    (0..samples).map(sample).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_direction_plays_as_it_does_in_aseprite() {
    let directions = ["forward", "reverse", "pingpong", "pingpong_reverse"];
    let text = moth(directions.map(|direction| tag(direction, 0, 2, direction)).into()).to_string();
    let rig = import(&text);
    assert_eq!(film(&rig, "play_forward", 8), "0 1 1 2 2 2 0 1");
    assert_eq!(film(&rig, "play_reverse", 8), "2 2 2 1 1 0 2 2");
    assert_eq!(film(&rig, "play_pingpong", 10), "0 1 1 2 2 2 1 1 0 1");
    assert_eq!(film(&rig, "play_pingpong_reverse", 10), "2 2 2 1 1 0 1 1 2 2");

    assert_eq!(rig.clips().map(|clip| clip.duration_ms).collect::<Vec<_>>(), [600, 600, 800, 800]);
    let info = Folder::new().with("moth.json", text).run("info moth.json --json").json();
    assert_eq!(
        [0, 1, 2, 3].map(|at| info["clips"][at]["duration_ms"].clone()),
        [600, 600, 800, 800]
    );
}

#[test]
fn repeat_counts_passes_whether_it_is_a_string_or_a_number() {
    for (direction, repeat, expected) in [
        ("forward", json!("1"), "0 1 1 1 1 1 1 1"),
        ("forward", json!(2), "0 1 1 0 1 1 1 1"),
        ("forward", json!("0"), "0 1 1 0 1 1 0 1"),
        ("pingpong", json!("1"), "0 1 1 1 1 1 1 1"),
        ("pingpong", json!("2"), "0 1 1 0 0 0 0 0"),
        ("pingpong_reverse", json!(3.0), "1 1 0 1 1 0 0 0"),
    ] {
        let mut tag = tag("flap", 0, 1, direction);
        tag["repeat"] = repeat;
        assert_eq!(film(&import(moth(json!([tag])).to_string()), "", 8), expected, "{tag}");
    }
}

#[test]
fn an_object_of_frames_keeps_its_file_order_and_its_repeated_keys() {
    let entries = ["10", "2", "2", "1"]
        .iter()
        .zip(0..)
        .map(|(key, at)| format!("\"{key}\": {}", frame(at, "", 100)));
    let text = format!("{{\"frames\": {{{}}}}}", entries.collect::<Vec<_>>().join(","));
    let rig = import(text);
    assert_eq!(film(&rig, "", 5), "0 1 2 3 0");
    assert_eq!(rig.sprites()[0].image.as_deref(), Some("moth.png"));
}

#[test]
fn frames_that_a_tool_has_sorted_by_name_get_a_note() {
    let notes = |names: [&str; 3]| {
        let text = sheet(&names.map(|name| (name, 100)), Value::Null).to_string();
        Folder::new().with("m.json", text).run("import m.json").err
    };
    assert!(
        notes(["m_1.png", "m_10.png", "m_2.png"]).contains("`m_10.png` comes before `m_2.png`")
    );
    assert_eq!(notes(["walk_0", "walk_1", "run_0"]), "");
}

#[test]
fn encodings_line_ends_and_remarks_change_nothing() {
    let text = format!("{:#}", moth(json!([tag("vuelo ágil", 0, 2, "forward")])));
    let rig_of = |bytes: &[u8]| Folder::new().with("moth.json", bytes).run("import moth.json").ok();
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let forms = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.into_bytes(),
        format!("// Exported on Monday\n{text}").into_bytes(),
        format!("```json\n{}\n```", text.replace(": 0", ": \"0\"")).into_bytes(),
    ];
    let clean = rig_of(text.as_bytes());
    assert!(clean.contains("\"vuelo ágil\""));
    forms.iter().for_each(|form| assert_eq!(rig_of(form), clean));
}

#[test]
fn trimmed_and_rotated_frames_stay_where_they_were_drawn() {
    for rotated in [false, true] {
        let mut sheet = sheet(&[("moth", 100)], Value::Null);
        sheet["frames"][0]["frame"] = json!({"x": 0, "y": 0, "w": 4, "h": 10});
        sheet["frames"][0]["spriteSourceSize"] = json!({"x": 9, "y": 1, "w": 4, "h": 10});
        sheet["frames"][0]["rotated"] = rotated.into();
        let rig = import(sheet.to_string());
        let draw = Animator::new(&rig).draws().next().unwrap();
        let sprite = &rig.sprites()[draw.sprite];
        assert_eq!(sprite.region, Some(if rotated { (0, 0, 10, 4) } else { (0, 0, 4, 10) }));
        // A clockwise turn puts the frame's top left corner at the region's top right.
        let pivot = sprite.pivot.unwrap();
        let (x, y) = (if rotated { 10.0 } else { 0.0 } - pivot.0, -pivot.1);
        let [a, b, c, d, ..] = draw.transform.to_array();
        assert_eq!([a * x + c * y, b * x + d * y].map(f32::round), [1.0, -7.0]);
    }
}

#[test]
fn the_image_is_named_relative_to_the_rig_on_any_system() {
    for (written, wanted) in [
        (r"C:\Users\me\art\wing.png", "wing.png"),
        ("/home/me/art/wing.png", "wing.png"),
        (r"..\art\wing.png", "../art/wing.png"),
        ("", "moth.png"),
    ] {
        let mut sheet = moth(json!([]));
        sheet["meta"]["image"] = written.into();
        assert_eq!(import(sheet.to_string()).sprites()[0].image.as_deref(), Some(wanted));
    }
}

#[test]
fn a_slice_gives_the_pivot() {
    let mut sheet = moth(json!([]));
    sheet["meta"]["slices"] =
        json!([{"keys": [{"bounds": {"x": 2, "y": 4}, "pivot": {"x": 6, "y": 12}}]}]);
    assert_eq!(import(sheet.to_string()).sprites()[0].pivot, Some((8.0, 16.0)));
}

#[test]
fn odd_and_repeated_tag_names_all_become_states() {
    let names = ["Run", "Run", "", "2 \"big\" <hops>\\", "走る", "歩く", "true"];
    let rig = import(moth(names.map(|name| tag(name, 0, 1, "forward")).into()).to_string());
    let clips: Vec<_> = rig.clips().map(|clip| clip.name).collect();
    assert_eq!(clips, ["Run", "Run-2", "tag-3", names[3], "走る", "歩く", "true"]);
    let triggers: Vec<_> = rig.params().map(|param| &param.name["play_".len()..]).collect();
    assert_eq!(triggers, ["Run", "Run_2", "tag_3", "2_big_hops", "走る", "歩く", "true"]);
}

#[test]
fn split_layers_are_stacked_even_with_empty_frames_left_out() {
    let frames = [
        ("m (Body) 0.ase", 100),
        ("m (Body) 1.ase", 200),
        ("m (Wing) 0.ase", 100),
        ("m (Wing) 1.ase", 200),
    ];
    let tags = || json!([tag("flap", 0, 1, "forward")]);
    assert_eq!(film(&import(sheet(&frames, tags()).to_string()), "", 4), "02 13 13 02");
    let thinned = [frames[0], frames[1], frames[3]];
    assert_eq!(film(&import(sheet(&thinned, tags()).to_string()), "", 4), "0 12 12 0");
    let copies = [("m (1).png", 100), ("m (2).png", 100)];
    assert_eq!(film(&import(sheet(&copies, Value::Null).to_string()), "", 3), "0 1 0");
}

#[test]
fn tags_find_their_frames_in_split_and_thinned_exports() {
    let split = [("m #rest 0.ase", 100), ("m #fly 0.ase", 100), ("m #fly 1.ase", 100)];
    let tags = || json!([tag("rest", 0, 0, "forward"), tag("fly", 2, 3, "forward")]);
    assert_eq!(film(&import(sheet(&split, tags()).to_string()), "play_fly", 3), "1 2 1");
    let thinned = [("m 0.ase", 100), ("m 2.ase", 100), ("m 3.ase", 100)];
    assert_eq!(film(&import(sheet(&thinned, tags()).to_string()), "play_fly", 3), "1 2 1");
}

#[test]
fn unusable_sheets_are_refused_with_their_cause() {
    let changed = |pointer: &str, value: Value| {
        let mut sheet = moth(
            json!([{"name": "a", "from": 0, "to": 2, "direction": "pingpong", "repeat": "2"}]),
        );
        sheet["meta"]["size"] = json!({"w": 48, "h": 16});
        *sheet.pointer_mut(pointer).unwrap() = value;
        sheet.to_string()
    };
    for (text, cause) in [
        (
            changed("/meta/frameTags/0/to", json!(3)),
            "tag `a` ends at frame 3, but the sheet's last frame is 2",
        ),
        (changed("/meta/frameTags/0/from", json!(9)), "starts at frame 9"),
        (changed("/meta/frameTags/0/direction", json!("sideways")), "the direction `sideways`"),
        (changed("/meta/frameTags/0/repeat", json!(4_000_000_000_u32)), "more than 100000 frames"),
        (
            changed("/frames/1/duration", json!(-5)),
            "expected a whole number, 0 or more, and found -5",
        ),
        (changed("/meta/size/w", json!(40)), "frame 2 reaches outside the 40×16 image"),
        (changed("/frames", json!([])), "no frames"),
        (changed("/frames", vec![frame(0, "", 1); 4097].into()), "4097 frames: the limit is 4096"),
        ("{\"name\": \"left-pad\"}".into(), "missing field `frames`"),
        ("{\n\"frames\": [oops]}".into(), "moth.json:2:12: error: damaged JSON"),
        (DOOR.into(), "not an Aseprite sheet"),
    ] {
        Folder::new().with("moth.json", text).run("import moth.json").refused(cause);
    }
}

#[test]
fn an_edited_rig_is_replaced_only_on_request() {
    let folder =
        Folder::new().with("moth.json", moth(json!([])).to_string()).with("moth.ron", DOOR);
    folder.run("import moth.json -o moth.ron").refused("--force");
    assert_eq!(folder.read("moth.ron"), DOOR);
    folder.run("import moth.json -o moth.ron --force").ok();
    assert!(folder.read("moth.ron").contains("frame-2"));
}
