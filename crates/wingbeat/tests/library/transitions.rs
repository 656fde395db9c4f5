//! Which transition is taken, and when.

use crate::support::*;

/// States `a` to `d` with these fields in their layer. `b` plays once for a second, the others loop
/// every second, and each gives an event of its own name as it starts.
pub fn machine(fields: &str) -> Actor {
    let clip =
        |name, play| format!(r#""{name}": (length: 1000, play: {play}, events: [(0, "{name}")])"#);
    Actor::new(&format!(
        r#"params: {{"p": Bool(false), "q": Bool(false), "v.x": Number(0), "t": Trigger, "held": Buffered(150)}},
        clips: {{{}, {}, {}, {}}},
        layers: {{
            "main": (states: {{"a": (), "b": (), "c": (), "d": (final: true)}}, {fields}),
            "other": (states: {{"a": (motion: Nothing), "b": (motion: Nothing)}}, transitions: [(to: "b", when: "t || held")]),
        }}"#,
        clip("a", "Loop"),
        clip("b", "Once"),
        clip("c", "Loop"),
        clip("d", "Loop"),
    ))
}

#[test]
fn conditions_follow_the_usual_precedence() {
    type Rule = fn(bool, bool, f32) -> bool;
    let cases: [(&str, Rule); 11] = [
        ("", |_, _, _| true),
        ("p && !q", |p, q, _| p && !q),
        ("!(p||q)", |p, q, _| !(p || q)),
        ("!!p", |p, _, _| p),
        ("p || q && v.x > 3", |p, q, x| p || (q && x > 3.0)),
        ("(p || q) && v.x >= 3", |p, q, x| (p || q) && x >= 3.0),
        ("v.x < -1.5 || v.x == 3", |_, _, x| x < -1.5 || x == 3.0),
        ("v.x <= 3 && v.x != 0", |_, _, x| x <= 3.0 && x != 0.0),
        ("3 < v.x", |_, _, x| x > 3.0),
        ("3 >= v.x", |_, _, x| x <= 3.0),
        ("3 != v.x", |_, _, x| x != 3.0),
    ];
    for (text, rule) in cases {
        let fresh = machine(&format!(r#"transitions: [(to: "b", when: "{text}")]"#));
        for (bits, x) in (0..4).flat_map(|bits| [-2.0, 0.0, 3.0, 4.0].map(|x| (bits, x))) {
            let (p, q) = (bits & 1 == 1, bits & 2 == 2);
            let fired =
                fresh.clone().set("p", p.into()).set("q", q.into()).set("v.x", x).step(0.0).state()
                    == "b";
            assert_eq!(fired, rule(p, q, x), "`{text}` with {p}, {q}, {x}");
        }
    }
}

#[test]
fn the_highest_priority_wins_and_ties_go_to_the_first_written() {
    let fields = r#"transitions: [(from: "a", to: "b"), (from: "a", to: "c"), (to: "d", when: "p", priority: 1)]"#;
    assert_eq!(machine(fields).step(0.0).state(), "b");
    assert_eq!(machine(fields).set("p", 1.0).step(0.0).state(), "d");
}

#[test]
fn a_layer_takes_one_untimed_transition_an_update() {
    let mut actor = machine(r#"transitions: [(from: "a", to: "b"), (from: "b", to: "c")]"#);
    assert_eq!(actor.step(5.0).state(), "b");
    assert_eq!(actor.step(0.0).state(), "c");
}

#[test]
fn any_state_spares_its_target_exceptions_and_final_states() {
    let after = |start, fields| {
        let mut actor =
            machine(&format!(r#"start: "{start}", transitions: [(to: "b", {fields})]"#));
        actor.step(0.1).lines().concat()
    };
    assert_eq!(after("c", ""), "c -> b (always)");
    assert_eq!(after("b", ""), "");
    assert_eq!(after("b", "restart: true"), "b -> b (always)");
    assert_eq!(after("c", r#"except: "c""#), "");
    assert_eq!(after("d", ""), "");
}

#[test]
fn timed_transitions_chain_and_carry_the_time_left_over() {
    let mut long = machine(
        r#"transitions: [(from: "a", to: "b", at: Phase(0.1)), (from: "b", to: "c", at: End), (from: "c", to: "d", at: Ms(300))]"#,
    );
    let mut short = long.clone();
    assert_eq!(long.events_over(1, 1.65), ["a", "b", "finished", "c", "d"]);
    assert_eq!(short.events_over(33, 0.05), ["a", "b", "finished", "c", "d"]);
    for actor in [long, short] {
        assert_eq!((actor.state(), actor.phase()), ("d", 0.25));
        assert_eq!(actor.log().map(|entry| entry.ms).collect::<Vec<_>>(), [100, 1100, 1400]);
    }
}

#[test]
fn a_loop_is_left_only_as_it_comes_round_and_does_not_begin_again() {
    let mut actor = machine(r#"transitions: [(from: "a", to: "c", at: End, when: "p")]"#);
    assert_eq!(actor.step(1.5).set("p", 1.0).step(0.4).state(), "a");
    assert_eq!(actor.step(0.2).events(), ["looped", "c"]);
}

#[test]
fn an_ended_clip_can_be_left_at_any_time_after() {
    let mut actor =
        machine(r#"start: "b", transitions: [(from: "b", to: "c", at: End, when: "p")]"#);
    assert_eq!(actor.step(2.5).set("p", 1.0).step(0.0).state(), "c");
}

#[test]
fn the_earlier_moment_beats_the_higher_priority() {
    let mut actor = machine(
        r#"transitions: [(from: "a", to: "c", at: Ms(500), priority: 9), (from: "a", to: "d", at: Ms(400))]"#,
    );
    assert_eq!(actor.step(1.0).state(), "d");
}

#[test]
fn a_chain_of_no_length_stops_at_the_cap() {
    let mut actor = machine(
        r#"transitions: [(from: "a", to: "c", at: Ms(0)), (from: "c", to: "a", at: Ms(0))]"#,
    );
    assert_eq!(actor.step(0.25).lines().len(), 1 + wingbeat::limits::CHAINED_TRANSITIONS);
    assert_eq!(actor.phase(), 0.25);
}

#[test]
fn every_layer_sees_a_trigger_but_each_uses_it_once() {
    for trigger in ["t", "held"] {
        let mut actor = machine(&format!(
            r#"transitions: [(from: "a", to: "b", when: "{trigger}"), (from: "b", to: "c", when: "{trigger}", at: Ms(0))]"#
        ));
        actor.fire(trigger).step(0.01).step(0.01);
        assert_eq!(
            actor.log().map(|entry| (entry.layer, entry.to)).collect::<Vec<_>>(),
            [("main", "b"), ("other", "b")]
        );
    }
}

#[test]
fn a_buffered_trigger_waits_for_its_time_and_no_longer() {
    let after = |wait: f32, fields| {
        let mut actor = machine(&format!(r#"transitions: [(from: "a", to: "c", {fields})]"#));
        // The other layer would use the trigger up, so first leave it nothing to do.
        actor.fire("t").step(0.0);
        actor
            .fire("held")
            .step(wait / 2.0)
            .step(wait / 2.0)
            .set("p", 1.0)
            .step(1.0)
            .state()
            .to_owned()
    };
    assert_eq!(after(0.15, r#"when: "held && p""#), "c");
    assert_eq!(after(0.16, r#"when: "held && p""#), "a");
    assert_eq!(after(0.1, r#"when: "held", at: Ms(150)"#), "c");
    assert_eq!(after(0.1, r#"when: "held", at: Ms(151)"#), "a");
}

#[test]
fn a_forced_event_overrides_everything_once() {
    let mut actor = machine(
        r#"start: "d", transitions: [(from: "d", to: "a", priority: 999)], forced: [(on: "die", to: "b"), (on: "hurt", to: "c")]"#,
    );
    assert_eq!(
        actor.force("hurt").force("die").step(0.5).step(0.25).lines(),
        ["d -> b (forced by die)"]
    );
    assert_eq!(actor.force("die").step(0.25).phase(), 0.25);
}

#[test]
fn another_rigs_ids_and_the_wrong_kind_of_parameter_do_nothing() {
    let (big, mut actor) =
        (machine("").rig().clone(), Actor::new(r#"params: {"flag": Bool(false)}"#));
    let own = actor.rig().param("flag").unwrap();
    for param in [own, big.param("held").unwrap()] {
        actor.set_number(param, 5.0);
        actor.0.fire(param);
        assert_eq!(actor.value(param), 0.0);
    }
    actor.0.force(big.event("d").unwrap());
    actor.step(0.1);
    let layer = big.layer("other").unwrap();
    assert_eq!(
        (actor.0.state(layer), actor.0.status(layer), actor.why_not(layer, 0)),
        ("", None, None)
    );
}
