//! Seeing inside: the log, why-not, the graph, status, reset and reload.

use wingbeat::source::{BlendKind, Exit};
use wingbeat::{Animator, Rig};

use crate::support::*;
use crate::transitions::machine;

#[test]
fn the_log_gives_each_value_that_was_read_once() {
    let mut actor = machine(
        r#"transitions: [(from: "a", to: "b", when: "p && (v.x > 1 || v.x < 1) && !q"), (from: "b", to: "c", at: Phase(0.75), when: "p")]"#,
    );
    actor.set("p", 1.0).set("v.x", -2.25).step(1.0);
    assert_eq!(
        actor.lines(),
        ["a -> b (p=true, v.x=-2.25, q=false)", "b -> c (p=true, at phase 0.75)"]
    );
}

#[test]
fn the_log_prints_numbers_plainly() {
    for (number, text) in [
        (0.0, "0"),
        (3.0, "3"),
        (0.1, "0.1"),
        (1.0625, "1.063"),
        (9.9999, "10"),
        (0.00025, "0.00025"),
        (f32::MAX, "1000000000"),
    ] {
        let mut actor = machine(r#"transitions: [(to: "b", when: "v.x > -1")]"#);
        assert_eq!(actor.set("v.x", number).step(0.0).lines(), [format!("a -> b (v.x={text})")]);
    }
}

#[test]
fn the_log_is_bounded_and_off_by_default() {
    let mut actor = machine(r#"transitions: [(from: "a", to: "b"), (from: "b", to: "a")]"#);
    let mut silent = Animator::new(actor.rig());
    actor.set_log_capacity(3);
    for _ in 0..10 {
        actor.update(0.1);
        silent.update(0.1);
    }
    let kept: Vec<_> =
        actor.log().map(|entry| (entry.number, entry.ms, entry.transition)).collect();
    assert_eq!(kept, [(7, 700, Some(1)), (8, 800, Some(0)), (9, 900, Some(1))]);
    assert_eq!(silent.log().count(), 0);
}

#[test]
fn why_not_explains_the_last_update() {
    let fresh = machine(
        r#"transitions: [
            (from: "a", to: "b", when: "t && p && (q || v.x > 3)"),
            (from: "a", to: "c", when: "t && q", priority: 50),
            (from: "a", to: "d", at: End),
            (from: "b", to: "a"),
            (from: "a", to: "c", at: End, priority: -1),
        ], forced: [(on: "die", to: "d")]"#,
    );
    let why = |actor: &Actor, transition| {
        actor.why_not(actor.first_layer(), transition).unwrap().to_string()
    };
    let ready = || fresh.clone().fire("t").set("p", 1.0).set("v.x", 4.0).clone();

    let failed = fresh.clone().fire("t").set("v.x", 2.5).step(0.1).clone();
    assert_eq!(why(&failed, 0), "`p` is false; `q || v.x > 3` is false (q=false, v.x=2.5)");
    assert_eq!(why(&failed, 2), "it waits to fire at end");
    assert_eq!(why(&failed, 3), "it does not leave `a`");
    assert_eq!(why(ready().step(0.1), 0), "it fired");
    assert_eq!(why(ready().step(0.1), 3), "its turn comes in the next update");
    assert_eq!(
        why(ready().set("q", 1.0).step(0.1), 0),
        "the transition to `c` (priority 50) went first"
    );
    assert_eq!(why(ready().force("die").step(0.1), 0), "`die` was forced");
    assert_eq!(why(fresh.clone().step(1.5), 4), "the transition to `d` (priority 0) went first");
    assert_eq!(fresh.why_not(fresh.first_layer(), 5), None);
}

#[test]
fn the_graph_is_plain_data() {
    let rig = Rig::from_ron(OWL).unwrap();
    let body = rig.graph(rig.layer("body").unwrap()).unwrap();
    assert_eq!(
        body.states.iter().map(|state| state.name.as_str()).collect::<Vec<_>>(),
        ["perch", "hop", "fly", "dead"]
    );
    assert_eq!(body.states[2].clips, [("glide".into(), [0.0, 0.0]), ("flap".into(), [6.0, 0.0])]);
    assert_eq!(body.states[2].axes, [rig.param("speed").unwrap()]);
    assert_eq!(
        (body.forced[0].on.as_str(), body.forced[0].to, body.states[3].is_final),
        ("die", 3, true)
    );
    let [hop, land, fly, _] = &body.transitions[..] else { panic!("four transitions") };
    assert_eq!((hop.when.as_str(), hop.priority, hop.blend_ms), ("hop && grounded", 50, 40));
    assert_eq!((land.when.as_str(), land.at, land.blend_ms), ("", Some(Exit::End), 200));
    assert_eq!((fly.from.as_slice(), fly.to, fly.kind), (&[0, 1][..], 2, BlendKind::Inertial));
    assert_eq!(rig.graph(rig.layer("voice").unwrap()).unwrap().mask, [rig.bone("head").unwrap()]);
}

#[test]
fn status_shows_the_running_blend() {
    let mut actor = three_states(holding("x", [0; 3]), ["blend: 1000"; 3], "");
    let status = actor.fire("b").step(0.5).fire("c").step(0.25).status();
    assert_eq!((status.state, status.seconds, status.entered_by), (2, 0.25, Some(2)));
    assert_eq!(status.blend, Some((BlendKind::Fade, 0.25)));
    let shares: Vec<_> =
        status.playing.iter().map(|playing| (playing.state, playing.weight)).collect();
    assert_eq!(shares, [(2, 0.25), (1, 0.375), (0, 0.375)]);
}

#[test]
fn reset_makes_an_animator_as_new() {
    let mut fresh = Actor::of(&Rig::from_ron(OWL).unwrap());
    let mut used = fresh.clone();
    used.set_time_scale(3.0);
    used.set("grounded", 0.0).fire("hoot").step(0.01).fire("hop").force("die").reset();
    for _ in 0..3 {
        assert_eq!(
            (used.pose(), used.shown(), used.lines()),
            (fresh.pose(), fresh.shown(), fresh.lines())
        );
        used.step(0.1);
        fresh.step(0.1);
    }
}

#[test]
fn reload_keeps_states_phases_and_parameters_by_name() {
    let mut actor = Actor::of(&Rig::from_ron(OWL).unwrap());
    let phase = actor.set("grounded", 0.0).set("speed", 6.0).step(0.3).phase();
    let edited = OWL
        .replace(r#""perch": (),"#, r#""new": (motion: Nothing), "perch": (),"#)
        .replace("params: {", r#"params: {"extra": Number(1),"#)
        .replace("(length: 400,", "(length: 800,");
    actor.reload(&Rig::from_ron(&edited).unwrap());
    assert_eq!((actor.state(), actor.phase()), ("fly", phase));
    assert_eq!(actor.status().playing[0].clip_weights, [0.0, 1.0]);
    assert_near(actor.step(0.1).phase(), phase + 0.125);

    actor.reload(&Rig::from_ron(&OWL.replace(r#""fly""#, r#""soar""#)).unwrap());
    assert_eq!(actor.state(), "perch");
}

#[test]
fn reload_neither_replays_nor_restarts_an_ended_clip() {
    let mut actor = machine(r#"start: "b""#);
    let rig = actor.step(2.0).rig().clone();
    actor.reload(&rig);
    assert_eq!((actor.step(0.1).events(), actor.phase()), (vec![], 1.0));
}

/// An ECS asks this of whatever it stores.
#[test]
fn animators_of_one_rig_play_alike_on_other_threads() {
    let owl = wingbeat::Animator::new(&wingbeat::Rig::from_ron(OWL).unwrap());
    let play = || {
        let mut owl = owl.clone();
        owl.update(0.3);
        owl
    };
    let elsewhere = std::thread::scope(|scope| scope.spawn(play).join().unwrap());
    assert!(elsewhere.draws().eq(play().draws()) && elsewhere.draws().ne(owl.draws()));
}
