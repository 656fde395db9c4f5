//! Places a mesh's vertices. Only a host that asks for them runs this, or downloads it.

use crate::rig::Mesh;
use crate::transform::Transform;

/// In the character's space. `placement` moves a mesh that has no weights.
pub(super) fn vertex(
    mesh: &Mesh,
    index: usize,
    placement: &Transform,
    pose: &[f32],
    world: &[Transform],
) -> (f32, f32) {
    let mut point = mesh.vertices[index];
    let offsets = mesh.channel.and_then(|first| pose.get(first..)?.get(2 * index..));
    if let Some([x, y, ..]) = offsets {
        point = (point.0 + x, point.1 + y);
    }
    let Some(weights) = mesh.weights.get(index) else { return placement.apply(point) };
    let mut sum = (0.0, 0.0);
    for &(bind, weight) in weights {
        let Some((bone, into_bone)) = mesh.binds.get(bind) else { continue };
        let Some(bone) = world.get(*bone) else { continue };
        let (x, y) = bone.apply(into_bone.apply(point));
        sum = (sum.0 + x * weight, sum.1 + y * weight);
    }
    sum
}
