//! What the native commands in `bin/` share. An unpublished internal of the game.

pub mod shrink;
pub mod split;

use std::path::Path;

/// The top folder of the checkout.
pub fn project_root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).unwrap_or(manifest)
}
