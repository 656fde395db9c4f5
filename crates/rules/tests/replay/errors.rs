//! Each way that a code can be wrong gets its own error, wherever the fault lies.

use crate::forge::{self, ALPHABET, DAY, FLAGS, FORMAT, RULES, SEED, SPEED, TICKS};
use crate::pilot::{Device, fly, header, sample_code};
use rules::classic::{Command, World};
use rules::replay::ReplayError::{self, Altered, CutOff, Newer, NotACode, TooLong};
use rules::replay::{Header, MAX_INPUT_BYTES, Recorder, Replay, daily_seed};
use rules::{Dice, Field};
use wasm_bindgen_test::wasm_bindgen_test;

#[track_caller]
fn assert_refused(text: &str, error: ReplayError) {
    assert_eq!(Replay::parse(text).err(), Some(error), "{text:.400}");
}

#[wasm_bindgen_test(unsupported = test)]
fn ordinary_text_is_not_a_code() {
    let link = "https://example.com/?seed=5#replay=";
    for text in ["", " \n", "Zoe's lazy pig zooms", link, "#replay=hello", "🐷%%&;<>=\\u", "\0"] {
        assert_refused(text, NotACode);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_code_that_ends_early_is_cut_off_whatever_follows_it() {
    let code = sample_code();
    for length in 2..code.len() {
        assert_refused(&format!("https://example.com/#replay={}", &code[..length]), CutOff);
    }
    let chatter = " and that was my best run so far, have a go.".repeat(20);
    for length in 5..code.len() {
        for after in ["…", "... Read more", "\n\nSent from my phone", &chatter] {
            assert_refused(&format!("{}{after}", &code[..length]), CutOff);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_code_that_lacks_its_beginning_is_cut_off() {
    let code = sample_code();
    for start in 1..=code.len() - 5 {
        assert_refused(&code[start..], CutOff);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn any_one_changed_character_makes_it_altered() {
    let code = sample_code();
    for at in 0..code.len() {
        for other in ALPHABET.chars().chain(['Z', 'z']) {
            let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            if changed != code {
                assert_refused(&changed, Altered);
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn characters_lost_added_or_recased_make_it_altered() {
    let code = sample_code();
    for at in 5..code.len() - 5 {
        assert_refused(&format!("{}{}", &code[..at], &code[at + 1..]), Altered);
        assert_refused(&format!("{}x{}", &code[..at], &code[at..]), Altered);
    }
    assert_refused(&code.to_lowercase(), Altered);
    assert_refused(&code.to_uppercase(), Altered);
    assert_refused("Z5kyZZ3ndZ", Altered);
    assert_refused("Z5kyZ3ndZ", Altered);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_later_format_or_rules_version_is_newer() {
    let code = sample_code();
    assert_eq!(forge::with(&code, FORMAT, 1), code);
    for version in [2, 59] {
        assert_refused(&forge::with(&code, FORMAT, version), Newer);
        assert_refused(&forge::with(&code, RULES, version), Newer);
    }
    assert_refused(&forge::seal("2"), Newer);
}

#[wasm_bindgen_test(unsupported = test)]
fn more_than_two_hours_is_too_long_before_a_tick_is_read() {
    let code = sample_code();
    for ticks in [432_001, u32::MAX.into(), 60_u64.pow(6) - 1] {
        assert_refused(&forge::with(&code, TICKS, ticks), TooLong);
    }
    assert_refused(&forge::with(&code, TICKS, 432_000), Altered);
}

#[wasm_bindgen_test(unsupported = test)]
fn input_is_read_up_to_its_limit_and_no_further() {
    let code = sample_code();
    let mut text = " ".repeat(MAX_INPUT_BYTES - code.len()) + &code;
    assert_eq!(Replay::parse(&text).unwrap().code(), code);
    text.push(' ');
    assert_refused(&text, TooLong);
}

/// A reader that started over at each mark or escape would never finish these.
#[wasm_bindgen_test(unsupported = test)]
fn a_megabyte_of_marks_or_escapes_is_read_in_one_pass() {
    let cases = [("Z5kyZ", CutOff), ("Z3ndZ", CutOff), ("<", NotACode), (";", NotACode)];
    for (piece, error) in cases {
        assert_refused(&piece.repeat((1 << 20) / piece.len()), error);
    }
    assert_refused(&format!("%{}", "25".repeat(1 << 19)), NotACode);
    assert_refused(&("Z5kyZ".repeat(1 << 17) + &"Z3ndZ".repeat(1 << 17)), Altered);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_repaired_checksum_does_not_pass_a_false_header() {
    let code = sample_code();
    let lies = [
        (FORMAT, 0),
        (RULES, 0),
        (TICKS, 899),
        (TICKS, 901),
        (FLAGS, 1),
        (FLAGS, 8),
        (SPEED, 49),
        (SPEED, 101),
        (SEED, 8),
        (SEED, 7 + (1 << 32)),
    ];
    for (place, value) in lies {
        assert_refused(&forge::with(&code, place, value), Altered);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_day_must_have_its_own_seed() {
    let daily = Header { day: Some(20_000), ..header(daily_seed(20_000), Field::Wide) };
    let (world, recorder) = fly(daily, Device::Keyboard, 60);
    let code = recorder.finish(&world).unwrap();
    assert_eq!(forge::with(&code, DAY, 20_000), code);
    assert_refused(&forge::with(&code, DAY, 20_001), Altered);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_repaired_checksum_does_not_pass_other_commands() {
    let mut dice = Dice::new(1, 1);
    for device in [Device::Pad, Device::Touch] {
        let (world, recorder) = fly(header(3, Field::Tall), device, 700);
        let code = recorder.finish(&world).unwrap();
        let length = forge::body(&code).len();
        for at in SEED.end..length {
            let forged = forge::with(&code, at..at + 1, dice.below(60).into());
            if forged != code {
                assert_refused(&forged, Altered);
            }
        }
        for kept in 0..length {
            assert_refused(&forge::seal(&forge::body(&code)[..kept]), Altered);
        }
        assert_refused(&forge::seal(&(forge::body(&code) + "0")), Altered);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_in_a_doctored_world_does_not_check_out() {
    let extra_kill: fn(&mut World) = |world| world.kills += u32::from(world.tick == 10);
    let no_pigs: fn(&mut World) = |world| world.pigs.clear();
    for (cheat, ticks) in [(extra_kill, 20), (no_pigs, 100), (no_pigs, 5000)] {
        let mut world = World::new(1, Field::Wide);
        let mut recorder = Recorder::new(header(1, Field::Wide));
        for _ in 0..ticks {
            world.tick(Command::default());
            cheat(&mut world);
            recorder.record(Command::default(), &world);
        }
        assert_refused(&recorder.finish(&world).unwrap(), Altered);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wrong_hash_on_the_way_is_enough() {
    let (mut world, mut recorder) = fly(header(1, Field::Wide), Device::Pad, 599);
    world.tick(Command::default());
    let mut doctored = world.clone();
    doctored.kills += 1;
    recorder.record(Command::default(), &doctored);
    assert_refused(&recorder.finish(&world).unwrap(), Altered);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_cannot_go_on_after_a_pig_ends_it() {
    let (mut world, mut recorder) = fly(header(1, Field::Wide), Device::Pad, 0);
    while !world.over {
        world.tick(Command::default());
        recorder.record(Command::default(), &world);
    }
    let code = recorder.finish(&world).unwrap();
    assert_refused(&forge::with(&code, TICKS, u64::from(world.tick) + 1), Altered);
}
