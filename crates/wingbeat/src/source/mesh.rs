//! Pictures on triangles, which bones bend and clips deform.

use super::Named;
use super::record::{builder, record};
use crate::ease::Ease;

record! {
    /// Textured triangles that are drawn instead of a sprite's rectangle.
    pub struct Mesh {
        /// In the sprite's space or, with `weights`, in the character's at rest.
        vertices: Vec<(f32, f32)> = Vec::new(),
        /// For each vertex, from (0, 0) at the region's top left to (1, 1) at its bottom right.
        uvs: Vec<(f32, f32)> = Vec::new(),
        /// Three vertices each, counted from 0.
        triangles: Vec<(u16, u16, u16)> = Vec::new(),
        /// For each vertex, the bones that move it and their shares, which sum to 1.
        weights: Vec<Vec<(String, f32)>> = Vec::new(),
        /// Bones' matrices (a, b, c, d, x, y) when the vertices were placed; by default at rest.
        bind: Named<[f32; 6]> = Named::default(),
    }
}

builder! {
    Mesh {
        vertices(vertices: impl IntoIterator<Item = (f32, f32)>) = vertices.into_iter().collect();
        uvs(uvs: impl IntoIterator<Item = (f32, f32)>) = uvs.into_iter().collect();
        triangles(triangles: impl IntoIterator<Item = (u16, u16, u16)>) =
            triangles.into_iter().collect();
        weights(vertices: impl IntoIterator<Item = impl IntoIterator<Item = (impl Into<String>, f32)>>) =
            vertices
                .into_iter()
                .map(|shares| shares.into_iter().map(|(bone, share)| (bone.into(), share)).collect())
                .collect();
    }
    bind: bind += [f32; 6];
}

/// How far a mesh's vertices are from their places at a moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DeformKey {
    /// From the start of the clip.
    pub ms: u32,
    /// Vertices, each with an x and a y to add before bones move it. The others add nothing.
    pub offsets: Vec<(u16, f32, f32)>,
    /// The way to the next key; by default the clip's.
    pub ease: Option<Ease>,
}

impl DeformKey {
    /// A key with the clip's ease.
    pub fn new(ms: u32, offsets: impl IntoIterator<Item = (u16, f32, f32)>) -> Self {
        Self { ms, offsets: offsets.into_iter().collect(), ease: None }
    }

    /// Sets [`ease`](#structfield.ease).
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease: Some(ease), ..self }
    }
}
