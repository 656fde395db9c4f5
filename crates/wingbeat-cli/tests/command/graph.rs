use crate::{DOOR, Folder};
use roxmltree::{Document, Node};

/// A ring of states with shortcuts, many-source transitions and an any-state one.
fn tangle(states: usize) -> String {
    let name = |index: usize| format!("\"s{}\"", index % states);
    let list =
        |write: &dyn Fn(usize) -> String| (0..states).map(write).collect::<Vec<_>>().join(",");
    let transitions = list(&|at| {
        let many = [name(at + 2), name(at + 3), name(at + 4)].join(",");
        format!(
            r#"(from: {0}, to: {1}, when: "go && speed > {at}"), (from: {0}, to: {2}, when: "hop", priority: 5),
               (from: [{many}], to: {0}, when: "back && speed < {at}")"#,
            name(at),
            name(at + 1),
            name(at * 7 + 3),
        )
    });
    format!(
        r#"(version: 1, params: {{"go": Trigger, "hop": Trigger, "back": Trigger, "ouch": Trigger, "speed": Number(0)}},
        layers: {{"all": (states: {{{}}}, transitions: [{transitions}, (to: "s0", when: "ouch", priority: 100)])}})"#,
        list(&|at| format!("{}: (motion: Nothing)", name(at))),
    )
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn of_class<'a>(svg: &'a Document, class: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    let has = move |node: &Node| {
        node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class))
    };
    svg.descendants().filter(has)
}

/// Left, top, right and bottom of each card, by state.
fn cards(svg: &Document) -> Vec<[i32; 4]> {
    let card = |plate: Node| {
        let state = plate.parent().unwrap();
        let corner = numbers(state.parent().unwrap().attribute("transform").unwrap());
        let down = numbers(state.attribute("transform").unwrap())[1];
        let [width, height] =
            ["width", "height"].map(|side| numbers(plate.attribute(side).unwrap())[0]);
        [corner[0], corner[1], corner[0] + width, corner[1] + down + height]
    };
    of_class(svg, "plate").map(card).collect()
}

fn overlap(a: [i32; 4], b: [i32; 4]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

#[test]
fn no_card_covers_another_and_no_wire_crosses_one() {
    for states in [5, 16, 60] {
        let text = Folder::new().with("rig.ron", tangle(states)).run("graph rig.ron").ok();
        let svg = Document::parse(&text).unwrap();
        let cards = cards(&svg);
        assert_eq!((cards.len(), of_class(&svg, "edge").count()), (states, 3 * states + 1));
        for (index, &card) in cards.iter().enumerate() {
            assert!(!cards[..index].iter().any(|&other| overlap(card, other)));
        }
        assert_eq!(of_class(&svg, "wire").count(), 2 * states);
        for wire in of_class(&svg, "wire") {
            let line = wire.attribute("d").unwrap().split('M').nth(1).unwrap();
            let points = numbers(line);
            for step in points.windows(4).step_by(2) {
                let [x0, y0, x1, y1] = [step[0], step[1], step[2], step[3]];
                let span = [x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1)];
                assert!(!cards.iter().any(|&card| overlap(span, card)), "{line}");
            }
            let source = cards[numbers(wire.attribute("data-from").unwrap())[0] as usize];
            assert!(
                [source[0], source[2]].contains(&points[0])
                    && (source[1]..source[3]).contains(&points[1])
            );
        }
    }
}

#[test]
fn conditions_priorities_and_flaws_are_drawn() {
    let rig = DOOR
        .replace("wind > 3", "wind > 3 && wind < 2")
        .replace("\"swing\": (),", "\"swing\": (), \"ajar\": (motion: Nothing),");
    let rig = rig.replace(r#"forced: [(on: "kick", to: "broken")],"#, "");
    let text = Folder::new().with("door.ron", rig).run("graph door.ron").ok();
    let svg = Document::parse(&text).unwrap();
    let texts = |class| of_class(&svg, class).filter_map(|node| node.text()).collect::<Vec<_>>();
    assert!(texts("condition").contains(&"push && !locked") && texts("priority").contains(&"50"));
    let marked = |class| {
        of_class(&svg, class).filter_map(|node| node.attribute("data-state")).collect::<Vec<_>>()
    };
    assert_eq!((marked("unreachable"), marked("inescapable")), (vec!["2", "4"], vec!["3"]));
}

#[test]
fn dot_and_mermaid_follow_the_flag_or_the_extension() {
    let folder = Folder::new().with("door.ron", DOOR);
    let dot = folder.run("graph door.ron --format dot").ok();
    assert!(
        dot.contains("s0_0 -> s0_1 [label=\"push &amp;&amp; !locked (priority 50)\"];"),
        "{dot}"
    );
    folder.run("graph door.ron -o door.mmd --layer door").ok();
    assert!(folder.read("door.mmd").contains("s0_2 --> s0_0: wind #62; 3\n"));
    folder.run("graph door.ron --layer dor").refused("did you mean `door`?");
    folder.run("graph door.ron -o ./door.ron").refused("this is the input");
    assert_eq!(folder.read("door.ron"), DOOR);
}

#[test]
fn names_stay_text_in_every_format() {
    let folder = Folder::new().with("door.ron", DOOR.replace("\"open\"", r#""<b>\"&\\</b>""#));
    let text = folder.run("graph door.ron").ok();
    let svg = Document::parse(&text).unwrap();
    assert!(of_class(&svg, "name").any(|name| name.text() == Some("<b>\"&\\</b>")));
    assert!(folder.run("graph door.ron -f dot").ok().contains(r#"[label="<b>\"&amp;\\</b>"]"#));
    assert!(
        folder
            .run("graph door.ron -f mermaid")
            .ok()
            .contains("\"#60;b#62;#34;&#92;#60;#47;b#62;\"")
    );
}

#[test]
fn a_group_is_a_card_with_its_states_and_its_ladder_is_drawn_from_it() {
    let rig = r#"(version: 1, params: {"speed": Number(0), "up": Bool(false)}, layers: {"l": (
        states: {"idle": (motion: Nothing), "run": (motion: Nothing), "fall": (motion: Nothing)},
        groups: {"ground": (states: ["idle", "run"], enter: [(to: "run", when: "speed > 3")])},
        transitions: [(from: "ground", except: "idle", to: "fall", when: "up"), (from: "fall", to: "ground", when: "!up")],
    )})"#;
    let folder = Folder::new().with("rig.ron", rig);
    let text = folder.run("graph rig.ron").ok();
    let svg = Document::parse(&text).unwrap();
    let texts = |class| of_class(&svg, class).filter_map(|node| node.text()).collect::<Vec<_>>();
    assert_eq!(texts("members"), ["idle, run"]);
    assert_eq!(texts("condition"), ["otherwise", "speed > 3", "up", "!up"]);
    assert_eq!(texts("origin"), ["from ground but idle"]);
    let sources: Vec<_> =
        of_class(&svg, "wire").filter_map(|it| it.attribute("data-from")).collect();
    assert_eq!(sources, ["3", "3", "3", "2"]);
    let dot = folder.run("graph rig.ron -f dot").ok();
    for line in [
        r#"s0_3 [label="ground = idle, run""#,
        "s0_2 -> s0_3",
        r#"s0_3 -> s0_1 [label="1. speed > 3"]"#,
    ] {
        assert!(dot.contains(line), "{dot}");
    }
}
