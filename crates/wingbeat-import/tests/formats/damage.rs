use crate::skeletons::moth;
use crate::writer::*;
use crate::{refused, sheet, try_open};
use serde_json::{Value, json};

#[test]
fn other_tools_files_are_named_and_refused() {
    let cases: [(&str, &[u8], &str); 12] = [
        ("a.json", br#"{"skeleton": {"spine": "4.2"}, "bones": []}"#, "a Spine file"),
        ("a.json", br#"{"bones": [], "slots": [], "animations": {}}"#, "a Spine file"),
        ("a.skel", b"\x9c\x01\0\x074.2.22", "a Spine file"),
        ("a.atlas", b"a.png\n\tsize: 64, 64\n", "a Spine or libGDX atlas"),
        (
            "a.scml",
            b"<?xml version=\"1.0\"?>\n<spriter_data scml_version=\"1.0\">",
            "a Spriter file",
        ),
        ("a.scon", br#"{"entity": [], "scon_version": "1.0"}"#, "a Spriter file"),
        ("a.riv", b"RIVE\x07\0", "a Rive file"),
        (
            "a.json",
            br#"{"v": "5.7.4", "fr": 30, "ip": 0, "op": 60, "layers": []}"#,
            "a Lottie file",
        ),
        ("a.lottie", b"PK\x03\x04\0", "a Lottie file"),
        ("a.dbbin", b"DBDT\0\0\0\x02", "binary DragonBones data"),
        ("a.xml", b"<TextureAtlas imagePath=\"a.png\">", "this is XML"),
        ("a.ase", b"version https://git-lfs.github.com/spec/v1\n", "a Git LFS pointer"),
    ];
    cases.into_iter().for_each(|(name, bytes, cause)| refused(&[(name, bytes)], cause));
}

/// Whatever opens must also play, and its text must be the same rig.
fn survives(bytes: &[u8]) -> bool {
    let Ok(opened) = try_open(&[("moth", bytes)]) else { return false };
    wingbeat::Animator::new(&opened.file.rig).update(0.3);
    assert_eq!(wingbeat::source::RigSource::from_text(&opened.file.text).unwrap(), opened.source);
    true
}

/// Replaces one value somewhere inside.
fn disturb(value: &mut Value, dice: &mut fastrand::Rng) {
    let odd = [
        json!(0),
        json!(-1),
        json!(2),
        json!(0.5),
        json!(1e30),
        json!(65536),
        json!(""),
        json!("root"),
        json!(null),
        json!([]),
        json!({}),
    ];
    let inner = match value {
        Value::Array(items) => dice.choice(items.iter_mut()),
        Value::Object(fields) => dice.choice(fields.values_mut()),
        _ => None,
    };
    match inner.filter(|_| dice.u8(..30) > 0) {
        Some(inner) => disturb(inner, dice),
        None => *value = odd[dice.usize(..odd.len())].clone(),
    }
}

#[test]
fn no_change_to_a_json_file_panics() {
    let mut export = sheet(
        &["a (x) 0.ase", "a (x) 1.ase", "a (y) 1.ase", "b #up 0.ase"],
        &[("go", 0, 1), ("up", 0, 0)],
    );
    export["meta"]["slices"] =
        json!([{"name": "s", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}]}]);
    let frame = json!({"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "rotated": true, "anchor": {"x": 0, "y": 1}});
    let atlas = json!({"frames": {"a": frame, "root": frame}, "animations": {"go": ["a"]}, "meta": {"scale": 2}});
    let mut dice = fastrand::Rng::with_seed(1);
    for sample in [export, atlas, moth()] {
        let disturbed = |_: &u32| {
            let mut value = sample.clone();
            (0..dice.u8(1..4)).for_each(|_| disturb(&mut value, &mut dice));
            survives(value.to_string().as_bytes())
        };
        assert!((30..590).contains(&(0..600).filter(disturbed).count()));
    }
}

#[test]
fn no_change_to_an_aseprite_file_panics() {
    let first = vec![
        palette(&[[1, 2, 3, 255]; 3]),
        tileset(2, 1, &[1, 2]),
        Layer { kind: 1, ..LAYER }.named("group"),
        Layer { level: 1, blend: 12, ..LAYER }.named("art"),
        Layer { kind: 2, ..LAYER }.named("map"),
        tags(&[("go", 0, 1)]),
        user_data("data"),
        Cel { layer: 1, ..CEL }.image([2, 1], &[1, 2]),
        Cel { layer: 2, ..CEL }.tiles([2, 1], &[1, 0]),
    ];
    let sample = file([2, 2], INDEXED, &[first, vec![Cel { layer: 1, ..CEL }.linked(0)]]);
    assert!(survives(&sample));
    assert!((0..sample.len()).all(|length| !survives(&sample[..length])));
    let mut dice = fastrand::Rng::with_seed(2);
    let disturbed = |_: &u32| {
        let mut bytes = sample.clone();
        for _ in 0..dice.u8(1..4) {
            bytes[dice.usize(12..sample.len())] = [0, 1, 2, 255, dice.u8(..)][dice.usize(..5)];
        }
        survives(&bytes)
    };
    assert!((100..1900).contains(&(0..2000).filter(disturbed).count()));
}
