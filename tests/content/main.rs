//! What the build makes of changes to `assets/`.

#![cfg(not(target_arch = "wasm32"))]

mod copy;
mod refusals;
