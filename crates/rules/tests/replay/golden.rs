//! Old links play for ever. The codes in `tests/replays` are never regenerated: if a test here
//! fails, mend the rules or the format.

use rules::Field;
use rules::classic::World;
use rules::replay::{Recorder, Replay};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Built in, since a browser has no files to read.
macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../../tests/replays/", $name)))),*]
    };
}

const INDEX: &str = include_str!("../../../../tests/replays/index.json");
const CODES: &[(&str, &str)] = &files![
    "keyboard-wide.txt",
    "keyboard-tall.txt",
    "mouse-wide.txt",
    "mouse-tall.txt",
    "touch-wide.txt",
    "touch-tall.txt",
    "pad-wide.txt",
    "pad-tall.txt",
    "daily.txt",
    "assisted.txt",
    "empty.txt",
    "pointer-outside.txt",
    "ten-minutes.txt",
];

#[wasm_bindgen_test(unsupported = test)]
fn each_plays_to_its_entry_in_the_index() {
    let index: Vec<Value> = serde_json::from_str(INDEX).unwrap();
    assert_eq!(index.len(), CODES.len());
    for (entry, (file, code)) in index.into_iter().zip(CODES) {
        let replay = Replay::parse(code).expect(file);
        let (header, outcome) = (replay.header, replay.outcome());
        let played = json!({
            "file": file,
            "field": if header.field == Field::Wide { "wide" } else { "tall" },
            "seed": header.seed,
            "speedPercent": header.speed_percent,
            "autoFire": header.auto_fire,
            "day": header.day,
            "caught": outcome.caught,
            "score": outcome.score,
            "ticks": outcome.ticks,
            "kills": outcome.kills,
            "hash": format!("{:016x}", outcome.hash),
        });
        assert_eq!(played, entry);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn recording_the_same_run_gives_the_same_code() {
    for (file, code) in CODES {
        let replay = Replay::parse(code).expect(file);
        let mut world = World::new(replay.header.seed, replay.header.field);
        let mut recorder = Recorder::new(replay.header);
        for &command in replay.commands() {
            world.tick(command);
            recorder.record(command, &world);
        }
        assert_eq!(recorder.finish(&world).unwrap(), code.trim_end(), "{file}");
    }
}
