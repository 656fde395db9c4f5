//! Recorded commands must give the same end, natively and in wasm. After a deliberate change to
//! the rules, `cargo run -p bots --example record` records them afresh.

use bots::recording::{hard, one_thumb, replay, summary, whole};
use rules::ascent::{Outcome, Setup};
use wasm_bindgen_test::wasm_bindgen_test;

fn check(setup: Setup, text: &str, won: bool) {
    let world = replay(setup, text);
    assert_eq!(Some(summary(&world).as_str()), text.lines().last());
    assert_eq!(world.outcome.map(|outcome| outcome == Outcome::Won), Some(won));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_whole_run_from_the_lesson_to_the_ending() {
    check(whole(), include_str!("runs/whole.txt"), true);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_lost_run_from_the_first_boss_on_hard() {
    check(hard(), include_str!("runs/hard.txt"), false);
}

#[wasm_bindgen_test(unsupported = test)]
fn orbit_with_one_thumb_on_easy() {
    check(one_thumb(), include_str!("runs/one-thumb.txt"), true);
}
