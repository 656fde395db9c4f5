//! The largest files that are read. What is made of them must also fit [`wingbeat::limits`].

/// Bytes in a text file: room for the largest rig, even when it is saved as UTF-16.
pub const TEXT_BYTES: usize = 8 << 20;
/// Bytes in an `.aseprite` file. Nothing larger is ever read.
pub const BINARY_BYTES: usize = 32 << 20;
/// Frames in a sheet, an atlas or an `.aseprite` file.
pub const FRAMES: usize = wingbeat::limits::SPRITES;
/// Tags or animations, since each becomes a state.
pub const CLIPS: usize = wingbeat::limits::STATES;
/// Frames that the clips of a sheet play in all, counting each layer and slice.
pub const STEPS: usize = 100_000;
/// Pages of an atlas.
pub const PAGES: usize = 64;
/// Slices of an Aseprite file.
pub const SLICES: usize = 256;
/// Pixels in an `.aseprite` file's canvas, in any one cel, and in its tilesets together.
pub const IMAGE_PIXELS: u64 = 4096 * 4096;
/// Pixels on a side of that canvas.
pub const SIDE: u16 = 8192;
/// Pixels of canvas and of visible cels, summed over an `.aseprite` file's frames.
pub const PAINTED_PIXELS: u64 = 256 << 20;
/// Pixels in its frames, once they are trimmed and repeats are dropped.
pub const PACKED_PIXELS: u64 = 32 << 20;
/// Numbers in a skeleton's meshes and keys, once curves and nested armatures are written out.
pub const SKELETON_NUMBERS: usize = 4_000_000;
/// Armatures inside one another.
pub const NESTING: usize = 8;
