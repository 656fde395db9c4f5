use crate::*;

const ON_SHEET: &str = "(\n    version: 1,\n    base: \"moth.json\",\n)\n";

fn change(lab: &mut Lab, change: Value) -> Result<(), String> {
    let texts = lab.change(&[serde_json::from_value(change).unwrap()])?;
    texts.iter().for_each(|(path, text)| write(lab, path, text));
    Ok(())
}

fn two_tags() -> Lab {
    let tags = r#""frameTags": [{"name": "a", "from": 0, "to": 0}, {"name": "b", "from": 1, "to": 1}], "image""#;
    project(&[("moth.ron", ON_SHEET), ("moth.json", &SHEET.replace("\"image\"", tags))])
}

#[test]
fn the_first_edit_keeps_an_imports_machine_unless_one_is_started_afresh() {
    let counts = |lab: &Lab| {
        let outline = lab.outline();
        let lists = [
            &outline["params"],
            &outline["layers"][0]["states"],
            &outline["layers"][0]["transitions"],
        ];
        lists.map(|list| list.as_array().unwrap().len())
    };
    let mut lab = two_tags();
    change(
        &mut lab,
        json!({"do": "set-state", "layer": "base", "name": "a", "fields": {"speed": 2}}),
    )
    .unwrap();
    assert_eq!(counts(&lab), [2, 2, 2]);

    let mut lab = two_tags();
    change(&mut lab, json!({"do": "set-param", "name": "speed", "fields": 0})).unwrap();
    assert_eq!((counts(&lab), &lab.outline()["hasImportedMachine"]), ([3, 2, 2], &json!(true)));
    change(&mut lab, json!({"do": "start-machine", "layer": "base"})).unwrap();
    assert_eq!((counts(&lab), &lab.outline()["hasImportedMachine"]), ([1, 2, 0], &json!(false)));
}

#[test]
fn a_change_that_would_not_compile_is_refused_with_its_cause() {
    let mut lab = hero();
    let refusal = change(&mut lab, json!({"do": "remove-param", "name": "canDash"})).unwrap_err();
    assert!(
        refusal.starts_with("`canDash` is still used by") && refusal.contains("-> dash"),
        "{refusal}"
    );
    let way = json!({"do": "set-transition", "layer": "base", "fields": {"to": "idle", "when": "canDsah"}});
    assert!(change(&mut lab, way).unwrap_err().contains("did you mean `canDash`?"));
    assert_eq!(lab.folder().text("hero.ron").unwrap(), LAB_RIGS[0].1);
}

#[test]
fn rigs_on_a_base_follow_its_new_names() {
    let base = r#"(version: 1, params: {"go": Trigger})"#;
    let heir = r#"(version: 1, base: "base.ron",
        layers: {"l": (states: {"s": (motion: Nothing)}, transitions: [(to: "s", when: "go")])})"#;
    let stranger = heir.replace("base.ron", "other.ron");
    let mut lab = project(&[("base.ron", base), ("heir.ron", heir), ("stranger.ron", &stranger)]);
    change(&mut lab, json!({"do": "rename-param", "name": "go", "to": "run"})).unwrap();
    assert_eq!(lab.folder().text("heir.ron").unwrap(), heir.replace("\"go\"", "\"run\""));
    assert_eq!(lab.folder().text("stranger.ron").unwrap(), stranger);
    lab.open("heir.ron", None);
    let refusal = change(&mut lab, json!({"do": "remove-param", "name": "run"})).unwrap_err();
    assert_eq!(refusal, "`run` comes from the base: open `base.ron` to change it");
}

#[test]
fn an_event_extends_an_imported_clip_and_shows_beside_its_frames() {
    let mut lab = project(&[("moth.ron", ON_SHEET), ("moth.json", SHEET)]);
    change(&mut lab, json!({"do": "set-event", "clip": "default", "name": "flap", "ms": 150}))
        .unwrap();
    let timeline = lab.timeline("default").unwrap();
    assert_eq!(timeline["events"], json!([{"name": "flap", "ms": 150.0, "index": 0}]));
    assert_eq!(
        timeline["tracks"],
        json!([{"owner": "sprite", "track": "frames", "keys": [0.0, 100.0]}])
    );
    change(&mut lab, json!({"do": "remove-event", "clip": "default", "index": 0})).unwrap();
    assert_eq!(lab.folder().text("moth.ron").unwrap(), ON_SHEET);
}

/// The names on the cards, from left to right and then down.
fn order(svg: &str) -> Vec<&str> {
    let mut cards = Vec::new();
    for card in svg.split("<g transform=\"translate(").skip(1) {
        let corner = card.split(')').next().unwrap().split(' ').map(|it| it.parse().unwrap());
        let name = card.split("class=\"name\"").nth(1).unwrap().split(['>', '<']).nth(1).unwrap();
        cards.push((corner.collect::<Vec<i32>>(), name));
    }
    cards.sort();
    cards.into_iter().map(|(_, name)| name).collect()
}

#[test]
fn an_edit_leaves_the_cards_in_their_order_and_a_folded_group_stands_for_its_states() {
    let mut lab = hero();
    let before = lab.graph(0, Vec::new()).replace(">swim<", ">dive<");
    change(&mut lab, json!({"do": "rename-node", "layer": "base", "name": "swim", "to": "dive"}))
        .unwrap();
    lab.graph(0, Vec::new());
    change(&mut lab, json!({"do": "remove-node", "layer": "base", "name": "attack"})).unwrap();
    let mut kept = order(&before);
    kept.retain(|name| *name != "attack");
    assert_eq!(order(&lab.graph(0, Vec::new())), kept);

    let folded = lab.graph(0, vec!["afoot".into(), "free".into()]);
    let hidden: Vec<_> = kept.iter().filter(|name| !order(&folded).contains(name)).collect();
    assert_eq!(hidden.len(), 5, "{hidden:?}");
    assert!(folded.contains("to fall: !isInWater") && !folded.contains("choice 1 of afoot"));
}
