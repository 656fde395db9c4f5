//! What the build makes of changes to `assets/`.

#![cfg(not(target_arch = "wasm32"))]

mod additions;
mod copy;
mod refusals;
