//! Stepping and seeking show the worlds that the player saw.

use crate::pilot::{Device, fly, header};
use rules::Field;
use rules::classic::World;
use rules::replay::{Playback, Replay};
use wasm_bindgen_test::wasm_bindgen_test;

const TICKS: u32 = 1800;

fn world_at(tick: u32) -> World {
    fly(header(4, Field::Tall), Device::Mouse, tick).0
}

fn playback() -> Playback {
    let (world, recorder) = fly(header(4, Field::Tall), Device::Mouse, TICKS);
    Playback::new(Replay::parse(&recorder.finish(&world).unwrap()).unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn stepping_plays_every_tick_and_then_stops() {
    let mut playback = playback();
    assert_eq!(playback.world(), &world_at(0));
    assert!((0..TICKS).all(|_| playback.step()));
    assert_eq!(playback.world(), &world_at(TICKS));
    assert!(!playback.step());
    assert_eq!(playback.world().hash(), playback.replay().outcome().hash);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_last_ticks_events_are_shown_once() {
    let mut ticks = 1..TICKS;
    let eventful = ticks.find(|&tick| !world_at(tick).events.is_empty()).unwrap();
    let (world, recorder) = fly(header(4, Field::Tall), Device::Mouse, eventful);
    let mut playback = Playback::new(Replay::parse(&recorder.finish(&world).unwrap()).unwrap());
    playback.seek(eventful);
    assert_eq!(playback.world().events, world.events);
    playback.step();
    assert_eq!(playback.world().events, []);
}

#[wasm_bindgen_test(unsupported = test)]
fn seeking_either_way_reaches_the_same_world_as_playing() {
    let mut playback = playback();
    for tick in [1234, 0, 1800, 599, 600, 601, 1, 1799, u32::MAX] {
        playback.seek(tick);
        assert_eq!(playback.world(), &world_at(tick.min(TICKS)));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn stepping_after_a_seek_allocates_nothing() {
    let mut playback = playback();
    playback.seek(0);
    let allocations = allocation_counter::measure(|| while playback.step() {});
    assert_eq!((playback.world().tick, allocations.count_total), (TICKS, 0));
}
