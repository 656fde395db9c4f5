//! Mistakes in a character are refused with their place and their cause.

use wingbeat::Rig;

const BONES: &str = r#"bones: {"a": (), "b": (parent: "a", pos: (9, 0)), "t": (scale: (0, 1))}"#;
const TRIANGLE: &str = "vertices: [(0, 0), (1, 0), (0, 1)], uvs: [(0, 0), (1, 0), (0, 1)]";

/// The fields go on the second line, and the error must point at `at` in them.
#[track_caller]
fn refused(fields: &str, at: &str, message: &str) {
    let error = Rig::from_ron(&format!("(version: 1, {BONES},\n{fields})")).unwrap_err();
    assert_eq!(error.message(), message);
    let position = error.position().unwrap();
    assert_eq!(position.line, 2, "{error}");
    assert!(
        fields[position.column - 1..].starts_with(at),
        "{error}: {}",
        &fields[position.column - 1..]
    );
}

#[test]
fn in_ik() {
    let ik = |fields: &str| format!(r#"ik: {{"i": ({fields})}}"#);
    refused(
        &ik(r#"bones: ["b", "a"], target: "t""#),
        "[",
        "IK `i`: its `bones` must be one bone, or a bone and its child",
    );
    refused(
        &ik(r#"bones: "a", target: "b""#),
        "\"b",
        "IK `i`: its target `b` moves when its bones turn",
    );
    refused(&ik(r#"bones: "a""#), "", "IK `i`: it needs `target`, the bone that it reaches for");
    refused(
        &ik(r#"bones: "a", target: "t", weight: 2"#),
        "2",
        "IK `i`: its `weight` must be from 0 to 1",
    );
    refused(
        &ik(r#"bones: ["a", "b"], target: "t""#),
        "[",
        "IK `i`: `b` has no child to end at; give it a `tip: (x, y)`",
    );
    refused(
        r#"ik: {"i": (bones: "a", target: "t"), "j": (bones: "t", target: "b")}"#,
        "\"b",
        "IK `j`: its target `b` moves when its bones turn",
    );
    refused(r#"clips: {"c": (ik: {"leg": ()})}"#, "", "clip `c`: there is no IK `leg`");
}

#[test]
fn in_springs_boxes_and_skins() {
    refused(
        r#"springs: {"s": (bones: ["a", "a"])}"#,
        "\"a\"]",
        "spring `s`: `a` is on a spring already",
    );
    refused(
        r#"springs: {"s": (bones: "a", damping: -1)}"#,
        "-1",
        "spring `s`: its `damping` must be from 0 to 1000000",
    );
    refused(r#"boxes: {"x": ()}"#, "", "box `x`: it needs a `shape`");
    refused(
        r#"boxes: {"x": (shape: Polygon([(0, 0)]))}"#,
        "Polygon",
        "box `x`: a polygon needs at least three corners",
    );
    refused(
        r#"parts: {"p": (sprite: "head")}, skins: {"k": {"haed": "x"}}"#,
        "",
        "skin `k`: there is no sprite `haed`; did you mean `head`?",
    );
}

#[test]
fn in_meshes() {
    let mesh = |fields: &str| format!(r#"sprites: {{"m": (mesh: ({TRIANGLE}, {fields}))}}"#);
    let weighed = |last: &str| {
        mesh(&format!(r#"triangles: [(0, 1, 2)], weights: [[("a", 1)], [("a", 1)], {last}]"#))
    };
    refused(
        &mesh("triangles: [(0, 1, 3)]"),
        "(0, 1, 3)",
        "sprite `m`: there is no vertex 3; the mesh has 3, counted from 0",
    );
    refused(&weighed(""), "[[", "sprite `m`: its mesh has 3 vertices, but 2 weights");
    refused(
        &weighed(r#"[("b", 2)]"#),
        "[(\"b",
        "sprite `m`: the weights of vertex 2 must be 0 or more, and sum to 1",
    );
    refused(
        &weighed(r#"[("t", 1)]"#),
        "[(\"t",
        "sprite `m`: `t` has no size in the pose that binds the mesh",
    );
    refused(
        r#"sprites: {"m": ()}, clips: {"c": (deform: {"m": [(0, [])]})}"#,
        "",
        "clip `c`, mesh `m`: this sprite has no `mesh` to deform",
    );
}

#[test]
fn a_small_file_cannot_unfold_into_endless_deform_keys() {
    let (points, keys) = ("(0, 0),".repeat(5000), "(0, []),".repeat(5000));
    refused(
        &format!(
            r#"sprites: {{"m": (mesh: (vertices: [{points}], uvs: [{points}], triangles: [(0, 1, 2)]))}}, clips: {{"c": (deform: {{"m": [{keys}]}})}}"#
        ),
        "",
        "clip `c`, mesh `m`: there are 25000000 vertices in all deform keys; the limit is 4194304",
    );
}

#[test]
fn in_clips_and_states() {
    let clip = |fields: &str| format!(r#"clips: {{"c": ({fields})}}"#);
    refused(&clip("rate: 0"), "0", "clip `c`: its rate must be from 1 to 1000000 ticks a second");
    refused(
        &clip("rate: 1, length: 601"),
        "601",
        "clip `c`: 601000 ms is too long; the limit is 600000 ms",
    );
    refused(
        &clip(r#"rate: 24, length: 5, events: [(6, "e")]"#),
        "(6",
        "clip `c`: 6 ticks is after the clip's end at 5 ticks",
    );
    refused(
        &clip("ease: Bezier(2, 0, 1, 1)"),
        "Bezier",
        "clip `c`: the first and third numbers of a Bezier ease must be from 0 to 1",
    );
    refused(
        &clip(r#"root_motion: "a""#),
        "\"a",
        "clip `c`: it has no `pos`, `x` or `y` keys for `a`",
    );
    refused(
        r#"params: {"x": Number(0)}, layers: {"l": (states: {"s": (motion: Directions("x", "x", ["c"]))})}"#,
        "[",
        "layer `l`, state `s`: give 4 or 8 clips, clockwise from the one that faces right",
    );
}
