//! Changes rigs as the lab does, and looks at which lines moved.

use rig_edit::{Change, Draft, rewrite};
use serde_json::{Value, json};
use wingbeat::source::RigSource;

const HERO: &str = include_str!("../../wingbeat/rigs/hero.ron");

fn try_change(text: &str, change: Value) -> Result<String, String> {
    let whole = RigSource::from_text(text).unwrap();
    let mut draft = Draft { own: whole.clone(), whole: &whole, has_imported_machine: false };
    draft.apply(&serde_json::from_value::<Change>(change).unwrap())?;
    rewrite(text, &draft.own)
}

fn change(text: &str, change: Value) -> String {
    try_change(text, change).unwrap()
}

/// The lines that are only in the first text, and those only in the second.
fn difference<'a>(old: &'a str, new: &'a str) -> [Vec<&'a str>; 2] {
    let only = |one: &'a str, other: &str| {
        one.lines().filter(|line| other.lines().all(|it| it != *line)).map(str::trim).collect()
    };
    [only(old, new), only(new, old)]
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line.split_once("//")?.1)).collect()
}

#[test]
fn a_field_changes_on_its_own_line_alone() {
    let fields = json!({"from": "swim", "to": "fall", "when": "!isInWater", "priority": 5});
    let new = change(
        HERO,
        json!({"do": "set-transition", "layer": "base", "index": 2, "fields": fields}),
    );
    assert_eq!(
        difference(HERO, &new),
        [
            [r#"(from: "swim", to: "fall", when: "!isInWater", blend: 120),"#],
            [r#"(from: "swim", to: "fall", when: "!isInWater", priority: 5),"#]
        ]
    );
}

#[test]
fn adding_and_removing_again_gives_the_same_bytes() {
    let way = json!({"from": "idle", "to": "jump", "at": "end"});
    for (add, remove) in [
        (
            json!({"do": "set-param", "name": "x", "fields": 2}),
            json!({"do": "remove-param", "name": "x"}),
        ),
        (
            json!({"do": "set-state", "layer": "face", "name": "x", "fields": {"motion": "nothing"}}),
            json!({"do": "remove-node", "layer": "face", "name": "x"}),
        ),
        (
            json!({"do": "set-group", "layer": "face", "name": "x", "fields": {"states": ["calm"]}}),
            json!({"do": "remove-node", "layer": "face", "name": "x"}),
        ),
        (
            json!({"do": "set-transition", "layer": "base", "fields": way}),
            json!({"do": "remove-transition", "layer": "base", "index": 23}),
        ),
        (
            json!({"do": "set-layer", "layer": "x", "fields": {"states": {"idle": {}}}}),
            json!({"do": "remove-layer", "layer": "x"}),
        ),
        (
            json!({"do": "set-event", "clip": "idle", "name": "sigh", "ms": 120}),
            json!({"do": "remove-event", "clip": "idle", "index": 0}),
        ),
    ] {
        for text in [HERO, &RigSource::from_ron(HERO).unwrap().to_json()] {
            let added = change(text, add.clone());
            assert!(added.len() > text.len() && difference(text, &added)[0].len() <= 1, "{add}");
            assert!(change(&added, remove.clone()) == text, "{add}");
        }
    }
}

#[test]
fn a_new_name_reaches_every_use_and_nothing_else() {
    let new = change(HERO, json!({"do": "rename-param", "name": "velocity.x", "to": "pace"}));
    assert!(new == HERO.replace("velocity.x", "pace"));

    let new = change(
        HERO,
        json!({"do": "rename-node", "layer": "base", "name": "dialogue", "to": "chat"}),
    );
    assert!(
        new.contains(r#""chat": (motion: Clip("dialogue")),"#) && new.contains("!in(base, chat)")
    );
    assert!(
        change(
            &new,
            json!({"do": "rename-node", "layer": "base", "name": "chat", "to": "dialogue"})
        ) == HERO
    );

    // Another layer has a `free` too.
    let new = change(
        HERO,
        json!({"do": "rename-node", "layer": "upper-body", "name": "free", "to": "slack"}),
    );
    assert_eq!(difference(HERO, &new)[1].len(), 5);
    let new = change(HERO, json!({"do": "rename-layer", "layer": "base", "to": "legs"}));
    assert_eq!(difference(HERO, &new)[1].len(), 3);
    RigSource::from_ron(&new).unwrap().compile().unwrap();

    let taken = try_change(
        HERO,
        json!({"do": "rename-node", "layer": "base", "name": "idle", "to": "aloft"}),
    );
    assert_eq!(taken.unwrap_err(), "there is a group `aloft` already");
}

#[test]
fn a_state_takes_its_transitions_with_it_and_a_group_leaves_them_to_its_members() {
    let new = change(HERO, json!({"do": "remove-node", "layer": "base", "name": "slide"}));
    assert!(new.contains("(from: \"crouch\", to: \"jump\",\n") && !new.contains("to: \"slide\""));
    assert_eq!(comments(&new), comments(HERO));
    RigSource::from_ron(&new).unwrap().compile().unwrap();

    let new = change(HERO, json!({"do": "remove-node", "layer": "base", "name": "aloft"}));
    assert!(new.contains(r#"(from: ["afoot", "jump", "fall", "double-jump"], to: "dash""#));
}

#[test]
fn a_first_machine_is_laid_out_a_line_at_a_time_in_the_files_own_indentation() {
    let text = "(\n\tversion: 1, // mine\n)\n";
    let text =
        change(text, json!({"do": "set-layer", "layer": "l", "fields": {"states": {"a": {}}}}));
    let text = change(&text, json!({"do": "set-transition", "layer": "l", "fields": {"to": "a"}}));
    let wanted = "(\n\tversion: 1, // mine\n\tlayers: {\n\t\t\"l\": (\n\t\t\tstates: {\n\t\t\t\t\"a\": (),\n\
        \t\t\t},\n\t\t\ttransitions: [\n\t\t\t\t(to: \"a\"),\n\t\t\t],\n\t\t),\n\t},\n)\n";
    assert_eq!(text, wanted);
}

#[test]
fn an_event_goes_to_the_nearest_tick_and_keeps_its_values() {
    let text =
        r#"(version: 1, clips: {"c": (rate: 24, length: 24, value_events: [(1, "hit", 12)])})"#;
    let new =
        change(text, json!({"do": "set-event", "clip": "c", "index": 0, "name": "hit", "ms": 510}));
    assert_eq!(new, text.replace("(1, ", "(12, "));
}

#[test]
fn any_run_of_changes_keeps_the_meaning_and_the_comments_of_an_untidy_text() {
    let untidy = r##"#![enable(implicit_some)]
        RigSource( /* a /* nested */ one */ version: 1, params: {"p": Number(1.0) // one
        , r#"q"#: Bool(false)}, layers: {"l": (transitions: [ // two
            (to: "a", priority: 0, blend: Some(5), from: ["b"]) // three
        ], forced: [], states: {"a": (motion: Nothing),
            "b": (), // four
            "c\u{e9}": (speed: 1)}, blend: 0)})"##;
    let json = r#"{"params": {"p": 1}, "layers": {"l": {"states": {"a": {},
        "b": {"speed": 1}}, "transitions": []}}}"#;
    let mut dice = fastrand::Rng::with_seed(19);
    for start in [untidy, json].into_iter().cycle().take(60) {
        let mut text = start.replace("\\u{e9}", "é");
        for _ in 0..25 {
            let [name, other] = [(); 2].map(|()| ["a", "b", "cé", "it's \"d\""][dice.usize(..4)]);
            let (index, number) = (dice.usize(..3), dice.u32(..3));
            let way = json!({"from": &[name, other][..index], "to": name, "priority": number});
            let change = match dice.usize(..8) {
                0 => {
                    json!({"do": "set-state", "layer": "l", "name": name, "fields": {"speed": number}})
                }
                1 => json!({"do": "remove-node", "layer": "l", "name": name}),
                2 => json!({"do": "rename-node", "layer": "l", "name": name, "to": other}),
                3 => json!({"do": "set-transition", "layer": "l", "fields": way}),
                4 => json!({"do": "set-transition", "layer": "l", "index": index, "fields": way}),
                5 => json!({"do": "remove-transition", "layer": "l", "index": index}),
                6 => json!({"do": "set-forced", "layer": "l", "fields": {"on": other, "to": name}}),
                _ => json!({"do": "set-layer", "layer": "l", "fields": {"blend": number}}),
            };
            match try_change(&text, change.clone()) {
                Ok(new) => text = new,
                Err(cause) => assert!(!cause.contains("cannot be fitted"), "{change}\n{text}"),
            }
            assert_eq!(comments(&text), comments(start), "{change}\n{text}");
        }
    }
}
