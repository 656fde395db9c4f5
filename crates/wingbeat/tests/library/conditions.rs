//! Conditions on two parameters, on a size, and on states.

use fastrand::Rng;
use wingbeat::source::{Exit, Motion, RigSource, Spring};
use wingbeat::{Error, Rig};

use crate::checker::findings;
use crate::random::{self, pick};
use crate::support::*;

/// Layers `legs` and `arms`, each of which goes from `a` to `b` by a transition with these fields.
fn two_layers(legs: &str, arms: &str) -> Result<Rig, Error> {
    let layer = |fields| {
        format!(
            r#"(states: {{"a": (motion: Clip("c")), "b": (motion: Clip("c")), "odd, (name)": (motion: Nothing)}},
            groups: {{"either": (states: ["a", "b"])}}, forced: [(on: "back", to: "a")],
            transitions: [(from: "a", to: "b", {fields})])"#
        )
    };
    Rig::from_ron(&format!(
        r#"(version: 1, clips: {{"c": (length: 100)}},
        params: {{"x": Number(-3), "y": Number(2), "p": Bool(true), "q": Bool(false), "abs": Bool(true), "t": Trigger}},
        layers: {{"legs": {}, "arms": {}}})"#,
        layer(legs),
        layer(arms)
    ))
}

fn when(condition: &str) -> Result<Rig, Error> {
    two_layers(&format!("when: \"{condition}\""), "when: \"t\"")
}

fn why(actor: &Actor, layer: &str) -> String {
    actor.why_not(actor.rig().layer(layer).unwrap(), 0).unwrap().to_string()
}

#[test]
fn each_kind_of_test_holds_when_it_should_and_reads_back() {
    let hold = [
        "x < y",
        "abs(x) > y",
        "y<=abs( x )",
        "3 == abs(x)",
        "2.5 < abs(x)",
        "abs(y) != abs(x)",
        "p != q",
        "abs",
        "abs == p",
        "in(a)",
        "in(either)",
        "in (arms, a)",
        "!in(arms, 'odd, (name)')",
        "!was(either)",
    ];
    let fail = [
        "x >= y",
        "abs(x) < 3",
        "3.5 <= abs(x)",
        "p == q",
        "in(b)",
        "in(arms, b)",
        "was(a)",
        "!(x < y)",
    ];
    for (conditions, state) in [(&hold[..], "b"), (&fail[..], "a")] {
        for condition in conditions {
            let mut actor = Actor::of(&when(condition).unwrap());
            let printed =
                actor.rig().graph(actor.first_layer()).unwrap().transitions.remove(0).when;
            assert_eq!(actor.step(0.01).state(), state, "{condition}");
            assert_eq!(Actor::of(&when(&printed).unwrap()).step(0.01).state(), state, "{printed}");
        }
    }
}

#[test]
fn mistakes_are_named() {
    for (condition, said) in [
        ("x > p", "expected a number in the condition, but found `p`"),
        ("p < q", "`p` is not a number"),
        ("t == p", "`t` is not a number"),
        ("abs(p) > 1", "`p` is not a number"),
        ("abs(x)", "expected a comparison"),
        ("abs(x > 1", "expected `)`"),
        ("1 < 2", "expected a parameter"),
        ("max(x) > 1", "expected a parameter, `abs(…)`, `in(…)` or `was(…)`"),
        ("in(arm, a)", "there is no layer `arm`; did you mean `arms`?"),
        ("in(arms, eihter)", "did you mean `either`?"),
        ("was()", "expected a state"),
        ("was(a", "expected `)`"),
    ] {
        let error = when(condition).unwrap_err();
        assert!(error.message().contains(said), "{condition}: {error}");
    }
    let error = two_layers(r#"when: "in(arms, b)", at: End"#, "").unwrap_err();
    assert!(
        error.message().ends_with("it can read the layer `arms` only if that is written first"),
        "{error}"
    );
}

#[test]
fn an_earlier_layer_is_seen_at_once_and_a_later_one_an_update_later() {
    let mut actor = Actor::of(&two_layers(r#"when: "t""#, r#"when: "in(legs, b)""#).unwrap());
    assert_eq!(why(actor.step(0.01), "arms"), "`in(legs, b)` is false (legs=a)");
    assert_eq!(actor.fire("t").step(0.01).lines(), ["a -> b (t=true)", "a -> b (legs=b)"]);

    let mut actor = Actor::of(&when("in(arms, b)").unwrap());
    assert_eq!(why(actor.fire("t").step(0.01), "legs"), "`in(arms, b)` is false (arms=a)");
    assert_eq!(actor.step(0.01).state(), "b");
}

#[test]
fn a_timed_transition_sees_an_earlier_layer_change_in_mid_update() {
    for (legs, arms, ms) in
        [(250, "Ms(50)", 250), (250, "End", 300), (300, "End", 300), (20, "Ms(50)", 50)]
    {
        let rig =
            two_layers(&format!("at: Ms({legs})"), &format!(r#"when: "in(legs, b)", at: {arms}"#));
        assert_eq!(
            Actor::of(&rig.unwrap()).step(1.0).log().last().unwrap().ms,
            ms,
            "{legs}, {arms}"
        );
    }
    let rig = two_layers("at: Ms(250)", r#"when: "in(legs, b)", at: End"#).unwrap();
    assert_eq!(why(Actor::of(&rig).step(0.28), "arms"), "`in(legs, b)` is false (legs=a)");
}

#[test]
fn the_previous_state_lasts_through_snapshots_and_reloads_but_not_a_reset() {
    let rig = when("!was(b)").unwrap();
    let mut actor = Actor::of(&rig);
    let saved = actor.step(0.01).force("back").step(0.01).snapshot();
    actor.reset();
    assert_eq!(actor.step(0.01).state(), "b");
    actor.restore(&saved);
    actor.reload(&rig);
    assert_eq!(why(actor.step(0.01), "legs"), "`!was(b)` is false (previous=b)");
}

/// Random layers whose transitions are all timed, and read groups, `was` and the layers before.
fn watching_rig(rng: &mut Rng) -> RigSource {
    let mut source = random::rig(rng);
    for (index, (_, layer)) in source.layers.iter_mut().enumerate() {
        let group = wingbeat::source::Group::new().states(["s1", "s2"]);
        layer.groups.push(("g".into(), group.enter("s2", "in(base, s0) || was(s1)")));
        layer
            .states
            .iter_mut()
            .for_each(|(_, state)| state.motion = Some(Motion::Clip("c0".into())));
        for transition in &mut layer.transitions {
            let (other, state) =
                (["base", "upper", "top"][rng.usize(..=index)], pick(rng, &["s0", "s3", "g"]));
            transition.when =
                format!("{}in({other}, {state})", pick(rng, &["", "!", "was(g) || "]));
            transition.at.get_or_insert(Exit::Ms(450));
            (transition.sync, transition.to) = (false, pick(rng, &["g", &transition.to]).into());
        }
    }
    if rng.bool() { source.spring("sway", Spring::new().bones(["arm"])) } else { source }
}

#[test]
fn splitting_a_step_changes_nothing_that_layers_read_of_one_another() {
    let mut seen = 0;
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut whole = Actor::of(&watching_rig(rng).compile().unwrap());
        let (mut split, mut events) = (whole.clone(), Vec::new());
        let all = |actor: &Actor| {
            let place = |layer| actor.rig().layers().position(|(id, _)| id == layer);
            actor
                .all_events()
                .map(|it| (place(it.layer), it.kind, it.state.to_owned()))
                .collect::<Vec<_>>()
        };
        let micros: Vec<_> =
            (0..40).map(|_| pick(rng, &[0, 1, 16_667, 50_000, 100_000, 150_000])).collect();
        micros.iter().for_each(|&step| events.extend(all(split.step(step as f32 / 1e6))));
        events.sort_by_key(|event| event.0);
        assert_eq!(all(whole.step(micros.iter().sum::<u32>() as f32 / 1e6)), events, "seed {seed}");
        let log = |actor: &Actor| {
            let mut log: Vec<_> = actor.log().map(|entry| format!("{entry:?}")).collect();
            log.sort();
            log
        };
        assert_eq!(log(&whole), log(&split), "seed {seed}");
        seen += log(&whole).len();
    }
    assert!(seen > 500, "only {seen} transitions");
}

#[test]
fn playing_them_allocates_nothing() {
    let rng = &mut Rng::with_seed(3);
    let mut actor = Actor::of(&watching_rig(rng).compile().unwrap());
    let mut events = 0;
    let played = allocation_counter::measure(|| {
        (0..200).for_each(|_| events += actor.step(0.1).all_events().count())
    });
    assert!(played.count_total == 0 && events > 100);
}

#[test]
fn the_checker_reasons_about_pairs_sizes_and_the_previous_state() {
    let way = |condition: &str| {
        findings("a b!", &format!(r#"transitions: [(from: "a", to: "b", when: "{condition}")]"#))
    };
    for possible in
        ["x > y && y > 5 && x < 6", "abs(x) > y && x < 0 && y > 7", "abs(x) == abs(y) && x != y"]
    {
        assert!(way(possible).is_empty(), "{possible}");
    }
    for (never, because) in [
        ("p && x > y && y > 5 && x < 5", "no values satisfy `x > y && y > 5 && x < 5`"),
        ("abs(x) < y && y <= 0", "no values satisfy `abs(x) < y && y <= 0`"),
        ("p != q && p && q", "no values satisfy `p != q && p && q`"),
        ("in(b)", "its condition holds in no state that it leaves"),
        ("was(b)", "the layer never comes from a state that would let it"),
    ] {
        assert_eq!(
            way(never)[0],
            format!("transition 1 (a -> b) can never fire, because {because}")
        );
    }
    let back = |condition: &str| {
        findings(
            "a b",
            &format!(r#"transitions: [(to: "b", when: "{condition}"), (to: "a", when: "p")]"#),
        )
    };
    assert_eq!(back("p"), ["it goes a -> b -> a without end while p=true"]);
    assert!(back("p && !was(b) || t").is_empty());
}

#[test]
fn the_checker_follows_layers_that_read_one_another() {
    let check = |legs: [&str; 2], arms: [&str; 2]| {
        let layer = |[there, back]: [&str; 2]| {
            format!(
                r#"(states: {{"a": (motion: Nothing), "b": (motion: Nothing)}},
                transitions: [(to: "b", when: "{there}"), (to: "a", when: "{back}")])"#
            )
        };
        let layers = format!(r#"{{"legs": {}, "arms": {}}}"#, layer(legs), layer(arms));
        let found = rig(&format!(r#"params: {{"x": Number(0)}}, layers: {layers}"#)).check();
        found.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    // The legs do not stay in `b` below 1, so the arms cannot flip there.
    assert!(check(["x > 2", "x < 1"], ["in(legs, b)", "x < 1"]).is_empty());
    assert_eq!(
        check(["x > 2", "x < 1"], ["in(legs, b)", "x < 3"]),
        ["layer `arms`: it goes a -> b -> a without end while legs=b, x=2"]
    );
    let chase = check(["in(arms, a)", "in(arms, b)"], ["in(legs, b)", "in(legs, a)"]);
    assert_eq!(chase[0], "layer `legs`: it goes a -> b -> a without end while arms=a");
}
