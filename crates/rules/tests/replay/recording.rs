//! What is recorded comes back exactly, for any input, setting and length.

use crate::pilot::{DEVICES, Device, Pilot, fly, header};
use rules::classic::{Command, World};
use rules::replay::{Header, MAX_TICKS, Outcome, Recorder, Replay, daily_seed};
use rules::{Dice, Field, Steer};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

fn read_back((world, recorder): &(World, Recorder)) -> Replay {
    let replay = Replay::parse(&recorder.finish(world).unwrap()).unwrap();
    assert_eq!(replay.outcome(), Outcome::of(world));
    replay
}

fn record(seed: u32, commands: &[Command]) -> (World, Recorder) {
    let mut world = World::new(seed, Field::Tall);
    let mut recorder = Recorder::new(header(seed, Field::Tall));
    for &command in commands {
        world.tick(command);
        recorder.record(command, &world);
    }
    (world, recorder)
}

#[wasm_bindgen_test(unsupported = test)]
fn every_device_on_both_fields_and_either_side_of_a_checkpoint() {
    for device in DEVICES {
        for field in [Field::Wide, Field::Tall] {
            for ticks in [0, 1, 599, 600, 601, 2000] {
                let replay = read_back(&fly(header(ticks, field), device, ticks));
                assert_eq!(replay.header, header(ticks, field));
                assert_eq!((replay.outcome().ticks, replay.outcome().caught), (ticks, false));
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn wild_commands_come_back_one_for_one() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed, 2);
        let reach = [2, 20, 300, 65_535][seed as usize % 4];
        let far =
            |dice: &mut Dice| [0, dice.below(reach + 1), reach][dice.below(3) as usize] as u16;
        let mut command = Command::default();
        let commands: Vec<Command> = (0..700)
            .map(|_| {
                let (x, y) = (dice.between(-4, 4) as i8, dice.between(-4, 4) as i8);
                match dice.below(6 + seed % 50) {
                    0 => command.steer = Steer::Still,
                    1 => command.steer = Steer::Push { x, y },
                    roll if roll % 2 == 0 => command.fire ^= true,
                    _ => command.steer = Steer::Toward { x: far(&mut dice), y: far(&mut dice) },
                }
                command
            })
            .collect();
        let run = record(seed, &commands);
        assert_eq!(read_back(&run).commands(), &commands[..run.0.tick as usize]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn ticks_after_a_pig_ends_the_run_are_left_out() {
    let outcome = read_back(&record(1, &[Command::default(); 5000])).outcome();
    assert!(outcome.caught && outcome.ticks < 5000);
}

#[wasm_bindgen_test(unsupported = test)]
fn settings_changed_during_the_run_are_kept() {
    for day in [0, 20_000, u32::MAX] {
        let daily = Header { day: Some(day), ..header(daily_seed(day), Field::Tall) };
        let mut run = fly(daily, Device::Touch, 100);
        run.1.header_mut().speed_percent = 50;
        run.1.header_mut().auto_fire = true;
        assert_eq!(read_back(&run).header, Header { speed_percent: 50, auto_fire: true, ..daily });
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_header_that_cannot_be_right_does_not_lose_the_run() {
    let plain = header(u32::MAX, Field::Wide);
    let wrong = Header { day: Some(20_000), speed_percent: 200, ..plain };
    assert_eq!(read_back(&fly(wrong, Device::Pad, 100)).header, plain);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_that_could_not_be_played_back_gets_no_code() {
    let too_hard = Command { steer: Steer::Push { x: 0, y: 5 }, fire: false };
    let (world, recorder) = record(1, &[too_hard, Command::default()]);
    assert_eq!(recorder.finish(&world), None);

    let (mut world, mut recorder) = record(1, &[Command::default()]);
    world.tick(Command::default());
    assert_eq!(recorder.finish(&world), None, "the last tick is missing");
    world.tick(Command::default());
    recorder.record(Command::default(), &world);
    recorder.record(Command::default(), &world);
    assert_eq!(recorder.finish(&world), None, "a tick in the middle is missing");
}

#[wasm_bindgen_test(unsupported = test)]
fn two_hours_are_recorded_and_one_tick_more_is_not() {
    let mut run = fly(header(1, Field::Wide), Device::Keyboard, MAX_TICKS);
    assert_eq!(read_back(&run).outcome().ticks, 2 * 60 * 60 * 60);
    let (world, recorder) = &mut run;
    world.tick(Command::default());
    recorder.record(Command::default(), world);
    assert_eq!(recorder.finish(world), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn five_minutes_of_recording_allocate_nothing() {
    let (mut world, mut recorder) = record(1, &[]);
    let mut pilot = Pilot::new(Device::Touch, &world);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..18_000 {
            let command = pilot.command(&world);
            world.tick(command);
            recorder.record(command, &world);
        }
    });
    assert_eq!((world.tick, allocations.count_total), (18_000, 0));
}

/// Old daily links depend on the pinned seeds.
#[wasm_bindgen_test(unsupported = test)]
fn each_day_has_a_fixed_seed_of_its_own() {
    assert_eq!([0, 20_000, 20_001].map(daily_seed), [1_359_091_948, 1_985_236_665, 2_072_760_234]);
    assert_eq!((20_000..30_000).map(daily_seed).collect::<BTreeSet<_>>().len(), 10_000);
}
