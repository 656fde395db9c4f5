use crate::*;
use lab::content::GAME_RIGS;

#[test]
fn every_built_in_rig_opens_with_all_its_pictures_and_graphs() {
    assert!(GAME_RIGS.iter().any(|(path, _)| *path == "ascent/sow.ron"));
    for rigs in [LAB_RIGS, GAME_RIGS] {
        let mut lab = project(rigs);
        for (path, _) in rigs {
            lab.open(path, None);
            play(&mut lab, 30);
            let outline = lab.outline();
            assert_eq!([&outline["wants"], &outline["notes"]], [&json!([]); 2], "{path}");
            assert!(quads(&mut lab).len() > 2, "{path}");
            for (index, layer) in outline["layers"].as_array().unwrap().iter().enumerate() {
                let drawn = lab.graph(index, Vec::new()).matches("data-state=").count();
                assert_eq!(drawn, layer["states"].as_array().unwrap().len(), "{path}");
            }
        }
    }
}

#[test]
fn a_rig_opens_on_its_busiest_layer_and_a_copy_of_the_hero_in_the_level() {
    let outline = project(&[("fox.ron", LAB_RIGS[0].1)]).outline();
    assert_eq!(
        [&outline["view"], &outline["main"], &outline["wants"]],
        [&json!("level"), &json!(0), &json!([])]
    );
    let mut lab = project(GAME_RIGS);
    lab.open("ascent/thunderhog.ron", None);
    let outline = lab.outline();
    assert_eq!(outline["layers"][outline["main"].as_u64().unwrap() as usize]["name"], "act");
}

#[test]
fn a_tap_between_two_steps_jumps_and_is_logged() {
    let mut lab = hero();
    play(&mut lab, 5);
    assert_eq!(state(&lab), "idle");
    tap(&mut lab, "Space");
    play(&mut lab, 1);
    let report = report(&lab);
    assert_eq!(report["lines"][0]["text"], "idle -> jump (inputJump=true, isGrounded=true)");
    assert_eq!(report["layer"]["playing"].as_array().unwrap().len(), 2);
    assert_eq!(lab.report(0, None, 1)["lines"], json!([]));
}

#[test]
fn scrubbing_shows_the_past_exactly_and_playing_on_forgets_the_future() {
    let mut lab = hero();
    play(&mut lab, 10);
    act(&mut lab, json!({"do": "pause", "paused": true}));
    let before = quads(&mut lab);
    act(&mut lab, json!({"do": "key", "code": "Space", "down": true}));
    (0..12).for_each(|_| act(&mut lab, json!({"do": "step"})));
    act(&mut lab, json!({"do": "key", "code": "Space", "down": false}));
    assert_eq!(state(&lab), "jump");
    assert_ne!(quads(&mut lab), before);

    act(&mut lab, json!({"do": "scrub", "back": 12}));
    assert_eq!(quads(&mut lab), before);
    act(&mut lab, json!({"do": "step"}));
    assert_eq!((state(&lab), &report(&lab)["back"]), ("jump".into(), &11.into()));

    act(&mut lab, json!({"do": "scrub", "back": 12}));
    act(&mut lab, json!({"do": "pause", "paused": false}));
    play(&mut lab, 3);
    assert_eq!((state(&lab), &report(&lab)["logged"]), ("idle".into(), &json!([])));
}

#[test]
fn history_is_bounded_and_slow_motion_is_smooth() {
    let mut lab = hero();
    play(&mut lab, 700);
    act(&mut lab, json!({"do": "speed", "speed": 0.25}));
    play(&mut lab, 1);
    let early = quads(&mut lab);
    play(&mut lab, 1);
    assert_ne!(quads(&mut lab), early);
    assert_eq!((&report(&lab)["step"], &report(&lab)["oldest"]), (&700.into(), &600.into()));
    play(&mut lab, 39);
    assert_eq!(report(&lab)["step"], 710);
}

#[test]
fn a_held_value_outranks_the_level_until_it_is_released() {
    let mut lab = hero();
    act(&mut lab, json!({"do": "hold", "name": "isGrounded", "value": 0}));
    play(&mut lab, 5);
    assert_eq!(state(&lab), "fall");
    act(&mut lab, json!({"do": "hold", "name": "isGrounded"}));
    play(&mut lab, 5);
    assert_eq!(state(&lab), "idle");
}

const DOOR: &str = r#"(version: 1, params: {"push": Number(0)}, layers: {"l": (
    states: {"shut": (motion: Nothing), "open": (motion: Nothing)},
    transitions: [(from: "shut", to: "open", when: "push > 2")])})"#;

#[test]
fn why_not_follows_what_is_changed_while_paused() {
    let mut lab = project(&[("door.ron", DOOR)]);
    let why = |lab: &Lab| report(lab)["layer"]["reasons"][0].clone();
    play(&mut lab, 9);
    act(&mut lab, json!({"do": "pause", "paused": true}));
    act(&mut lab, json!({"do": "hold", "name": "push", "value": 1}));
    assert_eq!(why(&lab), "`push > 2` is false (push=1)");
    write(&mut lab, "door.ron", &DOOR.replace("> 2", "> 5"));
    assert_eq!(why(&lab), "`push > 5` is false (push=1)");
    act(&mut lab, json!({"do": "hold", "name": "push", "value": 6}));
    assert_eq!((why(&lab), state(&lab)), ("it will fire in the next step".into(), "shut".into()));
    act(&mut lab, json!({"do": "step"}));
    assert_eq!(state(&lab), "open");
}

#[test]
fn a_slider_covers_what_its_number_means() {
    let slider = |lab: &Lab, name: &str| {
        let outline = lab.outline();
        let param =
            outline["params"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
        json!([param["range"], param["whole"]])
    };
    let mut lab = project(GAME_RIGS);
    lab.open("ascent/thunderhog.ron", None);
    assert_eq!(slider(&lab, "progress"), json!([[0.0, 1.0], false]));
    assert_eq!(slider(&lab, "attack"), json!([[0.0, 2.0], true]));
    for (when, ends) in
        [("push == 0", [-1.0, 1.0]), ("push > 0", [0.0, 1.0]), ("abs(push) > 4", [-5.0, 5.0])]
    {
        let lab = project(&[("door.ron", &DOOR.replace("push > 2", when))]);
        assert_eq!(slider(&lab, "push"), json!([ends, false]), "{when}");
    }
}

#[test]
fn a_mesh_is_drawn_a_triangle_at_a_time() {
    let rig = r#"{"parts": {"cape": {"sprite": "cape", "blend": "additive"}}, "sprites": {"cape": {
        "image": "cape.png",
        "mesh": {
            "vertices": [[0, 0], [20, 0], [20, 10], [0, 10]], "uvs": [[0, 0], [1, 0], [1, 1], [0, 1]],
            "triangles": [[0, 1, 2], [0, 2, 3]]
        }
    }}}"#;
    let mut lab = project(&[("cape.json", rig)]);
    add_picture(&mut lab, "cape.png", [8, 8]);
    let (list, ..) = lab.draw(vec2(640.0, 360.0), None);
    let (effect, axes) = (list.effect(2).unwrap(), list.quads()[2].transform.matrix2);
    assert_eq!((list.quads().len(), effect.is_additive), (3, true));
    assert_eq!(effect.clip, Some([vec2(0.0, 0.0), vec2(8.0, 8.0), vec2(0.0, 8.0)]));
    assert!((axes.x_axis.x / axes.y_axis.y - 2.0).abs() < 1e-4);
}

const ARM: &str = r#"(version: 1,
    bones: {"arm": (tip: (10, 0)), "goal": (pos: (10, 0))},
    ik: {"aim": (bones: "arm", target: "goal")},
    parts: {"arm": (sprite: "hero/head")},
    skins: {"bare": {"hero/head": ""}},
    boxes: {"fist": (bone: "arm", shape: Rect(4, -1, 6, 2), on: false)},
    clips: {"punch": (length: 400, boxes: {"fist": [(100, true), (200, false)]})},
)"#;

#[test]
fn boxes_targets_and_skins_can_be_tried_at_any_moment_of_a_clip() {
    let mut lab = project(&[("arm.ron", ARM)]);
    let overlay = |lab: &mut Lab, pointer| {
        lab.draw(vec2(400.0, 400.0), pointer);
        report(lab)["overlay"].clone()
    };
    assert_eq!(overlay(&mut lab, None)["boxes"], json!([]));
    act(&mut lab, json!({"do": "preview", "clip": "punch", "ms": 100}));
    let bones: Vec<[f32; 2]> =
        serde_json::from_value(overlay(&mut lab, None)["bones"].clone()).unwrap();
    let (shoulder, reach) = (stage::Vec2::from(bones[0]), 0.7 * (bones[1][0] - bones[0][0]));
    let (right, below) = (shoulder + vec2(reach, 0.0), shoulder + vec2(0.0, reach));
    let hits =
        |lab: &mut Lab| [right, below].map(|at| overlay(lab, Some(at))["boxes"][0][2].clone());
    assert_eq!(hits(&mut lab), [true, false]);
    act(&mut lab, json!({"do": "reach", "bone": "goal", "at": below.to_array()}));
    assert_eq!(hits(&mut lab), [false, true]);
    act(&mut lab, json!({"do": "reach", "bone": "goal"}));
    assert_eq!(hits(&mut lab), [true, false]);

    let dressed = quads(&mut lab).len();
    act(&mut lab, json!({"do": "wear", "skins": ["bare"]}));
    assert_eq!(quads(&mut lab).len(), dressed - 1);
}
