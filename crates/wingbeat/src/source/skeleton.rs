//! The character at rest: its bones, the parts on them, and the pictures they show.

use super::{builder, record};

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
    }
}

builder! {
    Bone {
        parent(bone: &str) = bone.into();
        pos(x: f32, y: f32) = (x, y);
        rot(degrees: f32) = degrees;
        scale(x: f32, y: f32) = (x, y);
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
        /// At rest, from 0 to 1.
        opacity: f32 = 1.0,
        /// At rest: red, green and blue multipliers.
        tint: (f32, f32, f32) = (1.0, 1.0, 1.0),
        /// Higher is drawn in front; equal parts are drawn in written order.
        z: i32 = 0,
        /// Whether blending sprites fade by opacity. If not, only the heaviest shows.
        crossfade: bool = true,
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
    }
}

record! {
    /// Where a sprite's picture is. The library only passes this on to the host.
    pub struct Picture {
        /// A file, relative to the rig.
        image: String = String::new(),
        /// x, y, width and height in pixels; by default the whole image.
        region: Option<(u32, u32, u32, u32)> = None,
        /// The point that sits on the part, from the region's top left; by default its centre.
        pivot: Option<(f32, f32)> = None,
    }
}

builder! {
    Picture {
        image(file: &str) = file.into();
        region(x: u32, y: u32, width: u32, height: u32) = Some((x, y, width, height));
        pivot(x: f32, y: f32) = Some((x, y));
    }
}
