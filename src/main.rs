//! Links the library into the page's wasm, whose exports are in `web`.
//!
//! The library cannot be a `cdylib` itself: tests need it as an `rlib`, and Cargo silently skips
//! link-time optimisation for a crate that is both.

#![cfg_attr(target_arch = "wasm32", no_main)]

use space_escape as _;

/// A fraction of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("Space Escape runs in a browser. Start it with `cargo xtask play`.");
}
