//! Groups of states, and the events of entering and leaving a state.

use wingbeat::inspect::WhyNot;
use wingbeat::source::{Group, Layer, Motion, Param, RigSource, State, Transition};
use wingbeat::{EventKind, Rig};

use crate::checker::findings;
use crate::support::*;

fn text(fields: &str) -> String {
    let states = ["idle", "walk", "run", "jump", "fall"]
        .map(|name| format!(r#""{name}": (motion: Clip("c"))"#));
    format!(
        r#"(version: 1,
        params: {{"speed": Number(0), "up": Bool(false), "go": Trigger, "hop": Buffered(500)}},
        clips: {{"c": (length: 1000, events: [(0, "begun")])}},
        layers: {{"l": (
            states: {{{}, "dead": (motion: Nothing, final: true)}},
            groups: {{
                "ground": (states: ["idle", "walk", "run"], enter: [(to: "run", when: "speed > 5"), (to: "walk", when: "speed > 0")]),
                "air": (states: ["fall", "jump"], enter: [(to: "jump", when: "hop && speed < 9")]),
                "all": (states: ["ground", "air", "dead"], enter: [(to: "air", when: "up")]),
            }},
            {fields}
        )}})"#,
        states.join(", ")
    )
}

fn actor(fields: &str) -> Actor {
    Actor::of(&Rig::from_ron(&text(fields)).unwrap())
}

/// The states that a lone transition with these fields leaves.
fn leaves(fields: &str) -> String {
    let actor = actor(&format!("transitions: [({fields})]"));
    let graph = actor.rig().graph(actor.first_layer()).unwrap();
    let names: Vec<_> =
        graph.transitions[0].from.iter().map(|&at| &*graph.states[at].name).collect();
    names.join(" ")
}

fn changes(actor: &Actor) -> String {
    let word = |event: wingbeat::Event| match event.kind {
        EventKind::Entered => format!("+{}", event.state),
        EventKind::Exited => format!("-{}", event.state),
        EventKind::Looped => "looped".into(),
        _ => event.name.into(),
    };
    actor.all_events().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_groups_states_share_its_transitions_but_spare_the_target_and_final_states() {
    assert_eq!(leaves(r#"from: "ground", to: "fall""#), "idle walk run");
    assert_eq!(leaves(r#"from: ["ground", "jump"], except: "walk", to: "idle""#), "run jump");
    assert_eq!(leaves(r#"from: "ground", to: "idle", restart: true"#), "idle walk run");
    assert_eq!(leaves(r#"from: "all", to: "air""#), "idle walk run");
    assert_eq!(leaves(r#"to: "ground""#), "jump fall");
    assert_eq!(leaves(r#"except: "air", to: "dead""#), "idle walk run");
}

#[test]
fn entering_takes_the_first_branch_that_holds_or_else_the_first_state() {
    for (speed, up, state) in
        [(7.0, 0.0, "run"), (3.0, 0.0, "walk"), (0.0, 0.0, "idle"), (7.0, 1.0, "fall")]
    {
        let mut actor = actor(r#"start: "dead", forced: [(on: "revive", to: "all")]"#);
        assert_eq!(
            actor.set("speed", speed).set("up", up).force("revive").step(0.01).state(),
            state
        );
        let is_in = |name| actor.is_in(actor.first_layer(), name);
        assert!(is_in(state) && is_in("all") && is_in("air") == (up > 0.0) && !is_in("dead"));
    }
}

#[test]
fn from_a_group_to_itself_follows_its_choice_and_never_restarts() {
    let mut actor = actor(r#"transitions: [(from: "ground", to: "ground")]"#);
    assert_near(actor.step(0.2).step(0.2).phase(), 0.4);
    let why = actor.why_not(actor.first_layer(), 0).unwrap();
    assert_eq!(why.to_string(), "its group chooses `idle`, where the layer is already");
    actor.set("speed", 9.0).step(0.1).step(0.1).set("speed", 1.0).step(0.1);
    assert_eq!(actor.lines(), ["idle -> run (speed=9)", "run -> walk (speed=1)"]);
}

#[test]
fn a_timed_transition_chooses_at_its_moment_and_carries_the_time_over() {
    let mut actor = actor(r#"start: "fall", transitions: [(from: "air", to: "ground", at: End)]"#);
    assert_eq!(actor.set("speed", 2.0).step(1.25).lines(), ["fall -> walk (speed=2, at end)"]);
    assert_near(actor.phase(), 0.25);
}

#[test]
fn only_the_branch_that_is_taken_spends_its_triggers() {
    let ways = r#"transitions: [(from: "ground", to: "air", when: "go"), (from: "air", to: "idle", when: "hop")]"#;
    assert_eq!(actor(ways).fire("hop").fire("go").step(0.01).step(0.01).state(), "jump");
    let mut fast = actor(ways);
    assert_eq!(fast.set("speed", 10.0).fire("hop").fire("go").step(0.01).state(), "fall");
    assert_eq!(fast.step(0.01).state(), "idle");
}

#[test]
fn why_not_names_the_state_that_a_group_gave() {
    let mut actor = actor(r#"transitions: [(to: "air", when: "go"), (to: "dead", when: "go")]"#);
    let layer = actor.fire("go").fire("hop").step(0.01).first_layer();
    assert!(
        matches!(actor.why_not(layer, 1), Some(WhyNot::Outranked { by: 0, to, .. }) if to == "jump")
    );
}

#[test]
fn groups_are_built_in_code_baked_and_written_as_text() {
    let still = State::new().motion(Motion::Nothing);
    let layer = Layer::new()
        .state("slow", still.clone())
        .state("fast", still)
        .group(
            "gait",
            Group::new().states(["slow", "fast"]).enter("fast", "abs(x) > y && !was(fast)"),
        )
        .transition(Transition::new().from(["gait"]).to("gait"));
    let source = RigSource::new()
        .param("x", Param::Number(-3.0))
        .param("y", Param::Number(2.0))
        .layer("l", layer);
    let baked = Rig::from_baked(&source.compile().unwrap().to_baked());
    for rig in [baked, Rig::from_ron(&source.to_ron()), Rig::from_json(&source.to_json())] {
        assert_eq!(
            Actor::of(&rig.unwrap()).step(0.01).lines(),
            ["slow -> fast (x=-3, y=2, previous=none)"]
        );
    }
}

#[test]
fn mistakes_in_groups_are_named_at_their_line() {
    for (right, wrong, line, said) in [
        (
            r#"["fall", "jump"]"#,
            r#"["fall", "jmup"]"#,
            8,
            "there is no state or group `jmup`; did you mean `jump`?",
        ),
        (r#"["fall", "jump"]"#, "[]", 8, "a group needs at least one state"),
        (
            r#"["fall", "jump"]"#,
            r#"["fall", "all"]"#,
            8,
            "a group inside it must be written before it",
        ),
        (r#""air": ("#, r#""run": ("#, 8, "group `run`: a state has the same name"),
        (r#"to: "jump""#, r#"to: "idle""#, 8, "branch 1: `idle` is not in the group"),
        (r#"to: "air""#, r#"to: "all""#, 9, "`all` is not in the group"),
        ("speed > 5", "sped > 5", 7, "did you mean `speed`?"),
        (r#"start: "idle""#, r#"start: "air""#, 11, "it must start in a state, not a group"),
    ] {
        let error = Rig::from_ron(&text(r#"start: "idle""#).replacen(right, wrong, 1)).unwrap_err();
        assert!(
            error.message().contains(said) && error.position().unwrap().line == line,
            "{error}"
        );
    }
}

#[test]
fn the_checker_finds_a_ladder_in_the_wrong_order() {
    let ladder = |first, second| {
        findings(
            "a b c",
            &format!(
                r#"groups: {{"g": (states: ["a", "b", "c"], enter: [(to: "b", when: "{first}"), (to: "c", when: "{second}")])}},
            transitions: [(from: "g", to: "g")]"#
            ),
        )
    };
    assert!(ladder("x > 5", "x > 0").is_empty());
    assert_eq!(
        ladder("x > 0", "x > 5"),
        [
            "branch 2 of `g` (to c) is never taken, because an earlier branch always holds when it does",
            "no transition that can fire leads from the start to `c`",
        ]
    );
    assert_eq!(
        ladder("p && !in(b)", "q"),
        [
            "it goes a -> b -> a without end while p=true, q=false",
            "it goes b -> c -> b without end while q=true, p=true"
        ]
    );
}

#[test]
fn entries_and_exits_stand_around_a_states_other_events() {
    let mut actor = actor(
        r#"forced: [(on: "again", to: "run")],
        transitions: [(from: "idle", to: "walk", at: End), (from: "walk", to: "run", at: Ms(100))]"#,
    );
    assert_eq!(changes(&actor), "");
    assert_eq!(changes(actor.step(0.5)), "+idle begun");
    assert_eq!(changes(actor.step(0.1)), "");
    assert_eq!(changes(actor.step(0.6)), "looped -idle +walk begun -walk +run begun");
    assert_eq!(actor.events(), ["looped", "begun", "begun"]);
    assert_eq!(changes(actor.force("again").step(0.1)), "-run +run begun");
    actor.reset();
    assert_eq!(changes(actor.step(0.1)), "+idle begun");
}

#[test]
fn reloading_enters_only_a_state_that_is_new_to_the_layer() {
    let mut actor = actor("");
    actor.step(0.1).reload(&Rig::from_ron(&text("blend: 5")).unwrap());
    assert_eq!(changes(actor.step(0.1)), "");
    actor.reload(&Rig::from_ron(&text("").replace("idle", "rest")).unwrap());
    assert_eq!(changes(actor.step(0.1)), "+rest begun");
}
