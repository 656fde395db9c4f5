//! Drives the lab as the page does, without a browser.

use lab::{Action, Lab};
use serde_json::{Value, json};
use stage::vec2;

const STEP: f32 = playground::STEP;

const SHEET: &str = r#"{"frames": [
    {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
    {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 100}
], "meta": {"image": "C:\\art\\Moth.png"}}"#;

fn lab() -> Lab {
    Lab::new(|_| String::new()).unwrap()
}

fn act(lab: &mut Lab, action: Value) {
    lab.act(serde_json::from_value::<Action>(action).unwrap());
}

fn play(lab: &mut Lab, steps: usize) {
    (0..steps).for_each(|_| lab.advance(STEP));
}

fn report(lab: &Lab) -> Value {
    lab.report(0, None, 0)
}

fn state(lab: &Lab) -> Value {
    report(lab)["states"][0].clone()
}

fn quads(lab: &mut Lab) -> Vec<stage::Quad> {
    lab.draw(vec2(640.0, 360.0)).0.quads().to_vec()
}

fn tap(lab: &mut Lab, code: &str) {
    act(lab, json!({"do": "key", "code": code, "down": true}));
    act(lab, json!({"do": "key", "code": code, "down": false}));
}

fn add(lab: &mut Lab, files: &[(&str, &str)], lone_image: Option<&str>) -> Vec<lab::Arrival> {
    let files: Vec<_> = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    lab.add_rigs(&files, lone_image)
}

#[test]
fn every_built_in_rig_opens_with_all_its_pictures_and_graphs() {
    let mut lab = lab();
    let documents = lab.outline()["documents"].as_array().unwrap().clone();
    assert!(documents.iter().any(|document| document["id"] == "game/ascent/sow.ron"));
    for id in documents.iter().map(|document| document["id"].as_str().unwrap()) {
        lab.select(id).unwrap();
        play(&mut lab, 30);
        let outline = lab.outline();
        assert_eq!(outline["wants"], json!([]), "{id}");
        assert!(quads(&mut lab).len() > 2, "{id}");
        for (index, layer) in outline["layers"].as_array().unwrap().iter().enumerate() {
            let drawn = lab.graph(index).matches("data-state=").count();
            assert_eq!(drawn, layer["states"].as_array().unwrap().len(), "{id}");
        }
    }
}

#[test]
fn a_rig_opens_on_its_busiest_layer_and_a_copy_of_the_hero_in_the_level() {
    let mut lab = lab();
    let copy = lab.document().text.clone();
    add(&mut lab, &[("fox.ron", &copy)], None);
    lab.select("own/fox.ron").unwrap();
    let outline = lab.outline();
    assert_eq!(
        [&outline["view"], &outline["main"], &outline["wants"]],
        [&json!("level"), &json!(0), &json!([])]
    );

    lab.select("game/ascent/thunderhog.ron").unwrap();
    let outline = lab.outline();
    assert_eq!(outline["layers"][outline["main"].as_u64().unwrap() as usize]["name"], "act");
}

#[test]
fn a_tap_between_two_steps_jumps_and_is_logged() {
    let mut lab = lab();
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
    let mut lab = lab();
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
    let mut lab = lab();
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
    let mut lab = lab();
    act(&mut lab, json!({"do": "hold", "name": "isGrounded", "value": 0}));
    play(&mut lab, 5);
    assert_eq!(state(&lab), "fall");
    act(&mut lab, json!({"do": "hold", "name": "isGrounded"}));
    play(&mut lab, 5);
    assert_eq!(state(&lab), "idle");
}

#[test]
fn an_edit_keeps_the_state_and_a_mistake_keeps_the_last_good_rig() {
    let mut lab = lab();
    act(&mut lab, json!({"do": "force", "name": "damage"}));
    play(&mut lab, 2);
    let good = lab
        .document()
        .text
        .replace("\"dialogue\": (),", "\"dialogue\": (), \"nap\": (motion: Nothing),");
    lab.edit(&good);
    assert_eq!(state(&lab), "hurt");
    assert_eq!(lab.outline()["findings"][0]["states"], json!(["nap"]));

    let bad = good.replacen("to: \"hurt\"", "to: \"hrut\"", 1);
    lab.edit(&bad);
    let line = 1 + bad.lines().position(|line| line.contains("hrut")).unwrap();
    let mut next_visit = self::lab();
    next_visit.restore("lab/hero.ron", &bad, &lab.document().good);
    next_visit.select("lab/hero.ron").unwrap();
    for outline in [lab.outline(), next_visit.outline()] {
        assert_eq!(outline["error"]["line"], line);
        assert_eq!(outline["layers"][0]["states"][16]["name"], "nap");
    }
}

#[test]
fn a_sheet_says_which_picture_it_lacks_until_that_arrives() {
    let mut lab = lab();
    let id = add(&mut lab, &[("moth.json", SHEET)], None)[0].id.clone().unwrap();
    lab.select(&id).unwrap();
    assert_eq!(lab.outline()["wants"], json!(["Moth.png is missing"]));
    lab.add_picture("moth.PNG", "", [8, 8], "").unwrap();
    assert_eq!(lab.outline()["wants"], json!(["moth.PNG is 8×8, too small for the rig's regions"]));
    lab.add_picture("moth.PNG", "", [16, 8], "").unwrap();
    assert_eq!(lab.outline()["wants"], json!([]));
    let first = quads(&mut lab)[1].sprite;
    play(&mut lab, 8);
    assert_ne!(quads(&mut lab)[1].sprite, first);
    assert!(lab.add_picture("wall.png", "", [9000, 8], "").unwrap_err().contains("8192"));
}

#[test]
fn a_renamed_picture_is_taken_for_the_sheets_own() {
    let mut lab = lab();
    lab.add_picture("moth (1).png", "", [16, 8], "").unwrap();
    add(&mut lab, &[("moth.json", SHEET)], Some("moth (1).png"));
    lab.select("own/moth.ron").unwrap();
    assert_eq!(lab.outline()["wants"], json!([]));
}

#[test]
fn a_rig_and_the_sheet_that_is_its_base_are_both_kept() {
    let rig = r#"(version: 1, base: "art/moth.json", layers: {"body": (states: {"default": ()})})"#;
    let mut lab = lab();
    let arrivals = add(&mut lab, &[("moth.ron", rig), ("moth.json", SHEET)], None);
    let ids: Vec<_> = arrivals.iter().map(|arrival| arrival.id.as_deref()).collect();
    assert_eq!(ids, [Some("own/moth.ron"), Some("own/moth.json.ron")]);
    lab.select("own/moth.ron").unwrap();
    assert_eq!(lab.document().text, rig);
    assert_eq!(lab.outline()["layers"].as_array().unwrap().len(), 1);
    lab.select("own/moth.json.ron").unwrap();
    assert_eq!(lab.remove().unwrap_err(), "it is the base of moth.ron: remove that first");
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
    let mut lab = lab();
    lab.add_picture("cape.png", "", [8, 8], "").unwrap();
    add(&mut lab, &[("cape.json", rig)], None);
    lab.select("own/cape.ron").unwrap();
    let (list, ..) = lab.draw(vec2(640.0, 360.0));
    let (effect, axes) = (list.effect(2).unwrap(), list.quads()[2].transform.matrix2);
    assert_eq!((list.quads().len(), effect.is_additive), (3, true));
    assert_eq!(effect.clip, Some([vec2(0.0, 0.0), vec2(8.0, 8.0), vec2(0.0, 8.0)]));
    assert!((axes.x_axis.x / axes.y_axis.y - 2.0).abs() < 1e-4);
}

#[test]
fn new_files_never_cost_the_work_that_is_open() {
    let mut lab = lab();
    let (child, base) = ("(version: 1, base: \"b.ron\")", "(version: 1, bones: {\"hip\": ()})");
    add(&mut lab, &[("a.ron", child), ("b.ron", base)], None);
    lab.select("own/b.ron").unwrap();
    assert_eq!(lab.remove().unwrap_err(), "it is the base of a.ron: remove that first");
    lab.select("own/a.ron").unwrap();
    assert_eq!(lab.outline()["bones"][0]["name"], "hip");

    let refused = &add(&mut lab, &[("a.ron", "(version: 1,\n  bnes: {})")], None)[0];
    assert!(refused.id.is_none() && refused.messages[0].starts_with("a.ron, line 2, column 3:"));
    assert_eq!(lab.document().text, child);

    lab.edit("(version: 1) // mine");
    assert_eq!(add(&mut lab, &[("a.ron", child)], None)[0].id.as_deref(), Some("own/a (2).ron"));
    assert_eq!(lab.document().text, "(version: 1) // mine");

    lab.remove().unwrap();
    assert!(lab.select("own/a.ron").is_err() && lab.document().id == "lab/hero.ron");
}

#[test]
fn a_number_that_picks_a_case_moves_in_whole_steps() {
    let rig = r#"(version: 1, params: {"weapon": Number(0), "speed": Number(0)},
        layers: {"l": (states: {"a": (motion: Nothing), "b": (motion: Nothing)}, transitions: [
            (to: "a", when: "weapon != 2 || speed == 0"), (to: "b", when: "weapon == 2")])})"#;
    let mut lab = lab();
    add(&mut lab, &[("knight.ron", rig)], None);
    lab.select("own/knight.ron").unwrap();
    let params = &lab.outline()["params"];
    assert_eq!([&params[0]["whole"], &params[1]["whole"]], [true, false]);
}
