//! Shear, what a bone inherits, the host's hold on it, and scales near the limit.

use crate::support::*;
use crate::{assert_at, bone_id, playing};

#[track_caller]
fn assert_matrix(actor: &Actor, bone: &str, expected: [f32; 6]) {
    let actual = actor.bone(bone).to_array();
    let is_near = actual.iter().zip(expected).all(|(got, wanted)| (got - wanted).abs() < 0.01);
    assert!(is_near, "{actual:?} is not {expected:?}");
}

fn family(parent: &str, child: &str) -> Actor {
    Actor::new(&format!(
        r#"bones: {{"parent": ({parent}), "child": (parent: "parent", pos: (10, 0), {child})}}"#
    ))
}

#[test]
fn shear_turns_only_the_y_axis_and_keys_add_to_it() {
    let mut actor = playing(
        r#"bones: {"b": (shear: 30, scale: (2, 3))}"#,
        r#"play: Once, bones: {"b": (shear: [(0, 0), (1000, 60)])}"#,
    );
    assert_matrix(&actor, "b", [2.0, 0.0, -1.5, 2.598, 0.0, 0.0]);
    assert_matrix(actor.step(1.0), "b", [2.0, 0.0, -3.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_bone_may_leave_out_what_it_inherits() {
    let parent = "pos: (5, 5), rot: 90, scale: (2, 2)";
    for (child, expected) in [
        ("", [0.0, 2.0, -2.0, 0.0, 5.0, 25.0]),
        ("inherit_rot: false", [2.0, 0.0, 0.0, 2.0, 5.0, 25.0]),
        ("inherit_scale: false", [0.0, 1.0, -1.0, 0.0, 5.0, 25.0]),
        ("inherit_rot: false, inherit_scale: false", [1.0, 0.0, 0.0, 1.0, 5.0, 25.0]),
        ("inherit_pos: false", [0.0, 2.0, -2.0, 0.0, 10.0, 0.0]),
    ] {
        assert_matrix(&family(parent, child), "child", expected);
    }
}

#[test]
fn a_bone_that_takes_no_scale_is_still_mirrored_unless_it_says_not() {
    let mirrored = family("scale: (-3, 3)", "rot: 30, inherit_scale: false");
    assert_matrix(&mirrored, "child", [-0.866, 0.5, 0.5, 0.866, -30.0, 0.0]);
    let unmirrored =
        family("scale: (-3, 3)", "rot: 30, inherit_scale: false, inherit_mirror: false");
    assert_matrix(&unmirrored, "child", [-0.866, 0.5, -0.5, -0.866, -30.0, 0.0]);
}

#[test]
fn a_lantern_stays_upright_on_a_mirrored_character() {
    for (x, y) in [(-1.0, 1.0), (1.0, -1.0)] {
        let actor = Actor::new(&format!(
            r#"bones: {{"root": (scale: ({x}, {y})), "arm": (parent: "root", rot: 40),
                "lantern": (parent: "arm", inherit_rot: false)}}"#
        ));
        assert_matrix(&actor, "lantern", [x, 0.0, 0.0, y, 0.0, 0.0]);
    }
}

#[test]
fn the_host_moves_shifts_turns_and_releases_a_bone() {
    let mut actor = playing(
        r#"bones: {"body": (rot: 90), "arm": (parent: "body", pos: (10, 0)), "hand": (parent: "arm", pos: (5, 0))}"#,
        r#"bones: {"arm": (rot: [(0, 30)])}"#,
    );
    let (arm, free) = (bone_id(&actor, "arm"), actor.pose());
    actor.turn_bone(arm, -30.0);
    actor.shift_bone(arm, (2.0, 0.0));
    assert_at(actor.step(0.0).bone("hand").apply((0.0, 0.0)), (0.0, 17.0));
    actor.move_bone(arm, (100.0, 50.0));
    actor.move_bone(arm, (f32::NAN, 0.0));
    assert_at(actor.step(0.1).step(0.1).bone("hand").apply((0.0, 0.0)), (100.0, 55.0));
    actor.release_bone(arm);
    assert_eq!(actor.step(0.0).pose(), free);
}

#[test]
fn nested_scales_near_the_limit_stay_finite() {
    for (rest, keyed) in [(1e6, 1e6), (-1e6, 1.0), (1.0, 1e6), (9.0, 1.0)] {
        let bone = |n: usize| {
            format!(
                r#""{}": (parent: "{n}", pos: (1e6, 1e6), rot: 33, scale: ({rest}, {rest})),"#,
                n + 1
            )
        };
        let track = |n: usize| format!(r#""{n}": (scale: [(0, {keyed}, {keyed})]),"#);
        for extra in [
            "",
            r#", ik: {"i": (bones: ["58", "59"], target: "3")}, springs: {"s": (bones: "40")}"#,
        ] {
            let mut actor = playing(
                &format!(
                    r#"bones: {{"0": (), {}}}, parts: {{"60": (sprite: "s", scale: (1e6, 1e6))}},
                    sprites: {{"s": (scale: (1e6, 1e6))}} {extra}"#,
                    (0..60).map(bone).collect::<String>()
                ),
                &format!("bones: {{{}}}", (0..=60).map(track).collect::<String>()),
            );
            actor.step(0.1);
            let drawn = actor.draws().next().unwrap().transform;
            for transform in actor.pose().into_iter().chain([drawn]) {
                assert!(
                    transform.to_array().iter().all(|entry| entry.is_finite()),
                    "{transform:?}"
                );
            }
        }
    }
}
