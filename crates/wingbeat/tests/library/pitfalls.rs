//! Kinds of fault that have been reported against other animation runtimes.

use crate::support::*;

const SECOND: [&str; 3] = ["blend: 1000"; 3];

#[test]
fn an_interrupted_fade_carries_on_from_where_it_was() {
    let mut actor = three_states(holding("x", [0, 100, 0]), SECOND, "");
    assert_near(actor.fire("b").step(0.25).x(), 25.0);
    assert_near(actor.fire("c").step(0.0).x(), 25.0);
    assert_near(actor.step(0.5).x(), 12.5);
    assert_near(actor.step(0.5).x(), 0.0);
}

#[test]
fn a_short_fade_ends_a_long_one_that_it_interrupts() {
    let mut actor =
        three_states(holding("x", [0, 100, 40]), ["", "blend: 10000", "blend: 1000"], "");
    actor.fire("b").step(1.0).fire("c").step(1.0);
    assert_eq!(actor.x(), 40.0);
    assert_eq!(actor.status().playing.len(), 1);
    assert_eq!(actor.status().blend, None);
}

#[test]
fn equal_poses_do_not_dip_towards_rest_when_interrupted() {
    for below in ["", r#""below": (states: {"sway": ()}),"#] {
        for kind in ["blend: 1000", "blend: 1000, kind: Frozen", "blend: 1000, kind: Inertial"] {
            let mut actor = three_states(holding("rot", [90; 3]), [kind; 3], below);
            for target in ["b", "c", "a"].repeat(4) {
                actor.fire(target);
                (0..5).for_each(|_| assert_angle(actor.step(0.05).angle(), 90.0));
            }
        }
    }
}

#[test]
fn endless_interruption_keeps_weights_memory_and_pose_steady() {
    let mut actor = three_states(holding("x", [0, 100, 0]), ["blend: 200"; 3], "");
    for swap in 0..100 {
        actor.fire(["b", "a"][swap % 2]);
        for _ in 0..10 {
            let before = actor.x();
            let allocations = allocation_counter::measure(|| actor.update(0.01));
            assert_eq!(allocations.count_total, 0);
            // A whole fade moves 100 in 20 steps.
            assert!((actor.x() - before).abs() < 6.0, "{before} jumped to {}", actor.x());
            assert_near(actor.status().playing.iter().map(|playing| playing.weight).sum(), 1.0);
        }
    }
    assert_eq!(actor.step(0.2).x(), 0.0);
}

#[test]
fn one_long_step_gives_the_events_of_many_short_ones() {
    let mut long = Actor::new(
        r#"clips: {"a": (length: 1000, events: [(250, "tick")])}, layers: {"l": (states: {"a": ()})}"#,
    );
    let mut short = long.clone();
    let expected = ["tick", "looped", "tick", "looped", "tick", "looped", "tick"];
    assert_eq!(long.events_over(1, 3.5), expected);
    assert_eq!(short.events_over(35, 0.1), expected);
    assert_eq!((long.phase(), short.phase()), (0.5, 0.5));
}

#[test]
fn a_held_one_shot_fires_its_event_once() {
    let once = r#"(length: 1000, play: Once, events: [(800, "hit")])"#;
    let mut actor = three_states([once.into(), "()".into(), "()".into()], SECOND, "");
    assert_eq!(actor.events_over(20, 0.1), ["hit", "finished"]);
    assert!(!actor.fire("b").events_over(20, 0.1).contains(&"hit".into()));
}

#[test]
fn a_loop_of_no_length_holds_its_key() {
    let mut actor = Actor::new(
        r#"clips: {"a": (events: [(0, "tick")], bones: {"root": (x: [(0, 7)])})}, layers: {"l": (states: {"a": ()})}"#,
    );
    assert_eq!(actor.events_over(10, 1.0), ["tick", "finished"]);
    assert_eq!((actor.x(), actor.phase()), (7.0, 1.0));
}

#[test]
fn angles_blend_the_short_way() {
    let mut fade = three_states(holding("rot", [178, -178, 0]), SECOND, "");
    assert_angle(fade.fire("b").step(0.5).angle(), 180.0);

    let [a, b, _] = holding("rot", [178, -178, 0]);
    let mut tree = Actor::new(&format!(
        r#"params: {{"t": Number(0.5)}}, clips: {{"a": {a}, "b": {b}}},
        layers: {{"l": (states: {{"s": (motion: Blend1d("t", [(0, "a"), (1, "b")]))}})}}"#
    ));
    assert_angle(tree.step(0.1).angle(), 180.0);
}

#[test]
fn a_blend_keeps_the_direction_it_began_with() {
    let clips =
        [clip("rot", "(0, 0)"), clip("rot", "(0, 170), (1000, 190), (2000, 190)"), "()".into()];
    let mut actor = three_states(clips, SECOND, "");
    actor.fire("b");
    for tenth in 1..=10 {
        let t = tenth as f32 / 10.0;
        assert_angle(actor.step(0.1).angle(), (170.0 + 20.0 * t) * t);
    }
}

#[test]
fn a_synced_transition_keeps_the_phase() {
    let clips = [clip("x", "(0, 0), (1000, 1000)"), clip("x", "(0, 0), (500, 500)"), "()".into()];
    let mut actor = three_states(clips, ["sync: true"; 3], "");
    assert_near(actor.step(0.75).fire("b").step(0.0).x(), 375.0);
}

#[test]
fn a_trigger_that_nothing_wanted_is_gone() {
    for kind in ["Trigger", "Buffered(150)"] {
        let mut actor = Actor::new(&format!(
            r#"params: {{"jump": {kind}, "grounded": Bool(false)}},
            layers: {{"l": (states: {{"a": (motion: Nothing), "b": (motion: Nothing)}},
                transitions: [(to: "b", when: "jump && grounded")])}}"#
        ));
        assert_eq!(actor.fire("jump").step(2.0).set("grounded", 1.0).step(0.1).state(), "a");
        assert_eq!(actor.fire("jump").step(0.1).state(), "b");
    }
}

#[test]
fn collinear_samples_need_no_special_case() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let samples = order.map(|x| format!(r#"({x}, 0, "a")"#)).join(", ");
        let actor = Actor::new(&format!(
            r#"params: {{"x": Number(0.5), "y": Number(3)}}, clips: {{"a": ()}},
            layers: {{"l": (states: {{"s": (motion: Blend2d("x", "y", [{samples}]))}})}}"#
        ));
        assert_eq!(actor.status().playing[0].clip_weights, order.map(|x| [0.5, 0.5, 0.0][x]));
    }
}

#[test]
fn wild_numbers_and_steps_leave_a_finite_pose_that_recovers() {
    let [a, b, _] = holding("x", [0, 100, 0]);
    let mut actor = Actor::new(&format!(
        r#"params: {{"n": Number(0)}}, clips: {{"a": {a}, "b": {b}, "c": {c}}},
        layers: {{
            "tree": (states: {{"s": (motion: Blend2d("n", "n", [(0, 0, "a"), (1, 1, "b")]), speed: "n")}}),
            "over": (weight: "n", states: {{"c": (progress: "n")}}),
        }}"#,
        c = clip("y", "(0, 0), (100, 40)"),
    ));
    let wild = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, -1.0, 1e-40];
    for (number, step) in wild.into_iter().flat_map(|number| wild.map(|step| (number, step))) {
        let root = actor.set("n", number).step(step).bone("root");
        assert!(
            root.to_array().iter().all(|value| value.is_finite()),
            "{number}, {step}: {root:?}"
        );
        let root = actor.set("n", 0.5).step(0.1).bone("root");
        assert_eq!((root.x, root.y), (50.0, 10.0));
    }
}

#[test]
fn a_negative_or_nan_step_passes_no_time() {
    let mut actor =
        three_states([clip("x", "(0, 0), (1000, 100)"), "()".into(), "()".into()], SECOND, "");
    assert_near(
        actor.step(0.25).step(-5.0).step(f32::NAN).step(f32::INFINITY).step(0.25).x(),
        50.0,
    );
}
