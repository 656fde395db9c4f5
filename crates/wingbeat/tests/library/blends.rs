//! The kinds of blend, and blend trees.

use crate::support::*;

fn moving_then_still() -> [String; 3] {
    [clip("x", "(0, 0), (10000, 1000)"), clip("x", "(0, 0)"), clip("x", "(0, -50)")]
}

#[test]
fn a_fade_runs_both_motions_and_a_frozen_one_holds_the_old() {
    let after = |fields| {
        three_states(moving_then_still(), [fields; 3], "").step(1.0).fire("b").step(0.5).x()
    };
    assert_near(after("blend: 1000"), 75.0);
    assert_near(after("blend: 1000, kind: Frozen"), 50.0);
    assert_near(after("blend: 0"), 0.0);
}

#[test]
fn an_inertial_blend_keeps_position_and_velocity() {
    let mut actor = three_states(moving_then_still(), ["blend: 500, kind: Inertial"; 3], "");
    actor.step(1.0);
    // The second blend interrupts the first, at speed.
    for target in ["b", "c"] {
        let velocity = |actor: &mut Actor| (-actor.x() + actor.step(0.0005).x()) / 0.0005;
        let (before, position) = (velocity(&mut actor), actor.x());
        assert_near(actor.fire(target).step(0.0).x(), position);
        let after = velocity(&mut actor);
        assert!(before.abs() > 90.0 && (after - before).abs() < 2.0, "{before} became {after}");
        assert_eq!(actor.status().playing.len(), 1);
        actor.step(0.2);
    }
    assert_eq!(actor.step(0.3).x(), -50.0);
}

#[test]
fn an_inertial_blend_does_not_take_a_step_key_for_a_velocity() {
    let clips =
        [clip("x", "(0, 0, Step), (100, 50, Step), (900, 50)"), clip("x", "(0, 0)"), "()".into()];
    let mut actor = three_states(clips, ["blend: 500, kind: Inertial"; 3], "");
    assert_near(actor.step(0.1).fire("b").step(0.25).x(), 25.0);
}

#[test]
fn inertial_blends_that_interrupt_one_another_at_every_update_stay_calm() {
    for step in [0.0, 0.0001, 0.003, 0.016] {
        let mut actor = three_states(moving_then_still(), ["blend: 200, kind: Inertial"; 3], "");
        for target in ["c", "a"].repeat(1000) {
            let x = actor.fire(target).step(step).x();
            assert!((-55.0..10.0).contains(&x), "{x} with steps of {step}");
        }
        assert_eq!(actor.fire("c").step(0.2).x(), -50.0);
    }
}

#[test]
fn a_fade_follows_a_spinning_loop_round_without_a_jump() {
    let clips = [clip("rot", "(0, 0)"), clip("rot", "(0, 0), (300, 360)"), "()".into()];
    let mut actor = three_states(clips, ["blend: 1000"; 3], "");
    actor.fire("b");
    for step in 1..100 {
        let t = step as f32 / 100.0;
        assert_angle(actor.step(0.01).angle(), 1200.0 * t * t);
    }
}

#[test]
fn sprites_blend_by_opacity_unless_the_part_says_not() {
    let mut actor = Actor::new(
        r#"parts: {"soft": (sprite: "a"), "hard": (sprite: "A", crossfade: false)}, params: {"go": Trigger},
        clips: {"a": (), "b": (parts: {"soft": (sprite: [(0, "b")]), "hard": (sprite: [(0, "B")])})},
        layers: {"l": (blend: 1000, states: {"a": (), "b": ()}, transitions: [(to: "b", when: "go")])}"#,
    );
    assert_eq!(actor.fire("go").step(0.25).shown(), ["a 0.75", "b 0.25", "A"]);
    assert_eq!(actor.step(0.5).shown(), ["a 0.25", "b 0.75", "B"]);
    assert_eq!(actor.step(0.25).shown(), ["b", "B"]);
}

#[test]
fn a_motion_that_followed_progress_holds_its_frame_as_it_fades() {
    let mut actor = Actor::new(&format!(
        r#"params: {{"t": Number(1), "go": Trigger}}, clips: {{"a": {}, "b": ()}},
        layers: {{"l": (blend: 1000, states: {{"a": (progress: "t"), "b": ()}}, transitions: [(to: "b", when: "go")])}}"#,
        clip("x", "(0, 0), (100, 80)")
    ));
    // A game resets the progress in the same frame as it ends the action.
    assert_near(actor.fire("go").set("t", 0.0).step(0.25).x(), 60.0);
    assert_near(actor.step(0.25).x(), 40.0);
}

fn tree(motion: &str) -> Actor {
    Actor::new(&format!(
        r#"params: {{"x": Number(0), "y": Number(0)}},
        clips: {{
            "still": (),
            "slow": (events: [(500, "slow")], bones: {{"root": (x: [(0, 0), (1000, 100)])}}),
            "fast": (events: [(250, "fast")], bones: {{"root": (x: [(0, 0), (500, 200)])}}),
        }},
        layers: {{"l": (states: {{"s": (motion: {motion})}})}}"#
    ))
}

fn weights_at(actor: &mut Actor, x: f32, y: f32) -> Vec<f32> {
    actor.set("x", x).set("y", y).step(0.0).status().playing.remove(0).clip_weights
}

#[test]
fn a_1d_tree_mixes_the_motions_on_either_side() {
    let mut actor = tree(r#"Blend1d("x", [(0, "still"), (3, "slow"), (9, "slow"), (10, "fast")])"#);
    assert_eq!(weights_at(&mut actor, 3.0, 0.0), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(weights_at(&mut actor, 6.0, 0.0), [0.0, 0.5, 0.5, 0.0]);
    assert_eq!(weights_at(&mut actor, 10.0, 0.0), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(weights_at(&mut actor, 99.0, 0.0), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(weights_at(&mut actor, -99.0, 0.0), [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_2d_tree_is_exact_at_each_sample() {
    let mut actor = tree(
        r#"Blend2d("x", "y", [(0, 3, "slow"), (0, 10, "fast"), (-3, 0, "still"), (10, 0, "fast")])"#,
    );
    assert_eq!(weights_at(&mut actor, 0.0, 3.0), [1.0, 0.0, 0.0, 0.0]);
    assert_eq!(weights_at(&mut actor, 0.0, 10.0), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(weights_at(&mut actor, -3.0, 0.0), [0.0, 0.0, 1.0, 0.0]);
    assert_eq!(weights_at(&mut actor, 10.0, 0.0), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_tree_keeps_its_clips_in_phase_at_their_mean_length() {
    let mut actor = tree(r#"Blend1d("x", [(0, "slow"), (1, "fast")])"#);
    assert_near(actor.set("x", 0.5).step(0.375).phase(), 0.5);
    assert_near(actor.x(), 75.0);
    assert_near(actor.set("x", 1.0).step(0.125).phase(), 0.75);
}

#[test]
fn a_still_pose_in_a_tree_does_not_hurry_the_others() {
    let mut actor = tree(r#"Blend1d("x", [(0, "still"), (1, "slow")])"#);
    assert_near(actor.set("x", 0.1).step(0.5).phase(), 0.5);
}

#[test]
fn a_tree_reports_the_heaviest_clips_events() {
    let mut actor = tree(r#"Blend1d("x", [(0, "slow"), (1, "fast")])"#);
    assert_eq!(actor.set("x", 0.4).events_over(9, 0.1), ["slow", "looped"]);
    assert_eq!(actor.set("x", 0.6).events_over(7, 0.1), ["fast", "looped"]);
}
