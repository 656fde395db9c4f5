//! Hit boxes and attachment points.

use crate::support::*;
use crate::{assert_at, playing};

#[test]
fn points_are_tested_against_each_shape_on_its_bone() {
    let actor = Actor::new(
        r#"bones: {"b": (pos: (100, 0), rot: 90, scale: (2, -2))}, boxes: {
            "rect": (shape: Rect(0, 0, 10, 4)),
            "oval": (shape: Ellipse(5, 0, 5, 2)),
            "hook": (shape: Polygon([(0, 0), (10, 0), (10, 10), (8, 10), (8, 2), (0, 2)])),
        }"#,
    );
    let hit = |x: f32, y: f32| {
        let boxes = actor.boxes().filter(|placed| placed.contains(actor.bone("b").apply((x, y))));
        boxes.map(|placed| placed.name).collect::<Vec<_>>()
    };
    assert_eq!(hit(5.0, 1.0), ["rect", "oval", "hook"]);
    assert_eq!(hit(0.5, 1.9), ["rect", "hook"]);
    assert_eq!(hit(5.0, -1.0), ["oval"]);
    assert_eq!(hit(9.0, 9.0), ["hook"]);
    assert!(hit(5.0, 5.0).is_empty() && hit(f32::NAN, 1.0).is_empty());
}

#[test]
fn clips_key_boxes_and_points_on_and_off() {
    let mut actor = playing(
        r#"bones: {"arm": (pos: (10, 0))}, boxes: {"blade": (shape: Rect(0, 0, 5, 5), on: false)},
        points: {"grip": (pos: (3, 0), rot: 90)}"#,
        r#"length: 400, boxes: {"blade": [(200, true), (300, false)]}, points: {"grip": [(300, false)]}"#,
    );
    let (blade, grip) = (actor.rig().hit_box("blade").unwrap(), actor.rig().point("grip").unwrap());
    assert_at(actor.point(grip).unwrap().apply((1.0, 0.0)), (13.0, 1.0));
    let mut look = |_| (actor.step(0.1).hits(blade, (12.0, 2.0)), actor.point(grip).is_some());
    let seen: Vec<_> = (0..4).map(&mut look).collect();
    assert_eq!(seen, [(false, true), (true, true), (false, false), (false, true)]);
}

#[test]
fn a_box_on_a_flat_bone_is_never_hit() {
    let actor =
        Actor::new(r#"bones: {"b": (scale: (0, 1))}, boxes: {"b": (shape: Rect(-1, -1, 2, 2))}"#);
    assert!(!actor.hits(actor.rig().hit_box("b").unwrap(), (0.0, 0.0)));
}
