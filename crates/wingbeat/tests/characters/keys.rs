//! Bézier eases, a clip's own ticks, and events with values.

use wingbeat::Rig;
use wingbeat::source::Value;

use crate::playing;
use crate::support::*;

const BONE: &str = r#"bones: {"root": ()}, parts: {"p": ()}"#;

#[test]
fn a_bezier_ease_follows_its_curve() {
    for [x1, y1, x2, y2] in
        [[0.25, 0.1, 0.25, 1.0], [0.0, 0.0, 1.0, 1.0], [0.7, -0.6, 0.3, 1.6], [0.0, 0.3, 0.9, 0.2]]
    {
        let keys = format!("(0, 0, Bezier({x1}, {y1}, {x2}, {y2})), (100000, 100)");
        let start = playing(BONE, &format!(r#"play: Once, bones: {{"root": (x: [{keys}])}}"#));
        for step in 0..=20 {
            let s = step as f32 / 20.0;
            let along = |a: f32, b: f32| 3.0 * s * (1.0 - s) * ((1.0 - s) * a + s * b) + s * s * s;
            assert_near(start.clone().step(100.0 * along(x1, x2)).x(), 100.0 * along(y1, y2));
        }
    }
}

#[test]
fn keys_frames_and_events_fall_on_exact_frames_at_any_rate() {
    for rate in [7, 24, 30, 60] {
        let start = playing(
            BONE,
            &format!(
                r#"rate: {rate}, length: 5, events: [(1, "1"), (2, "2"), (3, "3"), (4, "4")],
                bones: {{"root": (x: [(0, 0), (5, 50)])}},
                parts: {{"p": (frames: [("0", 1), ("1", 1), ("2", 1), ("3", 1), ("4", 1)])}}"#
            ),
        );
        for frame in 1..5 {
            let mut actor = start.clone();
            assert_eq!(actor.step(frame as f32 / rate as f32).shown(), [frame.to_string()]);
            assert_eq!(actor.events().last(), Some(&frame.to_string()), "at {rate}");
            assert_near(actor.x(), 10.0 * frame as f32);
        }
        // A cycle rounded to a millisecond would have drifted by whole frames.
        let mut actor = start.clone();
        let loops = actor.step(1000.0).events().iter().filter(|name| *name == "looped").count();
        assert_eq!(loops, 200 * rate);
        assert_near(actor.step(0.5 / rate as f32).x(), 5.0);
        let duration = actor.rig().clips().next().unwrap().duration_ms;
        assert_eq!(duration, (5000.0 / rate as f32).round() as u32);
    }
}

#[test]
fn clips_of_different_rates_blend_in_phase() {
    let mut actor = Actor::new(
        r#"params: {"mix": Number(0.5)},
        clips: {"a": (rate: 24, bones: {"root": (x: [(0, 0), (12, 10)])}), "b": (bones: {"root": (x: [(0, 0), (1500, 30)])})},
        layers: {"l": (states: {"s": (motion: Blend1d("mix", [(0, "a"), (1, "b")]))})}"#,
    );
    assert_near(actor.step(0.5).x(), 10.0);
}

#[test]
fn an_event_carries_numbers_and_texts() {
    let mut actor = playing(
        BONE,
        r#"events: [(200, "step")], value_events: [(100, "hit", "heavy", 12, 0.5), (300, "step", 2)]"#,
    );
    let events: Vec<_> = actor.step(0.25).0.events().collect();
    assert_eq!(events[0].values, [Value::from("heavy"), 12.0.into(), 0.5.into()]);
    assert_eq!((events[0].number(), events[0].text()), (Some(12.0), Some("heavy")));
    assert_eq!((events[1].name, events[1].number(), events.len()), ("step", None, 2));
}

#[test]
fn a_child_extends_a_clip_in_its_own_ticks() {
    let base = r#"(version: 1, boxes: {"b": (shape: Rect(0, 0, 1, 1))}, layers: {"l": (states: {"c": ()})},
        clips: {"c": (rate: 24, value_events: [(6, "old", 1)], bones: {"root": (x: [(0, 0), (24, 10)])})})"#;
    let child = r#"(version: 1, base: "b",
        clips: {"c": (extend: true, value_events: [(300, "new", 2)], boxes: {"b": [(400, false)]})})"#;
    let mut actor =
        Actor::of(&Rig::from_ron_with(child, |_| Ok::<_, String>(base.into())).unwrap());
    assert_eq!(actor.step(0.299).events(), ["old"]);
    assert_eq!((actor.step(0.001).events(), actor.boxes().count()), (vec!["new".into()], 1));
    assert_near(actor.step(0.2).x(), 5.0);
    assert_eq!(actor.boxes().count(), 0);
}
