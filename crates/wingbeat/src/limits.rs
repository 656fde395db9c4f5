//! The largest rigs and values that are accepted.
//!
//! They lie far above real use and exist so that a wrong file is refused quickly. A later version
//! may raise them.

/// Bytes in a rig's text.
pub const FILE_BYTES: usize = 4 << 20;
/// Bases above a rig, each the base of the one before.
pub const BASES: usize = 8;
/// Bytes in a name.
pub const NAME_BYTES: usize = 256;
/// Bones in a rig.
pub const BONES: usize = 1024;
/// Parts in a rig.
pub const PARTS: usize = 1024;
/// IKs in a rig, and likewise springs.
pub const CONSTRAINTS: usize = 256;
/// Hit boxes in a rig, and likewise attachment points.
pub const MARKERS: usize = 1024;
/// Skins in a rig.
pub const SKINS: usize = 1024;
/// Vertices in a mesh.
pub const VERTICES: usize = 1 << 16;
/// In all of a rig's deform keys, each of which counts every vertex of its mesh.
pub const DEFORMED_VERTICES: usize = 1 << 22;
/// A clip's ticks a second.
pub const RATE: u32 = 1_000_000;
/// Parameters in a rig.
pub const PARAMS: usize = 1024;
/// Clips in a rig.
pub const CLIPS: usize = 4096;
/// Different sprites in a rig.
pub const SPRITES: usize = 4096;
/// Different event names in a rig.
pub const EVENTS: usize = 4096;
/// Layers in a rig.
pub const LAYERS: usize = 32;
/// States in a layer.
pub const STATES: usize = 1024;
/// Groups in a layer.
pub const GROUPS: usize = 256;
/// Transitions in a layer, and likewise forced ones, and the branches of its groups.
pub const TRANSITIONS: usize = 4096;
/// Clips in a blend tree.
pub const TREE_CLIPS: usize = 64;
/// Passes of a repeating clip.
pub const REPEATS: u32 = 1000;
/// Bytes in a condition.
pub const CONDITION_BYTES: usize = 1024;
/// Parentheses and `!` inside one another in a condition.
pub const CONDITION_DEPTH: usize = 24;
/// Any time in a rig, in milliseconds.
pub const TIME_MS: u32 = 600_000;
/// The size of any number in a rig.
pub const NUMBER: f32 = 1e6;
/// Timed transitions that one layer takes in one update, after its first transition.
pub const CHAINED_TRANSITIONS: usize = 16;
/// Entries in an animator's log.
pub const LOG_ENTRIES: usize = 4096;
