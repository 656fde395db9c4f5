//! Hit boxes and attachment points, placed when the host asks for them.

use super::Animator;
use crate::rig::joint::Marker;
use crate::rig::{BoxId, PointId};
use crate::source::Shape;
use crate::transform::Transform;

/// A hit box that is on: one of [`Animator::boxes`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedBox<'a> {
    /// Which it is.
    pub id: BoxId,
    /// As the rig writes it.
    pub name: &'a str,
    /// In its bone's space.
    pub shape: &'a Shape,
    /// From there to the character's.
    pub transform: Transform,
}

impl PlacedBox<'_> {
    /// Whether a point of the character's space is inside it.
    pub fn contains(&self, point: (f32, f32)) -> bool {
        self.transform.inverse().is_some_and(|inverse| self.shape.contains(inverse.apply(point)))
    }
}

impl Animator {
    /// The hit boxes that are on, in written order.
    pub fn boxes(&self) -> impl Iterator<Item = PlacedBox<'_>> {
        (0..self.rig.0.boxes.len()).filter_map(|index| self.hit_box(BoxId(index)))
    }

    /// A hit box, if it is on.
    pub fn hit_box(&self, id: BoxId) -> Option<PlacedBox<'_>> {
        let marker = self.rig.0.boxes.get(id.0)?;
        let transform = self.bone_if_on(marker)?;
        Some(PlacedBox { id, name: &marker.name, shape: &marker.form, transform })
    }

    /// Whether a hit box is on, and a point of the character's space is inside it.
    pub fn hits(&self, id: BoxId, point: (f32, f32)) -> bool {
        self.hit_box(id).is_some_and(|placed| placed.contains(point))
    }

    /// An attachment point's transform in the character's space, if it is on.
    pub fn point(&self, id: PointId) -> Option<Transform> {
        let marker = self.rig.0.points.get(id.0)?;
        Some(self.bone_if_on(marker)? * marker.form)
    }

    fn bone_if_on<T>(&self, marker: &Marker<T>) -> Option<Transform> {
        self.body.world.get(marker.bone).copied().filter(|_| marker.on.value(&self.pose) >= 0.5)
    }
}
