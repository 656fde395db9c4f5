//! Layers over one another: modes, weights and masks.

use crate::support::*;

/// A base layer that moves every bone, under a layer with these fields.
fn layered(fields: &str) -> Actor {
    Actor::new(&format!(
        r#"bones: {{"hip": (), "chest": (parent: "hip"), "head": (parent: "chest"), "leg": (parent: "hip")}},
        parts: {{"head": (sprite: "calm"), "leg": (sprite: "shoe")}},
        params: {{"w": Number(1), "stop": Trigger}},
        clips: {{
            "base": (bones: {{"head": (x: [(0, 10)], y: [(0, 3)], scale: [(0, 2, 1)]), "leg": (x: [(0, 10)])}},
                parts: {{"leg": (frames: [("left", 100), ("right", 100)])}}),
            "top": (bones: {{"head": (x: [(0, 50)], scale: [(0, 1.5, 1)]), "leg": (x: [(0, 50)])}},
                parts: {{"head": (sprite: [(0, "angry")])}}),
        }},
        layers: {{
            "base": (states: {{"base": ()}}),
            "top": ({fields} states: {{"top": (), "off": (motion: Nothing)}},
                transitions: [(to: "off", when: "stop", blend: 1000)]),
        }}"#
    ))
}

fn head_and_leg(actor: &Actor) -> (f32, f32) {
    (actor.bone("head").x, actor.bone("leg").x)
}

#[test]
fn an_override_layer_replaces_only_what_it_keys() {
    let actor = layered("");
    assert_eq!(head_and_leg(&actor), (50.0, 50.0));
    assert_eq!(actor.bone("head").y, 3.0);
}

#[test]
fn an_additive_layer_adds_its_departure_from_rest() {
    let mut actor = layered(r#"mode: Additive, weight: "w","#);
    assert_eq!((head_and_leg(&actor), actor.bone("head").a), ((60.0, 60.0), 2.5));
    assert_eq!(head_and_leg(actor.set("w", 0.5).step(0.0)), (35.0, 35.0));
}

#[test]
fn a_weight_is_a_constant_or_a_parameter_from_0_to_1() {
    assert_eq!(head_and_leg(&layered("weight: 0.25,")), (20.0, 20.0));
    let mut actor = layered(r#"weight: "w","#);
    assert_eq!(head_and_leg(actor.set("w", -1.0).step(0.0)), (10.0, 10.0));
    assert_eq!(head_and_leg(actor.set("w", 7.0).step(0.0)), (50.0, 50.0));
}

#[test]
fn a_mask_covers_a_bone_its_descendants_and_their_parts() {
    let (upper, lower) = (layered(r#"mask: "chest","#), layered(r#"mask: ["leg"],"#));
    assert_eq!((head_and_leg(&upper), upper.shown()[0].as_str()), ((50.0, 10.0), "angry"));
    assert_eq!((head_and_leg(&lower), lower.shown()[0].as_str()), ((10.0, 50.0), "calm"));
    assert_eq!(upper.rig().clips().len(), 2);
}

#[test]
fn a_layer_swaps_one_sprite_while_the_others_go_on() {
    for mode in ["", "mode: Additive,"] {
        let mut actor = layered(mode);
        assert_eq!(actor.shown(), ["angry", "left"]);
        assert_eq!(actor.step(0.1).shown(), ["angry", "right"]);
    }
}

#[test]
fn fading_to_nothing_lets_the_layer_below_show() {
    let mut actor = layered("");
    assert_eq!(head_and_leg(actor.fire("stop").step(0.5)), (30.0, 30.0));
    assert_eq!(head_and_leg(actor.step(0.5)), (10.0, 10.0));
}

#[test]
fn blends_in_a_layer_never_disturb_what_it_does_not_key() {
    let below = r#""below": (states: {"sway": ()}),"#;
    let mut busy = three_states(
        holding("x", [0, 50, 9]),
        ["blend: 900", "blend: 900", "blend: 900, kind: Inertial"],
        below,
    );
    let mut calm = busy.clone();
    for target in ["b", "a", "b", "a", "b", "c"].repeat(3) {
        assert_angle(busy.fire(target).step(0.07).angle(), calm.step(0.07).angle());
    }
}
