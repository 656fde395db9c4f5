//! `assets/`: what the build makes of changes to it, and what a player sees and hears of it.

#![cfg(not(target_arch = "wasm32"))]

mod additions;
mod copy;
mod reading;
mod refusals;
mod stock;
mod theatre;
