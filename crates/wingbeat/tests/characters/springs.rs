//! Bones that lag and settle.

use wingbeat::Transform;

use crate::support::*;

/// A tail of three bones that hangs down. Its body stands, or darts about after `go`.
fn tailed(spring: &str) -> Actor {
    Actor::new(&format!(
        r#"bones: {{"body": (), "t1": (parent: "body", rot: 90), "t2": (parent: "t1", pos: (20, 0)),
            "t3": (parent: "t2", pos: (20, 0), tip: (20, 0))}},
        springs: {{"tail": (bones: ["t1", "t2", "t3"], {spring})}},
        params: {{"go": Trigger}},
        clips: {{
            "dart": (play: Once, events: [(130, "puff")], bones: {{"body": (x: [(0, 0, InOut), (310, 60)], rot: [(0, 0), (310, 20)])}}),
            "sway": (length: 270, ease: InOut, events: [(0, "swish")], bones: {{"body": (x: [(0, 60), (135, 40)])}}),
        }},
        layers: {{"l": (blend: 110, states: {{"stand": (motion: Nothing), "dart": (), "sway": ()}}, transitions: [
            (from: "stand", to: "dart", when: "go"), (from: "dart", to: "sway", at: End),
        ])}}"#
    ))
}

fn tip(actor: &Actor) -> (f32, f32) {
    actor.bone("t3").apply((20.0, 0.0))
}

fn placed(x: f32, facing: f32) -> Transform {
    Transform::new((x, 0.0), 0.0, (facing, 1.0))
}

fn walk(actor: &mut Actor, from: f32, speed: f32, facing: f32, [frames, rate]: [u32; 2]) {
    for frame in 1..=frames {
        actor.set_placement(placed(from + speed * frame as f32 / rate as f32, facing));
        actor.step(1.0 / rate as f32);
    }
}

fn standing(spring: &str, facing: f32) -> Actor {
    let mut actor = tailed(spring);
    actor.set_placement(placed(0.0, facing));
    actor.step(0.0);
    actor
}

#[test]
fn a_still_tail_keeps_its_pose() {
    crate::assert_at(tip(tailed("").step(1.0)), (0.0, 60.0));
}

#[test]
fn a_tail_lags_behind_its_clip_and_keeps_its_length() {
    let mut actor = tailed("");
    actor.fire("go").step(0.15);
    assert!(tip(&actor).0 < actor.bone("body").apply((0.0, 60.0)).0 - 3.0, "{:?}", tip(&actor));
    let (root, next) = (actor.bone("t1"), actor.bone("t2"));
    assert_near((next.x - root.x).hypot(next.y - root.y), 20.0);
}

#[test]
fn a_tail_trails_when_the_host_moves_the_character_then_overshoots_and_settles() {
    let mut actor = standing("", 1.0);
    walk(&mut actor, 0.0, 200.0, 1.0, [60, 60]);
    assert!(tip(&actor).0 < -5.0, "{:?}", tip(&actor));
    let furthest = (0..30).map(|_| tip(actor.step(1.0 / 60.0)).0).fold(0.0, f32::max);
    assert!(furthest > 3.0, "{furthest}");
    crate::assert_at(tip(actor.step(4.0)), (0.0, 60.0));
}

#[test]
fn without_drag_a_steady_run_bends_nothing() {
    let mut actor = standing("drag: 0", 1.0);
    walk(&mut actor, 0.0, 200.0, 1.0, [240, 60]);
    assert!(tip(&actor).0.abs() < 2.0, "{:?}", tip(&actor));
}

#[test]
fn a_mirrored_character_trails_the_same_way_and_turning_round_jolts_nothing() {
    let (mut right, mut left) = (standing("", 1.0), standing("", -1.0));
    walk(&mut right, 0.0, 200.0, 1.0, [20, 60]);
    walk(&mut left, 0.0, -200.0, -1.0, [20, 60]);
    crate::assert_at(tip(&left), tip(&right));

    let mut actor = tailed("");
    walk(&mut actor, 500.0, 0.0, 1.0, [5, 50]);
    walk(&mut actor, 500.0, 0.0, -1.0, [5, 50]);
    crate::assert_at(tip(&actor), (0.0, 60.0));
}

#[test]
fn a_teleport_jolts_nothing_once_the_springs_are_rested() {
    let mut actor = standing("", 1.0);
    walk(&mut actor, 0.0, 200.0, 1.0, [20, 50]);
    actor.rest_springs();
    crate::assert_at(tip(&actor), (0.0, 60.0));
    walk(&mut actor, 9000.0, 0.0, 1.0, [3, 50]);
    assert!(tip(&actor).0.abs() < 0.1, "{:?}", tip(&actor));
}

#[test]
fn a_half_turn_far_from_the_origin_swings_as_it_does_at_the_origin() {
    let turned = |x: f32| {
        let mut actor = tailed("");
        actor.set_placement(placed(x, 1.0));
        actor.step(0.0).set_placement(Transform::new((x, 0.0), 0.0, (-1.0, -1.0)));
        tip(actor.step(0.033_334))
    };
    crate::assert_at(turned(500.0), turned(0.0));
}

#[test]
fn a_rope_hangs_along_the_worlds_gravity() {
    let mut actor = tailed("stiffness: 0, damping: 6, drag: 1, gravity: (0, 900)");
    actor.set_placement(Transform::new((0.0, 0.0), 90.0, (2.0, 2.0)));
    crate::assert_at(tip(actor.step(9.0)), (60.0, 0.0));
}

#[test]
fn no_bone_turns_past_the_limit() {
    let mut actor = standing("limit: 10", 1.0);
    walk(&mut actor, 0.0, 3000.0, 1.0, [30, 60]);
    assert_angle(actor.bone("t1").degrees(), 100.0);
    assert_angle(actor.bone("t3").degrees(), 120.0);
}

#[test]
fn the_step_changes_neither_the_swing_nor_the_events() {
    let after = |steps: usize| {
        let mut actor = tailed("");
        let events = actor.fire("go").events_over(steps, 0.9 / steps as f32);
        (actor.pose(), events, actor.lines())
    };
    assert_eq!(after(1).1, ["puff", "finished", "swish", "looped", "swish", "looped", "swish"]);
    for steps in [3, 18, 125, 900] {
        assert_eq!(after(steps).0, after(1).0, "{steps} steps");
        assert_eq!((after(steps).1, after(steps).2), (after(1).1, after(1).2));
    }
}

#[test]
fn the_frame_rate_does_not_change_how_a_tail_trails() {
    let trail = |rate: u32| {
        let mut actor = standing("", 1.0);
        walk(&mut actor, 0.0, 300.0, 1.0, [rate / 5, rate]);
        tip(&actor)
    };
    [5, 25, 250].into_iter().for_each(|rate| crate::assert_at(trail(rate), trail(50)));
}

#[test]
fn a_tail_moves_smoothly_between_slices() {
    let mut actor = tailed("");
    actor.fire("go");
    for _ in 0..3000 {
        let (before, after) = (tip(&actor), tip(actor.step(0.0002)));
        assert!((after.0 - before.0).hypot(after.1 - before.1) < 0.2, "{before:?} to {after:?}");
    }
}

#[test]
fn an_hour_in_one_update_loses_no_event() {
    let mut actor = tailed("");
    let swishes = actor.fire("go").step(3600.0).0.events().filter(|event| event.name == "swish");
    assert_eq!(swishes.count(), (3_600_000 - 310) / 270 + 1);
}

#[test]
fn reloading_keeps_the_swing() {
    let mut actor = standing("", 1.0);
    walk(&mut actor, 0.0, 200.0, 1.0, [10, 50]);
    let mut reloaded = actor.clone();
    reloaded.reload(tailed("").rig());
    assert_eq!(reloaded.pose(), actor.pose());
    assert_eq!(reloaded.step(0.1).pose(), actor.step(0.1).pose());
}
