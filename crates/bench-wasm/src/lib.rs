//! Our side of the benchmarks in `bench/`. An internal crate, with no promises.
//!
//! The whole game is linked in, so the code under test is optimised beside its real callers, and
//! this module can stand in for the game's own when allocations are counted.

#![cfg(target_arch = "wasm32")]

mod classic_scene;
mod crowd;
mod swarm;

use wasm_bindgen::prelude::*;

/// How many times this module allocates while `work` runs.
#[wasm_bindgen]
pub fn count_allocations(work: &js_sys::Function) -> Result<u32, JsValue> {
    let mut outcome = Ok(JsValue::NULL);
    let counts = allocation_counter::measure(|| outcome = work.call0(&JsValue::NULL));
    outcome.map(|_| counts.count_total as u32)
}
