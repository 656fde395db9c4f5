//! The library's tests, through its public API only. They are one program so that they link once.
#![cfg(all(feature = "bake", feature = "check", feature = "json", feature = "ron"))]

mod baking;
mod bases;
mod blends;
mod brute_force;
mod checker;
mod clips;
mod conditions;
mod errors;
mod groups;
mod large;
mod layers;
mod objects;
mod pitfalls;
mod properties;
mod random;
mod support;
mod tools;
mod transitions;
