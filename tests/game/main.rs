//! The whole game without a browser: events in, and snapshots, pages and sounds out.

mod ascent;
mod chaos;
mod daily;
mod detail;
mod exactness;
mod harness;
mod leaving;
mod panels;
mod replays;
mod results;
mod saves;
mod screens;
mod storage;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
