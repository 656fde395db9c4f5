//! The character at rest: its bones, the parts on them, and the pictures they show.

use super::mesh::Mesh;
use super::record::{builder, record};

record! {
    /// A joint that clips move, and its rest pose in its parent's space.
    pub struct Bone {
        /// A bone written earlier.
        parent: String = String::new(),
        /// Applied last.
        pos: (f32, f32) = (0.0, 0.0),
        /// Clockwise when y points down.
        rot: f32 = 0.0,
        /// Applied first. A negative scale mirrors.
        scale: (f32, f32) = (1.0, 1.0),
        /// How many degrees further than its x axis its y axis turns.
        shear: f32 = 0.0,
        /// Its far end in its own space, for IK and springs; by default at its first child.
        tip: Option<(f32, f32)> = None,
        /// If not, its position is in the character's space.
        inherit_pos: bool = true,
        /// Whether it turns with its parent.
        inherit_rot: bool = true,
        /// Whether it grows and shears with its parent.
        inherit_scale: bool = true,
        /// Whether it is mirrored with its parent, when it takes its rotation but not its scale.
        inherit_mirror: bool = true,
    }
}

builder! {
    Bone {
        parent(bone: &str) = bone.into();
        pos(x: f32, y: f32) = (x, y);
        rot(degrees: f32) = degrees;
        scale(x: f32, y: f32) = (x, y);
        shear(degrees: f32) = degrees;
        tip(x: f32, y: f32) = Some((x, y));
        inherit_pos(inherits: bool) = inherits;
        inherit_rot(inherits: bool) = inherits;
        inherit_scale(inherits: bool) = inherits;
        inherit_mirror(inherits: bool) = inherits;
    }
}

record! {
    /// A place on a bone that shows one sprite at a time.
    pub struct Part {
        /// By default the bone named like the part, or else the first.
        bone: String = String::new(),
        /// Shown at rest. With none the part is hidden until a clip gives it a sprite.
        sprite: String = String::new(),
        /// On the bone.
        pos: (f32, f32) = (0.0, 0.0),
        /// On the bone.
        rot: f32 = 0.0,
        /// On the bone. A negative scale mirrors.
        scale: (f32, f32) = (1.0, 1.0),
        /// On the bone.
        shear: f32 = 0.0,
        /// At rest, from 0 to 1.
        opacity: f32 = 1.0,
        /// At rest: red, green and blue multipliers.
        tint: (f32, f32, f32) = (1.0, 1.0, 1.0),
        /// Higher is drawn in front; equal parts are drawn in written order.
        z: i32 = 0,
        /// Whether blending sprites fade by opacity. If not, only the heaviest shows.
        crossfade: bool = true,
        /// How it meets what is drawn behind it.
        blend: BlendMode = BlendMode::Normal,
    }
}

builder! {
    Part {
        bone(bone: &str) = bone.into();
        sprite(sprite: &str) = sprite.into();
        pos(x: f32, y: f32) = (x, y);
        rot(degrees: f32) = degrees;
        scale(x: f32, y: f32) = (x, y);
        opacity(opacity: f32) = opacity;
        tint(red: f32, green: f32, blue: f32) = (red, green, blue);
        z(z: i32) = z;
        crossfade(crossfade: bool) = crossfade;
        shear(degrees: f32) = degrees;
        blend(mode: BlendMode) = mode;
    }
}

/// How a draw meets what is drawn already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BlendMode {
    /// Covers it, by its opacity.
    #[default]
    Normal,
    /// Adds its light.
    Additive,
}

record! {
    /// Where a sprite's picture is, and how it lies on a part.
    pub struct Picture {
        /// A file, relative to the rig.
        image: String = String::new(),
        /// x, y, width and height in pixels; by default the whole image.
        region: Option<(u32, u32, u32, u32)> = None,
        /// The point that sits on the part, from the region's top left; by default its centre.
        pivot: Option<(f32, f32)> = None,
        /// Of the pivot, on the part.
        pos: (f32, f32) = (0.0, 0.0),
        /// About the pivot, as for a frame that an atlas has turned.
        rot: f32 = 0.0,
        /// About the pivot.
        scale: (f32, f32) = (1.0, 1.0),
        /// About the pivot.
        shear: f32 = 0.0,
        /// Triangles to draw instead of the rectangle.
        mesh: Option<Mesh> = None,
    }
}

builder! {
    Picture {
        image(file: &str) = file.into();
        region(x: u32, y: u32, width: u32, height: u32) = Some((x, y, width, height));
        pivot(x: f32, y: f32) = Some((x, y));
        pos(x: f32, y: f32) = (x, y);
        rot(degrees: f32) = degrees;
        scale(x: f32, y: f32) = (x, y);
        shear(degrees: f32) = degrees;
        mesh(mesh: Mesh) = Some(mesh);
    }
}
