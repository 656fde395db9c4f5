//! The whole game without a browser: events in, and snapshots, pages and sounds out.

mod ascent;
mod challenges;
mod chaos;
mod daily;
mod detail;
mod exactness;
mod harness;
mod leaving;
mod pairs;
mod panels;
mod progress;
mod replays;
mod results;
mod saves;
mod screens;
mod storage;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
