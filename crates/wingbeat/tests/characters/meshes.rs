//! Textured triangles, their weights and their deformation.

use crate::support::*;
use crate::{assert_at, playing};

fn caped(mesh: &str) -> String {
    format!(
        r#"bones: {{"neck": (pos: (0, 10)), "hem": (parent: "neck", pos: (20, 0)), "other": ()}},
        parts: {{"behind": (sprite: "a"), "cape": (bone: "neck", sprite: "cape"), "front": (sprite: "b")}},
        sprites: {{"cape": (region: (10, 0, 20, 50), mesh: (
            vertices: [(0, 10), (20, 10), (30, 10)], uvs: [(0, 0), (1, 0), (1, 1)], triangles: [(0, 1, 2)], {mesh}
        ))}}"#
    )
}

const WEIGHTS: &str = r#"weights: [[("neck", 1)], [("neck", 0.5), ("hem", 0.5)], [("hem", 1)]]"#;

#[track_caller]
fn assert_vertices(actor: &Actor, expected: [(f32, f32); 3]) {
    let vertices: Vec<_> = actor.vertices(&actor.draws().nth(1).unwrap()).collect();
    assert_eq!(vertices.len(), 3);
    vertices.into_iter().zip(expected).for_each(|(vertex, expected)| assert_at(vertex, expected));
}

#[test]
fn a_mesh_is_drawn_in_order_with_the_sprites_and_moves_with_its_part() {
    let actor = Actor::new(&caped(""));
    assert_eq!(actor.shown(), ["a", "cape", "b"]);
    assert_vertices(&actor, [(0.0, 20.0), (20.0, 20.0), (30.0, 20.0)]);
    assert_eq!(actor.vertices(&actor.draws().next().unwrap()).len(), 0);
    let sprite = &actor.rig().sprites()[actor.rig().sprite("cape").unwrap()];
    assert_eq!(sprite.mesh.as_ref().unwrap().triangles, [[0, 1, 2]]);
    assert_eq!(Vec::from_iter(sprite.mesh_uvs(100.0, 100.0)), [(0.1, 0.0), (0.3, 0.0), (0.3, 0.5)]);
}

#[test]
fn weights_share_a_vertex_between_bones() {
    let mut actor = playing(
        &caped(WEIGHTS),
        r#"play: Once, bones: {"hem": (rot: [(0, 0), (1000, 90)], y: [(0, 0), (1000, 8)])}"#,
    );
    assert_vertices(&actor, [(0.0, 10.0), (20.0, 10.0), (30.0, 10.0)]);
    assert_vertices(actor.step(1.0), [(0.0, 10.0), (20.0, 14.0), (20.0, 28.0)]);
}

#[test]
fn a_bind_pose_may_differ_from_the_rest_pose() {
    let actor = Actor::new(&caped(&format!(r#"{WEIGHTS}, bind: {{"hem": (2, 0, 0, 2, 20, 0)}}"#)));
    assert_vertices(&actor, [(0.0, 10.0), (20.0, 12.5), (25.0, 15.0)]);
}

#[test]
fn deformation_is_eased_and_comes_before_the_bones() {
    let mut actor = playing(
        &caped(WEIGHTS),
        r#"length: 2000, bones: {"hem": (rot: [(0, 90)])}, deform: {"cape": [(0, [], In), (1000, [(2, 8, 0)])]}"#,
    );
    assert_vertices(actor.step(0.5), [(0.0, 10.0), (20.0, 10.0), (20.0, 22.0)]);
    assert_vertices(actor.step(1.0), [(0.0, 10.0), (20.0, 10.0), (20.0, 24.0)]);
}

#[test]
fn deformation_blends_and_obeys_masks() {
    for (mask, x) in [("neck", 34.0), ("other", 30.0)] {
        let actor = Actor::new(&format!(
            r#"{}, clips: {{"c": (deform: {{"cape": [(0, [(2, 8, 0)])]}})}},
            layers: {{"l": (weight: 0.5, mask: "{mask}", states: {{"c": ()}})}}"#,
            // The part shows the mesh only through a skin.
            caped(WEIGHTS).replace(r#"sprite: "cape""#, r#"sprite: "back""#)
                + r#", skins: {"default": {"back": "cape"}}"#
        ));
        assert_vertices(&actor, [(0.0, 10.0), (20.0, 10.0), (x, 10.0)]);
    }
}
