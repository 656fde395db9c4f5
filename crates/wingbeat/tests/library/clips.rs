//! Keys, eases, ways of playing, sprites and events.

use crate::support::*;

/// Plays one clip, with a part `p` that shows `rest`, in a state with these fields.
fn playing(clip: &str, state: &str) -> Actor {
    Actor::new(&format!(
        r#"parts: {{"p": (sprite: "rest")}}, params: {{"n": Number(0)}},
        clips: {{"a": ({clip})}}, layers: {{"l": (states: {{"a": ({state})}})}}"#
    ))
}

fn xs(actor: &mut Actor, steps: usize, seconds: f32) -> Vec<f32> {
    (0..steps).map(|_| actor.step(seconds).x().round()).collect()
}

fn sprites(actor: &mut Actor, steps: usize, seconds: f32) -> String {
    let first = actor.shown().concat();
    (1..steps).fold(first, |shown, _| shown + &actor.step(seconds).shown().concat())
}

const RAMP: &str = r#"bones: {"root": (x: [(0, 0), (400, 40)])}"#;

#[test]
fn each_way_of_playing() {
    let run = |play| xs(&mut playing(&format!("play: {play}, {RAMP}"), ""), 10, 0.1);
    assert_eq!(run("Loop"), [10., 20., 30., 0., 10., 20., 30., 0., 10., 20.]);
    assert_eq!(run("Once"), [10., 20., 30., 40., 40., 40., 40., 40., 40., 40.]);
    assert_eq!(run("Repeat(2)"), [10., 20., 30., 0., 10., 20., 30., 40., 40., 40.]);
    assert_eq!(run("PingPong"), [10., 20., 30., 40., 30., 20., 10., 0., 10., 20.]);
}

#[test]
fn a_loop_runs_from_its_last_key_round_to_its_first() {
    let keys = r#"length: 400, bones: {"root": (x: [(100, 0), (300, 20)])}"#;
    assert_eq!(xs(&mut playing(keys, ""), 8, 0.05), [5., 0., 5., 10., 15., 20., 15., 10.]);
    assert_eq!(
        xs(&mut playing(&format!("play: Once, {keys}"), ""), 8, 0.05),
        [0., 0., 5., 10., 15., 20., 20., 20.]
    );
}

#[test]
fn step_keys_and_keys_at_one_time_jump() {
    let keys =
        r#"play: Once, bones: {"root": (x: [(0, 0, Step), (200, 10), (400, 30), (400, 99)])}"#;
    assert_eq!(xs(&mut playing(keys, ""), 4, 0.1), [0., 10., 20., 99.]);
}

#[test]
fn every_ease_runs_smoothly_from_key_to_key_through_its_own_shape() {
    // The value a quarter of the way, then the lowest and the highest.
    let shapes = [
        ("Linear", 25.0, 0, 100),
        ("In", 6.25, 0, 100),
        ("Out", 43.75, 0, 100),
        ("InOut", 15.625, 0, 100),
        ("InCubic", 1.5625, 0, 100),
        ("OutCubic", 57.8125, 0, 100),
        ("InOutCubic", 6.25, 0, 100),
        ("InBack", -6.406, -10, 100),
        ("OutBack", 81.719, 0, 110),
        ("InOutBack", -9.6875, -10, 110),
        ("OutElastic", 100.0, 0, 142),
        ("OutBounce", 47.266, 0, 100),
    ];
    for (ease, quarter, lowest, highest) in shapes {
        let mut actor = playing(
            &format!(r#"play: Once, ease: {ease}, bones: {{"root": (x: [(0, 0), (1000, 100)])}}"#),
            "",
        );
        let path: Vec<_> =
            [actor.x()].into_iter().chain((0..1000).map(|_| actor.step(0.001).x())).collect();
        assert_near(path[250], quarter);
        assert_eq!((path[0], path[1000]), (0.0, 100.0), "{ease}");
        assert!(path.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.5), "{ease} jumps");
        let rounded = || path.iter().map(|x| x.round() as i32);
        assert_eq!((rounded().min(), rounded().max()), (Some(lowest), Some(highest)), "{ease}");
    }
}

#[test]
fn keys_are_relative_to_rest_and_children_follow_parents() {
    let actor = Actor::new(
        r#"bones: {"arm": (pos: (10, 0), rot: 60, scale: (2, -1)), "hand": (parent: "arm", pos: (5, 1))},
        parts: {"hand": (sprite: "glove", pos: (1, 0))},
        clips: {"a": (bones: {"arm": (pos: [(0, 1, 2)], rot: [(0, 30)], scale: [(0, 1.5, 1)])})},
        layers: {"l": (states: {"a": ()})}"#,
    );
    let (hand, glove) = (actor.bone("hand"), actor.draws().next().unwrap().transform);
    for (actual, expected) in hand.to_array().into_iter().zip([0.0, 3.0, 1.0, 0.0, 12.0, 17.0]) {
        assert_near(actual, expected);
    }
    assert_near(glove.y, 20.0);
}

#[test]
fn keys_turn_as_far_as_they_say() {
    let mut actor = playing(r#"bones: {"root": (rot: [(0, 0), (1000, 360)])}"#, "");
    assert_angle(actor.step(0.75).angle(), 270.0);
}

#[test]
fn frames_keep_their_own_durations() {
    let frames = r#"parts: {"p": (frames: [("a", 100), ("b", 200), ("c", 100)])}"#;
    let run = |play| sprites(&mut playing(&format!("play: {play}, {frames}"), ""), 12, 0.1);
    assert_eq!(run("Loop"), "abbcabbcabbc");
    assert_eq!(run("Once"), "abbccccccccc");
    assert_eq!(run("PingPong"), "abbcbbabbcbb");
    assert_eq!(
        playing(&format!("play: PingPong, {frames}"), "").rig().clips().next().unwrap().duration_ms,
        600
    );
}

#[test]
fn sprite_keys_swap_hide_and_come_back() {
    let keys = r#"length: 400, parts: {"p": (sprite: [(100, "A"), (200, ""), (300, "B")])}"#;
    assert_eq!(sprites(&mut playing(keys, ""), 5, 0.1), "restABrest");
    assert_eq!(
        sprites(&mut playing(&format!("play: PingPong, {keys}"), ""), 8, 0.1),
        "restABBArest"
    );
}

#[test]
fn parts_are_drawn_by_z_then_in_written_order() {
    let actor = Actor::new(
        r#"parts: {"a": (sprite: "a", z: 1), "b": (sprite: "b"), "c": (sprite: "c"), "d": (sprite: "d", z: -1),
            "empty": (), "clear": (sprite: "e", opacity: 0)},
        clips: {"k": (parts: {"a": (opacity: [(0, 0.5)])})}, layers: {"l": (states: {"k": ()})}"#,
    );
    assert_eq!(actor.shown(), ["d", "b", "c", "a 0.50"]);
}

#[test]
fn tint_and_opacity_are_keyed() {
    let mut actor = playing(
        r#"play: Once, parts: {"p": (opacity: [(0, 1), (100, 0)], tint: [(0, 1, 1, 1), (100, 1, 0, 0.5)])}"#,
        "",
    );
    let draw = actor.step(0.05).draws().next().unwrap();
    assert_eq!((draw.opacity, draw.tint), (0.5, [1.0, 0.5, 0.75]));
    assert!(actor.step(0.05).shown().is_empty());
}

#[test]
fn events_at_the_ends_fire_once_a_pass() {
    let events = r#"length: 100, events: [(100, "end"), (0, "start"), (50, "mid")]"#;
    let run = |play| playing(&format!("play: {play}, {events}"), "").events_over(4, 0.05).join(" ");
    assert_eq!(run("Loop"), "start mid end looped start mid end looped start");
    assert_eq!(run("Once"), "start mid end finished");
    assert_eq!(run("Repeat(2)"), "start mid end looped start mid end finished");
    assert_eq!(run("PingPong"), "start mid end mid looped start");
}

#[test]
fn no_event_is_lost_in_a_very_long_step() {
    let mut actor = playing(r#"length: 100, events: [(10, "tick")]"#, "");
    assert_eq!(actor.step(1000.0).0.events().filter(|event| event.name == "tick").count(), 10_000);
}

#[test]
fn speed_is_a_constant_or_follows_a_parameter() {
    assert_near(playing(RAMP, "speed: 0.5").step(0.2).x(), 10.0);
    let mut actor = playing(RAMP, r#"speed: ("n", 0.1)"#);
    assert_near(actor.set("n", 20.0).step(0.1).x(), 20.0);
    assert_near(actor.set("n", -20.0).step(0.1).x(), 20.0);
}

#[test]
fn progress_follows_a_parameter_and_fires_events_going_forwards() {
    let mut actor = playing(&format!(r#"events: [(280, "hit")], {RAMP}"#), r#"progress: "n""#);
    let mut at =
        |progress| (actor.set("n", progress).step(5.0).x().round(), actor.events().join(" "));
    assert_eq!(at(0.5), (20.0, "".into()));
    assert_eq!(at(0.7), (28.0, "hit".into()));
    assert_eq!(at(0.7), (28.0, "".into()));
    assert_eq!(at(0.25), (10.0, "".into()));
    assert_eq!(at(3.0), (40.0, "hit finished".into()));
}

#[test]
fn phase_and_time_scale_put_a_character_out_of_step() {
    let mut actor = playing(&format!(r#"events: [(50, "skipped")], {RAMP}"#), "");
    actor.set_phase(0.5);
    assert_near(actor.x(), 20.0);
    actor.set_time_scale(0.5);
    assert_near(actor.step(0.2).x(), 30.0);
    assert!(actor.events().is_empty());

    let mut one_shot = playing(&format!("play: Once, {RAMP}"), "");
    one_shot.set_phase(0.5);
    assert_eq!(one_shot.x(), 0.0);
}

#[test]
fn a_track_plays_the_same_among_many_with_other_key_times() {
    let mut random = fastrand::Rng::with_seed(7);
    for play in ["Loop", "Once", "PingPong"] {
        let mut track = || {
            let mut times: Vec<u32> = (0..random.usize(1..6)).map(|_| random.u32(..=40)).collect();
            times.sort();
            let ease = if random.u8(..5) == 0 { ", InOut" } else { "" };
            let keys = times.iter().map(|at| format!("({}, {}{ease})", at * 25, random.i8(..)));
            keys.collect::<Vec<_>>().join(", ")
        };
        let bones: Vec<String> = (0..23)
            .map(|bone| format!(r#""b{bone}": (x: [{}], rot: [{}])"#, track(), track()))
            .collect();
        let names: Vec<String> = (0..23).map(|bone| format!(r#""b{bone}": ()"#)).collect();
        let actor = |tracks: &str| {
            Actor::new(&format!(
                r#"bones: {{{}}}, layers: {{"l": (states: {{"a": ()}})}},
                clips: {{"a": (length: 1000, play: {play}, bones: {{{tracks}}})}}"#,
                names.join(", ")
            ))
        };
        let mut together = actor(&bones.join(", "));
        let mut alone: Vec<Actor> = bones.iter().map(|tracks| actor(tracks)).collect();
        for _ in 0..180 {
            together.step(0.0125);
            for (index, alone) in alone.iter_mut().enumerate() {
                let bone = alone.rig().bone(&format!("b{index}")).unwrap();
                let (expected, actual) = (alone.step(0.0125).0.bone(bone), together.0.bone(bone));
                assert_near(actual.x, expected.x);
                assert_angle(actual.degrees(), expected.degrees());
            }
        }
    }
}
