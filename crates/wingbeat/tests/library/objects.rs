//! The object form: JSON text, its errors, and its schema.

use fastrand::Rng;
use wingbeat::Rig;
use wingbeat::source::RigSource;

use crate::random;
use crate::support::*;

const WALKER: &str = r#"{
  "params": {"speed": 0, "grounded": true, "jump": "trigger"},
  "clips": {
    "idle": {"length": 1000},
    "walk": {"length": 600, "events": [[300, "step"]]},
    "jump": {"length": 400, "play": "once"}
  },
  "layers": {"base": {"blend": 150, "states": {"idle": {}, "walk": {}, "jump": {}}, "transitions": [
    {"from": "idle", "to": "walk", "when": "speed > 0"},
    {"from": "walk", "to": "idle", "when": "speed == 0"},
    {"from": ["idle", "walk"], "to": "jump", "when": "jump && grounded", "priority": 50, "blend": 30},
    {"from": "jump", "to": "idle", "at": "end"}
  ]}}
}"#;

#[test]
fn a_rig_written_for_javascript_plays() {
    let mut hero = Actor::of(&Rig::from_json(WALKER).unwrap());
    assert_eq!(hero.set("speed", 4.0).step(0.35).events(), ["step"]);
    assert_eq!(hero.fire("jump").step(0.016).state(), "jump");
    assert_eq!(hero.step(0.4).state(), "idle");
}

#[test]
fn every_rig_comes_back_from_json_as_it_was() {
    let written =
        [OWL, include_str!("../../rigs/hero.ron")].map(|text| RigSource::from_ron(text).unwrap());
    for source in (0..30).map(|seed| random::rig(&mut Rng::with_seed(seed))).chain(written) {
        assert_eq!(RigSource::from_text(&source.to_json()).as_ref(), Ok(&source));
        assert_eq!(RigSource::from_text(&source.to_ron()), Ok(source));
    }
}

#[test]
fn ordinary_variations_read_the_same() {
    let clean = RigSource::from_json(WALKER);
    for text in [
        format!("\u{feff}\n{}", WALKER.replace('\n', "\r\n")),
        WALKER.replace('\n', "\r"),
        WALKER.replacen('{', r#"{"$schema": "rig.schema.json", "version": 1, "base": null,"#, 1),
        WALKER.replace("1000", "1e3").replace("600", "600.0"),
    ] {
        assert_eq!(RigSource::from_text(&text), clean);
    }
}

#[test]
fn a_mistake_has_its_line_and_the_nearest_name() {
    for (right, wrong, line, said) in [
        (
            "\"length\": 600",
            "\"lenght\": 600",
            5,
            "clips.walk.lenght: there is no field `lenght` here; did you mean `length`?",
        ),
        ("\"once\"", "\"Once\"", 6, "did you mean `once`?"),
        ("\"once\"", "\"ping-pong\"", 6, "did you mean `pingPong`?"),
        ("\"once\"", "\"repeat\"", 6, "it needs a value: {\"repeat\": …}"),
        ("\"trigger\"", "\"triger\"", 2, "did you mean `trigger`?"),
        ("400", "0.4", 6, "times are in milliseconds), but found 0.4"),
        ("[300, \"step\"]", "[300]", 5, "events[0]: expected a list of 2, but found a list of 1"),
        ("\"end\"", "{\"ms\": -1}", 12, "transitions[3].at.ms: expected a whole number from 0"),
        (
            "\"to\": \"walk\"",
            "\"to\": \"wlak\"",
            9,
            "there is no state `wlak`; did you mean `walk`?",
        ),
        ("speed == 0", "sped == 0", 10, "did you mean `speed`?"),
        ("\"blend\": 30", "\"blend\": 30, \"blend\": 40", 11, "written twice"),
        ("\"walk\": {\"length\"", "\"idle\": {\"length\"", 5, "the clip `idle` is written twice"),
        (
            "\"walk\": {}",
            "\"walk\": {\"motion\": {\"blend1d\": [\"speed\", [\n[0, \"idle\"],\n[1, \"wakl\"]]]}}",
            10,
            "no clip `wakl`",
        ),
        ("\"params\"", "\"version\": 2, \"novelty\"", 2, "version 2"),
        ("\"end\"}", "\"end\",}", 12, "no comma before a closing bracket"),
        ("\"clips\"", "clips", 3, "double quotes"),
        ("\"clips\"", "// Clips\n\"clips\"", 3, "JSON has no comments"),
        ("\"once\"", "\"once", 6, "a closing quote is missing"),
        ("]}}\n}", "]", 13, "the text ends before"),
    ] {
        let error = Rig::from_json(&WALKER.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.message().contains(said), "{error}");
        assert_eq!(error.position().map(|at| at.line), Some(line), "{error}");
    }
}

#[test]
fn no_damage_makes_reading_panic() {
    let text = RigSource::from_ron(OWL).unwrap().to_json();
    let mut rng = Rng::with_seed(1);
    let refused = (0..1500).filter(|_| {
        let (mut text, at) = (text.clone(), rng.usize(..text.len() - 9));
        let piece =
            random::pick(&mut rng, &["", "[]", "{}", "null", "1e99", "-1", "\"é\"", "\n", ","]);
        text.replace_range(at..at + rng.usize(..9), piece);
        Rig::from_json(&text).is_err()
    });
    assert!((1000..1500).contains(&refused.count()));
    assert!(Rig::from_json(&"[".repeat(100_000)).is_err());
}

#[test]
fn the_schema_file_is_what_the_types_give() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/rig.schema.json");
    let schema = wingbeat::object::schema().to_json();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, &schema).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(schema.lines());
    assert!(is_current, "run `UPDATE=1 cargo test -p wingbeat --test library schema`");
}
