//! Bases that the caller supplies, and clips that extend a base's.

use wingbeat::source::RigSource;
use wingbeat::{Error, Rig};

use crate::support::*;

const EXPORTED: &str = r#"(version: 1,
    parts: {"body": ()},
    clips: {"walk": (play: Once, events: [(100, "dust")],
        bones: {"root": (pos: [(0, 0, 0), (1000, 10, 20)])},
        parts: {"body": (frames: [("a", 500), ("b", 500)])})},
    layers: {"legs": (states: {"walk": ()})},
)"#;

fn child(clips: &str) -> Result<Rig, Error> {
    let text = format!("(version: 1, base: \"art\",\nclips: {{{clips}}})");
    let source = RigSource::from_text(&text)?.with_bases(|_| RigSource::from_text(EXPORTED));
    source.and_then(|source| source.compile()).map_err(|error| error.located(&text))
}

fn halfway(clips: &str) -> Actor {
    Actor::of(&child(clips).unwrap()).step(0.5).clone()
}

#[test]
fn an_extending_clip_adds_events_and_tracks_and_keeps_the_rest() {
    let mut actor = halfway(
        r#""walk": (extend: true, events: [(300, "step")], bones: {"root": (rot: [(0, 30)])})"#,
    );
    assert_eq!(
        (actor.events(), actor.shown()),
        (vec!["dust".into(), "step".into()], vec!["b".into()])
    );
    assert_near(actor.x(), 5.0);
    assert_angle(actor.angle(), 30.0);
    assert_eq!(actor.step(0.5).events(), ["finished"]);
}

#[test]
fn its_track_takes_the_place_of_the_one_that_says_the_same() {
    let actor = halfway(
        r#""walk": (extend: true, length: 1000, bones: {"root": (y: [(0, -3)])}, parts: {"body": (sprite: [(0, "c")])})"#,
    );
    assert_eq!((actor.x(), actor.pose()[0].y, actor.shown()), (5.0, -3.0, vec!["c".into()]));
}

#[test]
fn any_other_clip_replaces_the_bases() {
    let actor = halfway(r#""walk": (length: 1000, events: [(300, "step")])"#);
    assert_eq!((actor.events(), actor.x()), (vec!["step".into()], 0.0));
}

#[test]
fn a_clip_that_the_artist_renamed_is_reported() {
    assert_eq!(
        child(r#""wlak": (extend: true)"#).unwrap_err().to_string(),
        "line 2, column 17: clip `wlak`: the base has no such clip to extend; did you mean `walk`?"
    );
    let alone = Rig::from_ron(r#"(version: 1, clips: {"walk": (extend: true)})"#);
    assert!(alone.unwrap_err().message().contains("no base with a clip to extend"));
}

#[test]
fn bases_of_any_form_chain_and_a_failure_names_its_file() {
    let read = |name: &str| match name {
        "middle" => Ok(RigSource::from_text(
            r#"{"base": "art", "clips": {"walk": {"extend": true, "events": [[200, "step"]]}}}"#,
        )
        .unwrap()),
        "art" => Ok(RigSource::from_text(EXPORTED).unwrap()),
        _ => Err("it is not there"),
    };
    let on = |base: &str| {
        let text = format!(
            r#"{{"base": "{base}", "clips": {{"walk": {{"extend": true, "events": [[300, "puff"]]}}}}}}"#
        );
        RigSource::from_text(&text).unwrap().with_bases(read)
    };
    let rig = on("middle").unwrap().compile().unwrap();
    assert_eq!(Actor::of(&rig).step(0.5).events(), ["dust", "step", "puff"]);
    assert_eq!(
        on("lost").unwrap_err().message(),
        "the base `lost` could not be read: it is not there"
    );
}
