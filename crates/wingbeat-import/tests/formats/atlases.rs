use crate::{clips, noted, open, refused, try_open};
use serde_json::{Map, Value, json};

fn atlas(names: &[&str]) -> Value {
    let frame =
        |name: &&str| ((*name).to_owned(), json!({"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}));
    json!({"frames": names.iter().map(frame).collect::<Map<_, _>>(), "meta": {"image": "moth@2x.png"}})
}

#[test]
fn numbered_names_become_clips_in_the_order_of_their_numbers() {
    let names = [
        "walk_10.png",
        "walk_9.png",
        "hurt.png",
        "up/01",
        "up/00",
        "Run (2).PNG",
        "Run (1).PNG",
        "7",
    ];
    let opened = open("moth.json", atlas(&names).to_string());
    assert_eq!(
        clips(&opened),
        [
            "default: 7 in 100",
            "Run: Run (1).PNG Run (2).PNG in 200",
            "hurt: hurt.png in 100",
            "up: up/00 up/01 in 200",
            "walk: walk_9.png walk_10.png in 200",
        ]
    );
    assert_eq!(opened.source.sprites[0].1.scale, (0.5, 0.5));
    noted(&opened, "a frame lasts 100 ms");
}

#[test]
fn animations_name_the_clips_and_other_frames_are_kept() {
    let mut export = atlas(&["a", "b", "c"]);
    export["animations"] = json!({"fly": ["b", "a", "b"], "none": []});
    let opened = open("moth.json", export.to_string());
    assert_eq!(clips(&opened), ["fly: b a b in 300"]);
    assert_eq!(opened.file.rig.sprites().len(), 3);
    noted(&opened, "kept as sprites: `c`");
    noted(&opened, "no frames are left out: `none`");
    export["animations"]["fly"][0] = "z".into();
    refused(
        &[("moth.json", export.to_string().as_bytes())],
        "`fly` plays `z`, which is not in the atlas",
    );
}

#[test]
fn pages_must_be_there_and_inside_the_folder() {
    let naming = |page: &str| {
        let mut export = atlas(&["a_1"]);
        export["meta"]["related_multi_packs"] = json!([page, "moth.json"]);
        export.to_string().into_bytes()
    };
    let second = atlas(&["a_0"]).to_string();
    let opened =
        try_open(&[("moth.json", &naming("more/b.json")), ("more/b.json", second.as_bytes())])
            .unwrap();
    assert_eq!(clips(&opened), ["a: a_0 a_1 in 200"]);
    assert_eq!(opened.source.sprites[1].1.image, "more/moth@2x.png");
    refused(&[("moth.json", &naming("b.json"))], "in the page `b.json`, no such file");
    for outside in ["../b.json", "/b.json", "C:\\b.json"] {
        refused(
            &[("moth.json", &naming(outside)), (outside, second.as_bytes())],
            "outside the atlas's folder",
        );
    }
}
