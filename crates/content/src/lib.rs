//! The game's content as it ships. An unpublished internal with no stable API.
//!
//! The files in `assets/` are checked and baked into two packs: one inside the wasm for the menu
//! and Classic, and one that is fetched for Ascent. A pack is only ever read by the build that
//! made it, so it has no version.

#[cfg(feature = "bake")]
pub mod bake;
mod looks;
pub mod names;
mod pack;
mod scenery;

pub use looks::{AttackLook, BirdLook, Looks, PigLook, SkyLook};
pub use pack::{Kind, Pack};
pub use scenery::{Arrangement, Scenery};

/// A number that marks, in the built wasm, the functions that can wait for Ascent's pack.
pub const DEFERRED_MARK: i32 = 0x5ace_1a7e;
