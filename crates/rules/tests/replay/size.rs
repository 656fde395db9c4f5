//! How long a minute's code is. Run with `--nocapture` to see the lengths.

use crate::hands::{self, EVENTS, PATHS};
use rules::Field;
use rules::classic::{Command, World};
use rules::replay::{Header, Recorder};
use wasm_bindgen_test::wasm_bindgen_test;

/// Room for the page's address, so that the limits hold for whole links.
const ADDRESS: usize = 100;

/// Pigs are taken away so that blind input lasts the minute. They do not affect the length.
fn assert_fits(name: &str, commands: &[Command], limit: usize) {
    let header =
        Header { seed: 1, field: Field::Tall, speed_percent: 100, auto_fire: false, day: None };
    let (mut world, mut recorder) = (World::new(1, Field::Tall), Recorder::new(header));
    for &command in commands {
        world.pigs.clear();
        world.tick(command);
        recorder.record(command, &world);
    }
    assert_eq!(world.seconds(), 60);
    let length = recorder.finish(&world).unwrap().len();
    println!("{length:5} {name}");
    assert!(ADDRESS + length <= limit, "{name} takes {length} characters");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_minute_of_keys_fits_in_800_characters() {
    assert_fits("four key changes a second", &hands::keys(4, 5), 800);
    assert_fits("the same with fire taps on top", &hands::with_fire_taps(hands::keys(4, 4)), 800);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_minute_of_dragging_fits_in_4000_characters() {
    for (name, path) in PATHS {
        for events in EVENTS {
            for tremor in [0.0, 1.0, 2.0] {
                let name = format!("{name}, {events:?}, tremor {tremor}");
                assert_fits(&name, &hands::drag(path, events, tremor), 4000);
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_minute_on_a_stick_fits_in_4000_characters() {
    assert_fits("a restless stick with fire taps", &hands::with_fire_taps(hands::stick()), 4000);
}
