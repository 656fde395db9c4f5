//! What turns bones after the clips have posed them: inverse kinematics and springs.

use super::Names;
use super::record::{builder, record};

record! {
    /// Inverse kinematics: turns one or two bones so that the last one's tip reaches for a target.
    pub struct Ik {
        /// One bone, or a bone and its child. Required.
        bones: Names = Names::default(),
        /// The bone to reach for, which they must not move. Required.
        target: String = String::new(),
        /// The way that the second bone turns from the first.
        bend: Bend = Bend::Clockwise,
        /// At rest, from 0 (as the clips pose them) to 1.
        weight: f32 = 1.0,
    }
}

builder! {
    Ik {
        bones(bones: impl IntoIterator<Item = impl Into<String>>) = bones.into_iter().collect();
        target(bone: &str) = bone.into();
        bend(bend: Bend) = bend;
        weight(weight: f32) = weight;
    }
}

/// The way that a knee or an elbow bends, when y points down. A mirrored parent reverses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Bend {
    /// As the knee of a character who faces right.
    Clockwise,
    /// As the elbow of one.
    Anticlockwise,
}

record! {
    /// Bones whose tips lag behind their pose, and settle.
    pub struct Spring {
        /// Each swings from its own origin. Required.
        bones: Names = Names::default(),
        /// The pull back to the pose, per second squared. With 0 the bones hang like a rope.
        stiffness: f32 = 300.0,
        /// How quickly swinging dies away, per second.
        damping: f32 = 12.0,
        /// From 0 to 1: the share of the damping that the air does, so that a steady run trails.
        drag: f32 = 0.5,
        /// In the rig's units per second squared, along the world's axes.
        gravity: (f32, f32) = (0.0, 0.0),
        /// The most degrees that a bone turns from its pose.
        limit: f32 = 180.0,
    }
}

builder! {
    Spring {
        bones(bones: impl IntoIterator<Item = impl Into<String>>) = bones.into_iter().collect();
        stiffness(stiffness: f32) = stiffness;
        damping(damping: f32) = damping;
        drag(drag: f32) = drag;
        gravity(x: f32, y: f32) = (x, y);
        limit(degrees: f32) = degrees;
    }
}
