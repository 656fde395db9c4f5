//! Inverse kinematics.

use fastrand::Rng;

use crate::support::*;
use crate::{assert_at, bone_id, playing};

/// An arm of 30 and 40, whose target is written after it.
fn arm(root: &str, ik: &str, clip: &str) -> Actor {
    playing(
        &format!(
            r#"bones: {{"root": ({root}), "upper": (parent: "root"), "lower": (parent: "upper", pos: (30, 0)),
                "hand": (parent: "lower", pos: (40, 0)), "target": (pos: (50, 0))}},
            ik: {{"arm": (bones: ["upper", "lower"], target: "target", {ik})}}"#
        ),
        clip,
    )
}

fn at(actor: &Actor, bone: &str) -> (f32, f32) {
    actor.bone(bone).apply((0.0, 0.0))
}

fn reach(actor: &mut Actor, point: (f32, f32)) -> &Actor {
    let target = bone_id(actor, "target");
    actor.move_bone(target, point);
    actor.step(0.0)
}

#[test]
fn two_bones_bend_the_way_they_are_told_and_a_mirror_reverses_it() {
    assert_at(at(&arm("", "", ""), "lower"), (18.0, -24.0));
    assert_at(at(&arm("", "bend: Anticlockwise", ""), "lower"), (18.0, 24.0));
    assert_at(at(reach(&mut arm("scale: (-1, 1)", "", ""), (-50.0, 0.0)), "lower"), (-18.0, -24.0));
}

#[test]
fn the_tip_lands_on_any_target_within_reach() {
    let mut rng = Rng::with_seed(1);
    for root in ["", "rot: 70, scale: (-1, 1)"] {
        let mut actor =
            arm(root, "", r#"bones: {"upper": (rot: [(0, 100)]), "lower": (rot: [(0, -50)])}"#);
        for _ in 0..200 {
            let (distance, (sin, cos)) = (10.5 + rng.f32() * 59.0, (rng.f32() * 7.0).sin_cos());
            let target = (distance * cos, distance * sin);
            assert_at(at(reach(&mut actor, target), "hand"), target);
        }
    }
}

#[test]
fn a_target_out_of_reach_straightens_the_limb_without_jitter() {
    let mut actor = arm("", "", "");
    let mut last = f32::MIN;
    for step in 0..2000 {
        let elbow = at(reach(&mut actor, (69.0 + step as f32 / 1000.0, 0.0)), "lower");
        assert!(elbow.1 >= last && elbow.1 <= 0.0, "the elbow went from {last} to {elbow:?}");
        last = elbow.1;
    }
    assert_eq!(last, 0.0);
    assert_at(at(reach(&mut actor, (0.0, 1e9)), "hand"), (0.0, 70.0));
}

#[test]
fn a_target_too_near_folds_the_limb() {
    let mut actor = arm("", "", "");
    assert_at(at(reach(&mut actor, (4.0, 0.0)), "hand"), (10.0, 0.0));
    let (x, y) = at(reach(&mut actor, (0.0, 0.0)), "hand");
    assert_near(x.hypot(y), 10.0);
}

#[test]
fn clips_key_the_weight_and_the_bend() {
    let keys =
        r#"play: Once, ik: {"arm": (weight: [(0, 0), (1000, 1)], bend: [(2000, Anticlockwise)])}"#;
    let mut actor = arm("", "", keys);
    assert_at(at(&actor, "hand"), (70.0, 0.0));
    assert_angle(actor.step(0.5).bone("upper").degrees(), -53.13 / 2.0);
    assert_at(at(actor.step(0.5), "lower"), (18.0, -24.0));
    assert_at(at(actor.step(1.0), "lower"), (18.0, 24.0));
}

#[test]
fn one_bone_aims_its_tip_and_keeps_its_shape() {
    let head = |fields: &str, weight: f32| {
        Actor::new(&format!(
            r#"bones: {{"head": ({fields}), "target": (pos: (0, 9))}},
            ik: {{"look": (bones: "head", target: "target", weight: {weight})}}"#
        ))
        .bone("head")
    };
    assert_angle(head("", 1.0).degrees(), 90.0);
    assert_angle(head("", 0.5).degrees(), 45.0);
    assert_at(head("tip: (0, -1), scale: (2, 3)", 1.0).apply((1.0, -1.0)), (-2.0, 3.0));
}

#[test]
fn parents_and_targets_are_solved_first_whatever_the_written_order() {
    let actor = Actor::new(
        r#"bones: {"eye": (), "neck": (pos: (10, 0)), "head": (parent: "neck", pos: (10, 0)),
            "eye-level": (pos: (0, 10)), "fly": (pos: (10, 50))},
        ik: {
            "watch": (bones: "eye", target: "head"),
            "peer": (bones: "head", target: "eye-level"),
            "crane": (bones: "neck", target: "fly"),
        }"#,
    );
    assert_at(at(&actor, "head"), (10.0, 10.0));
    assert_angle(actor.bone("head").degrees(), 180.0);
    assert_angle(actor.bone("eye").degrees(), 45.0);
}

#[test]
fn a_limb_stays_joined_when_a_later_ik_turns_its_upper_bone() {
    let actor = Actor::new(
        r#"bones: {"upper": (), "lower": (parent: "upper", pos: (30, 0), tip: (40, 0)), "a": (pos: (50, 0)), "b": (pos: (0, 9))},
        ik: {"limb": (bones: ["upper", "lower"], target: "a"), "hip": (bones: "upper", target: "b")}"#,
    );
    assert_at(at(&actor, "lower"), (0.0, 30.0));
}
