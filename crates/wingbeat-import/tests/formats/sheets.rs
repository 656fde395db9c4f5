use crate::{boxes, clips, noted, open, playing, refused, sheet};
use serde_json::json;
use wingbeat_import::Origin;

fn clips_of(names: &str, tags: &[(&str, u32, u32)]) -> Vec<String> {
    clips(&open("moth.json", sheet(&names.split(',').collect::<Vec<_>>(), tags).to_string()))
}

#[test]
fn each_file_of_a_sheet_keeps_its_own_tags() {
    assert_eq!(
        clips_of("a 0.ase,a 1.ase,b 0.ase,b 1.ase", &[("idle", 0, 1), ("idle", 0, 1)]),
        ["idle: 0 1 in 200", "idle-2: 2 3 in 200"]
    );
    assert_eq!(
        clips_of("a.ase,b 0.ase,b 1.ase,b 2.ase", &[("sit", 0, 0), ("fly", 1, 2)]),
        ["sit: 1 in 100", "fly: 2 3 in 200"]
    );
    assert_eq!(
        clips_of("a #up 0.ase,a #up 1.ase,b #up 0.ase", &[("up", 0, 1), ("up", 0, 0)]),
        ["up: 0 1 in 200", "up-2: 2 in 100"]
    );
    assert_eq!(
        clips_of(
            "a_sit_0,a_fly_0,a_fly_1,b_hop_0,b_hop_1",
            &[("sit", 0, 0), ("fly", 1, 2), ("hop", 0, 1)]
        ),
        ["sit: 0 in 100", "fly: 1 2 in 200", "hop: 3 4 in 200"]
    );
    assert_eq!(clips_of("a 0.ase,a 1.ase,b.ase", &[]), ["a: 0 1 in 200", "b: 2 in 100"]);
}

#[test]
fn one_file_is_not_split_by_its_frames_names() {
    assert_eq!(
        clips_of("sit_0,fly_0,fly_1,x_0", &[("all", 0, 3), ("sit", 0, 0), ("fly", 1, 2)]),
        ["all: 0 1 2 3 in 400", "sit: 0 in 100", "fly: 1 2 in 200"]
    );
    assert_eq!(
        clips_of("fly 0.ase,fly 1.ase,fly 2.ase", &[("sit", 0, 0), ("fly", 1, 2)]),
        ["sit: 0 in 100", "fly: 1 2 in 200"]
    );
}

#[test]
fn tags_that_were_not_exported_take_no_frames() {
    for names in
        [["m #fly 0.ase", "m #fly 1.ase", "m #fly 2.ase"], ["m 0.ase", "m 1.ase", "m 2.ase"]]
    {
        let opened = open(
            "m.json",
            sheet(&names, &[("sit", 0, 1), ("fly", 2, 4), ("die", 5, 5)]).to_string(),
        );
        assert_eq!(clips(&opened), ["fly: 0 1 2 in 300"]);
        noted(&opened, "not exported: `die`, `sit`");
    }
}

#[test]
fn an_object_of_frames_reads_the_same_in_any_order() {
    let rig_of = |order: &mut dyn Iterator<Item = usize>| {
        let frame = |at: usize| {
            let name = if at < 12 { format!("m {at}.ase") } else { format!("a {}.ase", at - 12) };
            let place = json!({"x": at, "y": 0, "w": 1, "h": 1});
            format!(r#""{name}": {{"frame": {place}, "duration": 5}}"#)
        };
        let frames = order.map(frame).collect::<Vec<_>>().join(",");
        let meta = &sheet(&[], &[("fly", 1, 3), ("sit", 0, 1)])["meta"];
        open("m.json", format!(r#"{{"meta": {meta}, "frames": {{{frames}}}}}"#)).source
    };
    let clean = rig_of(&mut (0..14));
    assert_eq!(rig_of(&mut [12, 13, 0, 1, 10, 11].into_iter().chain(2..10)), clean);
    assert_eq!(rig_of(&mut (0..14).rev()), clean);
}

#[test]
fn a_raw_line_break_in_user_data_is_read_and_a_missing_quote_is_not() {
    let mut export = sheet(&["m"], &[("ring", 0, 0)]);
    export["meta"]["frameTags"][0]["data"] = "say \"one\"\n// two\tthree".into();
    let text = format!("{export:#}").replace("\\n", "\r\n").replace("\\t", "\t");
    let Origin::Aseprite(read) = open("m.json", &text).origin else { panic!("not a sheet") };
    assert_eq!(read.clips[0].data.as_deref(), Some("say \"one\"\n// two\tthree"));
    refused(&[("m.json", b"{\n\"frames: [],\n\"meta\": {}}")], "damaged JSON");
}

#[test]
fn inner_padding_moves_nothing() {
    let mut export = sheet(&["m"], &[]);
    export["frames"][0]["spriteSourceSize"] = json!({"x": 1, "y": 2, "w": 10, "h": 10});
    export["frames"][0]["sourceSize"] = json!({"w": 20, "h": 20});
    let opened = open("m.json", export.to_string());
    let sprite = &opened.file.rig.sprites()[0];
    assert_eq!((sprite.region, sprite.pivot), (Some((3, 3, 10, 10)), Some((9.0, 8.0))));
}

#[test]
fn slices_are_boxes_and_points_that_keep_step_with_a_ping_pong() {
    let mut export = sheet(&["m 0", "m 1", "m 2", "m 3"], &[("jab", 0, 3)]);
    export["meta"]["frameTags"][0]["direction"] = "pingpong".into();
    let key = |frame: u32, x: u32, w: u32| json!({"frame": frame, "bounds": {"x": x, "y": 2, "w": w, "h": 3}});
    let mut body = key(0, 4, 8);
    body["pivot"] = json!({"x": 4, "y": 14});
    export["meta"]["slices"] = json!([
        {"name": "body", "keys": [body]},
        {"name": "fist", "keys": [key(1, 10, 2), key(2, 12, 4), key(3, 0, 0)]},
    ]);
    let opened = open("m.json", export.to_string());
    let (near, far) = (Some([2.0, -14.0, 4.0, -11.0]), Some([4.0, -14.0, 8.0, -11.0]));
    for (step, fist) in (0..).zip([None, near, far, None, far, near, None, near]) {
        let animator = playing(&opened, "", 100 * step + 10);
        assert_eq!(boxes(&animator)[0], ("body".into(), [-4.0, -14.0, 4.0, -11.0]));
        assert_eq!(boxes(&animator).get(1).map(|it| it.1), fist, "step {step}");
        let feet = animator.point(opened.file.rig.point("body").unwrap()).unwrap();
        assert_eq!((feet.x, feet.y), (0.0, 0.0));
    }
}
