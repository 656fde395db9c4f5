//! Carries wingbeat's calls and data to and from JavaScript, and decides nothing.
//!
//! Names become indices in `npm/src`, which checks them first. Errors are thrown as strings.
//! `npm/src/wasm/*.d.ts` declares what each module exports.

#![cfg(target_arch = "wasm32")]

#[cfg(feature = "check")]
mod check;
#[cfg(feature = "import")]
mod import;
#[cfg(any(feature = "player", feature = "ron", feature = "import", feature = "check"))]
mod list;
#[cfg(feature = "player")]
mod player;
#[cfg(any(feature = "ron", feature = "import"))]
mod reading;
#[cfg(feature = "ron")]
mod ron;
#[cfg(any(feature = "player", feature = "import", feature = "check"))]
mod tree;

/// A fraction of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
