//! What is drawn: parts' names, blend modes, draw order, skins and the host's replacements.

use wingbeat::BlendMode;

use crate::support::*;
use crate::{assert_at, playing};

const KNIGHT: &str = r#"
    parts: {"body": (sprite: "body"), "head": (sprite: "head", tint: (1, 0.5, 1)), "hair": (sprite: "hair"), "weapon": ()},
    sprites: {"axe": ()},
    skins: {
        "default": {"body": "shirt"},
        "armour": {"body": "plate", "head": "helmet", "wink": "visor", "hair": ""},
        "crowned": {"head": "crown"},
    }"#;

fn knight() -> Actor {
    playing(KNIGHT, r#"length: 1000, parts: {"head": (sprite: [(500, "wink")])}"#)
}

fn wear(actor: &mut Actor, names: &[&str]) -> Vec<String> {
    let skins: Vec<_> = names.iter().map(|name| actor.rig().skin(name).unwrap()).collect();
    actor.set_skins(&skins);
    actor.shown()
}

#[test]
fn each_draw_names_its_part_and_its_blend_mode() {
    let actor = Actor::new(
        r#"parts: {"glow": (sprite: "g", z: 1, blend: Additive), "body": (sprite: "b")}"#,
    );
    let draws = actor.draws().map(|draw| (actor.rig().part_name(draw.part), draw.blend));
    assert_eq!(Vec::from_iter(draws), [("body", BlendMode::Normal), ("glow", BlendMode::Additive)]);
}

#[test]
fn a_sprite_has_a_placement_of_its_own_on_the_part() {
    let actor = Actor::new(
        r#"parts: {"p": (sprite: "s", pos: (100, 0))}, sprites: {"s": (pos: (0, 5), rot: -90, scale: (2, 1))}"#,
    );
    assert_at(actor.draws().next().unwrap().transform.apply((1.0, 0.0)), (100.0, 3.0));
}

#[test]
fn clips_key_the_draw_order_and_ties_go_by_written_order() {
    let mut actor = playing(
        r#"parts: {"a": (sprite: "a", z: 2), "b": (sprite: "b"), "c": (sprite: "c", z: 1)}"#,
        r#"length: 400, parts: {"a": (z: [(100, 0), (200, 1)]), "b": (z: [(300, 9)])}"#,
    );
    let orders: Vec<_> = (0..4).map(|_| actor.step(0.1).shown().concat()).collect();
    assert_eq!(orders, ["abc", "bac", "acb", "bca"]);
}

#[test]
fn skins_combine_over_the_default_and_change_while_playing() {
    let mut actor = knight();
    assert_eq!(actor.shown(), ["shirt", "head", "hair"]);
    assert_eq!(wear(&mut actor, &["armour", "crowned"]), ["plate", "crown"]);
    assert_eq!(
        wear(&mut actor, &["armour", "crowned", "armour", "crowned", "armour"]),
        ["plate", "helmet"]
    );
    assert_eq!(actor.skins().len(), 2);
    assert_eq!(actor.step(0.6).shown(), ["plate", "visor"]);
    assert_eq!(wear(&mut actor, &[]), ["shirt", "wink", "hair"]);
}

#[test]
fn the_host_replaces_a_parts_sprite_tint_and_opacity_until_it_gives_them_back() {
    let mut actor = knight();
    let rig = actor.rig().clone();
    let [head, hair, weapon] = ["head", "hair", "weapon"].map(|name| rig.part(name).unwrap());
    actor.set_sprite(weapon, rig.sprite("axe"));
    actor.set_sprite(weapon, Some(9999));
    actor.set_sprite(head, rig.sprite("crown"));
    actor.set_tint(head, Some([2.0, 0.0, 0.0]));
    actor.set_opacity(hair, Some(0.0));
    assert_eq!(actor.step(0.6).shown(), ["shirt", "crown", "axe"]);
    assert_eq!(actor.draws().nth(1).unwrap().tint, [2.0, 0.0, 0.0]);
    actor.set_sprite(head, None);
    actor.set_tint(head, None);
    actor.set_opacity(hair, None);
    assert_eq!(actor.shown(), ["shirt", "wink", "hair", "axe"]);
    assert_eq!(actor.draws().nth(1).unwrap().tint, [1.0, 0.5, 1.0]);
}

#[test]
fn reloading_keeps_what_the_host_chose_by_name_and_resetting_forgets_it() {
    let mut actor = knight();
    let old = actor.rig().clone();
    wear(&mut actor, &["crowned"]);
    actor.set_sprite(old.part("weapon").unwrap(), old.sprite("axe"));
    actor.turn_bone(old.bone("root").unwrap(), 30.0);
    actor.reload(&rig(r#"bones: {"new": (), "root": ()}, sprites: {"club": (), "axe": ()},
        parts: {"weapon": (), "head": (sprite: "head")}, skins: {"new": {}, "crowned": {"head": "tiara"}}"#));
    assert_eq!(actor.shown(), ["axe", "tiara"]);
    assert_angle(actor.bone("root").degrees(), 30.0);
    actor.reset();
    assert_eq!(actor.shown(), ["head"]);
    assert_angle(actor.bone("root").degrees(), 0.0);
}
