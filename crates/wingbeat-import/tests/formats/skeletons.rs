use crate::{noted, open, playing, refused, try_open};
use serde_json::{Value, json};
use wingbeat::source::Value::{Number, Text};

pub fn moth() -> Value {
    let mesh = json!({
        "type": "mesh", "name": "cape", "vertices": [0, 0, 9, 0, 0, 9], "uvs": [0, 0, 1, 0, 0, 1],
        "triangles": [0, 1, 2], "weights": [1, 0, 1, 1, 1, 1, 2, 0, 0.5, 1, 0.5],
        "slotPose": [1, 0, 0, 1, 0, 0], "bonePose": [0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 5, 0],
    });
    let turn = json!([{"duration": 3, "curve": [0.5, 0, 0.5, 1]}, {"duration": 0, "rotate": 90}]);
    json!({"version": "5.5", "name": "moth", "frameRate": 10, "armature": [
        {
            "name": "flame", "bone": [{"name": "base"}], "slot": [{"name": "glow", "parent": "base"}],
            "skin": [{"slot": [{"name": "glow", "display": [{"name": "glow"}]}]}],
            "animation": [{"name": "flicker", "duration": 3, "playTimes": 0, "bone": [{"name": "base", "rotateFrame": turn}]}],
        },
        {
            "name": "moth",
            "bone": [{"name": "root"}, {"name": "wing", "parent": "root", "transform": {"x": 5}}, {"name": "goal"}],
            "ik": [{"name": "aim", "bone": "wing", "target": "goal"}],
            "slot": [{"name": "cape", "parent": "root"}, {"name": "lamp", "parent": "root"}],
            "skin": [{"slot": [
                {"name": "cape", "display": [mesh]},
                {"name": "lamp", "display": [{"type": "armature", "name": "flame"}]},
            ]}],
            "animation": [
                {"name": "sit", "duration": 4, "playTimes": 0},
                {
                    "name": "fly", "duration": 10, "playTimes": 2, "fadeInTime": 0.2,
                    "frame": [{"duration": 2}, {"duration": 3, "sound": "flap"}, {"events": [{"name": "hit", "ints": [3], "floats": [0.5], "strings": ["hard"]}]}],
                    "ffd": [{"name": "cape", "slot": "cape", "frame": [{"duration": 5, "tweenEasing": 0}, {"offset": 2, "vertices": [4]}]}],
                },
            ],
            "defaultActions": [{"gotoAndPlay": "fly"}],
        },
    ]})
}

fn changed(pointer: &str, key: &str, value: Value) -> String {
    let mut skeleton = moth();
    skeleton.pointer_mut(pointer).unwrap()[key] = value;
    skeleton.to_string()
}

#[test]
fn the_character_is_the_armature_that_no_other_contains() {
    let opened = open("moth_ske.json", moth().to_string());
    let bones: Vec<_> = opened.file.rig.bones().map(|bone| bone.name).collect();
    assert_eq!(bones, ["root", "wing", "goal", "lamp/flame", "lamp/flame/base"]);
    let (name, base) = &opened.source.layers[0];
    assert_eq!((&**name, &*base.start, base.transitions[1].blend), ("base", "fly", Some(200)));
    assert_eq!(opened.file.rig.sprites()[0].image.as_deref(), Some("moth_texture/cape.png"));
    noted(&opened, "there is no `moth_tex.json`");
}

#[test]
fn events_and_sounds_come_with_their_values_on_every_pass() {
    let opened = open("moth_ske.json", moth().to_string());
    let animator = playing(&opened, "", 5000);
    let events: Vec<_> = animator.events().filter(|event| !event.name.is_empty()).collect();
    assert_eq!(
        events.iter().map(|event| event.name).collect::<Vec<_>>(),
        ["flap", "hit", "flap", "hit"]
    );
    assert_eq!(events[1].values, [Number(3.0), Number(0.5), Text("hard".into())]);
}

#[test]
fn a_nested_armature_that_is_left_alone_runs_on_through_its_hosts_loops() {
    let opened = open("moth_ske.json", moth().to_string());
    let base = opened.file.rig.bone("lamp/flame/base").unwrap();
    let angle = |ms| playing(&opened, "play_sit", ms).bone(base).degrees().round();
    assert_eq!([150, 450, 750].map(angle), [45.0; 3]);
}

#[test]
fn a_linked_mesh_shares_vertices_and_deformation() {
    let mut skeleton = moth();
    let linked = json!({"type": "mesh", "name": "fur", "share": "cape"});
    let winter = json!({"name": "winter", "slot": [{"name": "cape", "display": [linked]}]});
    skeleton["armature"][1]["skin"].as_array_mut().unwrap().push(winter);
    let opened = open("moth_ske.json", skeleton.to_string());
    let (rig, mut animator) = (&opened.file.rig, playing(&opened, "", 600));
    let shown = |animator: &wingbeat::Animator| {
        let draw = animator.draws().next().unwrap();
        (&*rig.sprites()[draw.sprite].name, animator.vertices(&draw).collect::<Vec<_>>())
    };
    let (_, vertices) = shown(&animator);
    assert_eq!(vertices[1].0.round(), -3.0);
    animator.set_skins(&[rig.skin("winter").unwrap()]);
    assert_eq!(shown(&animator), ("fur", vertices));
}

#[test]
fn whatever_is_dropped_is_noted() {
    let (moth, fly) = ("/armature/1", "/armature/1/animation/1");
    for (text, note) in [
        (changed(moth, "path", json!([{"name": "rail"}])), "path constraints are left out: `rail`"),
        (changed("/armature/1/bone/0", "type", json!("surface")), "surfaces become plain bones"),
        (
            changed("/armature/1/slot/0", "blendMode", json!("multiply")),
            "drawn as normal, in: `cape`",
        ),
        (changed("/armature/1/slot/0", "color", json!({"rO": 40})), "colour offsets"),
        (changed("/armature/1/ik/0", "target", json!("moon")), "IK with an unknown bone"),
        (changed(fly, "bone", json!([{"name": "tail"}])), "which the armature lacks: `tail`"),
        (changed(fly, "timeline", json!([{}])), "of 5.6 are left out of: `fly`"),
        (changed(fly, "frame", json!([{"action": "sit"}])), "start another animation"),
        (changed("/armature/0", "name", json!("ember")), "name another to read it: `ember`"),
        (changed("/armature/0", "name", json!("ember")), "not in the file: `flame`"),
    ] {
        noted(&open("moth_ske.json", text), note);
    }
    let page =
        br#"{"imagePath": "moth.png", "SubTexture": [{"name": "cape", "width": 9, "height": 9}]}"#;
    let opened = try_open(&[
        ("moth_ske.json", self::moth().to_string().as_bytes()),
        ("moth_tex.json", page),
    ]);
    noted(&opened.unwrap(), "not in the atlas, and are left out: `glow`");
}

#[test]
fn damaged_and_endless_skeletons_are_refused_with_their_cause() {
    let (cape, fly) = ("/armature/1/skin/0/slot/0/display/0", "/armature/1/animation/1");
    let flame = json!({"type": "armature", "name": "flame"});
    let mut busy = moth();
    busy["armature"][0]["frameRate"] = 1000.into();
    busy["armature"][0]["animation"][0]["name"] = "sit".into();
    busy["armature"][1]["animation"][0]["duration"] = 5999.into();
    for (text, cause) in [
        (changed("", "version", json!("3.0")), "version `3.0`: export it as 5.5"),
        (changed("", "isGlobal", json!(1)), "`isGlobal`"),
        (changed("", "frameRate", json!(-5)), "the frame rate is -5"),
        (changed("", "armature", json!([])), "no armature"),
        (changed("/armature/1/bone/0", "parent", json!("wing")), "go round in a circle"),
        (
            changed("/armature/1/bone/0", "length", json!("long")),
            "expected a number, and found \"long\"",
        ),
        (
            changed("/armature/1/slot/0", "parent", json!("tail")),
            "slot `cape` is on the bone `tail`",
        ),
        (
            changed("/armature/0/skin/0/slot/0", "display", json!([flame])),
            "`flame` contains itself",
        ),
        (
            changed("/armature/0/skin/0/slot/0", "display", vec![flame; 9].into()),
            "more than 1024 bones",
        ),
        (changed(cape, "uvs", json!([0, 0])), "the mesh `cape` has 3 vertices but 1 uvs"),
        (changed(cape, "weights", json!([1, 7, 1])), "has damaged weights"),
        (
            changed(fly, "duration", json!(1e12)),
            "in the animation `fly`, it lasts longer than 600 seconds",
        ),
        (
            changed(fly, "zOrder", json!({"frame": [{"zOrder": [0, 5]}]})),
            "moves a slot out of the list",
        ),
        (
            changed("/armature/0/animation/0/bone/0/rotateFrame/0", "duration", json!(1e15)),
            "more than 4000000 numbers",
        ),
        (busy.to_string(), "more than 4000000 numbers"),
    ] {
        refused(&[("moth_ske.json", text.as_bytes())], cause);
    }
    refused(
        &[("m_ske.json", moth().to_string().as_bytes()), ("m_tex.json", b"{\"SubTexture\": [")],
        "in `m_tex.json`, line 1",
    );
}
