//! Playing backwards, root motion, and sets of directions.

use crate::assert_at;
use crate::support::*;

fn door(play: &str, state: &str, speed: f32) -> Actor {
    Actor::new(&format!(
        r#"params: {{"push": Number({speed})}},
        clips: {{"c": (play: {play}, events: [(200, "creak"), (700, "bang")], bones: {{"root": (x: [(0, 0), (1000, 100)])}})}},
        layers: {{"l": (states: {{"c": (speed: "push", {state})}})}}"#
    ))
}

#[test]
fn a_negative_speed_holds_still_unless_the_state_is_reversible() {
    assert_near(door("Once", "", -1.0).step(0.25).x(), 0.0);
    let mut actor = door("Once", "reversible: true", -1.0);
    assert_near(actor.x(), 100.0);
    assert_near(actor.step(0.25).x(), 75.0);
    assert_near(actor.phase(), 0.75);
    assert_eq!(actor.step(2.0).events(), ["bang", "creak", "finished"]);
    assert_near(actor.x(), 0.0);
}

#[test]
fn a_motion_turns_back_from_where_it_is() {
    for (play, end) in [("Once", "finished"), ("Loop", "looped"), ("Repeat(2)", "finished")] {
        let mut actor = door(play, "reversible: true", 1.0);
        assert_eq!(actor.step(0.7).events(), ["creak", "bang"]);
        assert!(actor.set("push", -2.0).step(0.1).events().is_empty());
        assert_near(actor.x(), 50.0);
        assert_near(actor.set("push", 0.0).step(5.0).x(), 50.0);
        assert_eq!(actor.set("push", -1.0).step(0.6).events(), ["creak", end]);
        assert_near(actor.set("push", 1.0).step(0.05).x(), if play == "Loop" { 95.0 } else { 5.0 });
    }
}

#[test]
fn a_shut_door_that_is_pulled_stays_shut() {
    let mut actor = door("Once", "reversible: true", 0.0);
    actor.step(0.1).set("push", -1.0).step(0.1);
    assert_eq!((actor.x(), actor.events().len()), (0.0, 0));
}

#[test]
fn reloading_keeps_a_reversed_motions_place() {
    for (play, seconds) in [("Once", 0.0), ("Once", 0.25), ("Loop", 1.25), ("Once", 3.0)] {
        let mut actor = door(play, "reversible: true", -1.0);
        let mut reloaded = actor.step(seconds).clone();
        reloaded.reload(actor.rig());
        assert_near(reloaded.step(0.1).x(), actor.step(0.1).x());
        assert_eq!(reloaded.events(), actor.events());
    }
}

fn walker(root: &str) -> Actor {
    Actor::new(&format!(
        r#"bones: {{"root": ({root}), "hips": (parent: "root")}},
        params: {{"go": Trigger, "pace": Number(1), "run": Number(0)}},
        clips: {{
            "walk": (length: 500, root_motion: "hips", bones: {{"hips": (x: [(0, 0, InOut), (500, 40)], rot: [(0, 10)])}}),
            "run": (root_motion: "hips", bones: {{"hips": (pos: [(0, 0, 0), (500, 80, 0)])}}),
            "leap": (play: Once, root_motion: "hips", bones: {{"hips": (pos: [(0, 0, 0), (330, 30, -20)])}}),
        }},
        layers: {{"l": (
            states: {{"walk": (motion: Blend1d("run", [(0, "walk"), (1, "run")]), speed: "pace", reversible: true), "leap": ()}},
            transitions: [(to: "leap", when: "go", blend: 200), (from: "leap", to: "walk", at: End, blend: 130)],
        )}}"#
    ))
}

#[test]
fn root_motion_leaves_the_pose_and_adds_up_over_loops() {
    let mut actor = walker("");
    assert_at(actor.step(0.25).root_motion(), (20.0, 0.0));
    assert_at(actor.bone("hips").apply((0.0, 0.0)), (0.0, 0.0));
    assert_angle(actor.bone("hips").degrees(), 10.0);
    assert_at(actor.step(5.25).root_motion(), (420.0, 0.0));
    assert_at(actor.step(0.0).root_motion(), (0.0, 0.0));
    assert_at(actor.set("pace", -1.0).step(0.75).root_motion(), (-60.0, 0.0));
    assert_at(actor.set("pace", 1.0).set("run", 0.5).step(1.0).root_motion(), (120.0, 0.0));
}

#[test]
fn root_motion_is_in_the_characters_space() {
    assert_at(walker("rot: 90, scale: (2, 2)").step(0.5).root_motion(), (0.0, 80.0));
}

#[test]
fn root_motion_fades_with_its_state_whatever_the_step() {
    let travelled = |steps: usize| {
        let mut actor = walker("");
        actor.set("run", 1.0).step(0.1).fire("go");
        let moves = (0..steps).map(|_| actor.step(0.9 / steps as f32).root_motion());
        moves.fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x, sum.1 + y))
    };
    // Half of each fade goes to the run, at 160 a second, and the leap has 230 of its 330 ms.
    let leap = 230.0 / 330.0;
    let expected = (160.0 * (0.1 + 0.57 - 0.065) + 30.0 * leap, -20.0 * leap);
    [1, 9, 125, 900].into_iter().for_each(|steps| assert_at(travelled(steps), expected));
}

fn hiker(directions: &[&str]) -> Actor {
    let clip = |name: &&str| {
        format!(r#""{name}": (parts: {{"p": (frames: [("{name}0", 100), ("{name}1", 100)])}}),"#)
    };
    Actor::new(&format!(
        r#"parts: {{"p": ()}}, params: {{"x": Number(0), "y": Number(0), "swing": Trigger}}, clips: {{{}}},
        layers: {{"l": (
            states: {{"walk": (motion: Directions("x", "y", {directions:?})), "swing": (motion: Nothing)}},
            transitions: [(to: "swing", when: "swing", blend: 50), (from: "swing", to: "walk", at: Ms(100))],
        )}}"#,
        directions.iter().map(clip).collect::<String>()
    ))
}

fn face(actor: &mut Actor, x: f32, y: f32) -> String {
    actor.set("x", x).set("y", y).step(0.0).shown().concat()
}

#[test]
fn a_set_of_directions_shows_the_nearest_and_keeps_its_frame() {
    let mut actor = hiker(&["e", "se", "s", "sw", "w", "nw", "n", "ne"]);
    assert_eq!(actor.step(0.15).shown(), ["e1"]);
    for (x, y, shown) in
        [(0.0, 0.01, "s1"), (-5.0, 4.0, "sw1"), (-9.0, -1.0, "w1"), (1e9, -1e9, "ne1")]
    {
        assert_eq!(face(&mut actor, x, y), shown);
    }
    assert_eq!(actor.step(0.06).shown(), ["ne0"]);
}

#[test]
fn a_direction_stays_on_a_diagonal_at_a_standstill_and_through_other_states() {
    let mut actor = hiker(&["e", "s", "w", "n"]);
    assert_eq!([face(&mut actor, 0.0, -1.0), face(&mut actor, 1.0, -1.0)], ["n0", "n0"]);
    assert_eq!([face(&mut actor, -1.0, 0.0), face(&mut actor, -1.0, -1.0)], ["w0", "w0"]);
    assert_eq!(face(&mut actor, 0.0, 0.0), "w0");
    assert_eq!(actor.fire("swing").step(0.12).shown(), ["w0"]);
    let rig = actor.rig().clone();
    actor.reload(&rig);
    assert_eq!(actor.shown(), ["w0"]);
    actor.reset();
    assert_eq!(actor.shown(), ["e0"]);
}
