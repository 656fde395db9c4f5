//! Replays through their public API. The same tests run natively and in a browser.

mod challenges;
mod errors;
mod forge;
mod golden;
mod hands;
mod pilot;
mod playback;
mod recording;
mod sending;
mod size;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
