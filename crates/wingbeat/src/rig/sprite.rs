//! What the host needs to know to draw a sprite.

use crate::transform::Transform;

/// Something that a part can show. The host finds its picture by its name, unless the rig says
/// where it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// As the rig writes it.
    pub name: String,
    /// A file, relative to the rig.
    pub image: Option<String>,
    /// x, y, width and height in pixels; otherwise the whole image.
    pub region: Option<(u32, u32, u32, u32)>,
    /// The point that sits on the part, from the region's top left; otherwise its centre.
    pub pivot: Option<(f32, f32)>,
    /// Triangles to draw instead of its [corners](Self::corners).
    pub mesh: Option<Mesh>,
    /// On the part. Draws have it in their transforms.
    pub(crate) placement: Option<Transform>,
}

/// What stays the same about a sprite's triangles. [`Animator::vertices`](crate::Animator::vertices)
/// gives the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// For each vertex, from `(0, 0)` at the region's top left to `(1, 1)` at its bottom right.
    /// [`Sprite::mesh_uvs`] gives them in the whole image.
    pub uvs: Vec<(f32, f32)>,
    /// Three vertices each.
    pub triangles: Vec<[u16; 3]>,
    pub(crate) vertices: Vec<(f32, f32)>,
    /// For each vertex, indices into `binds` and their shares. Empty if it moves with its part.
    pub(crate) weights: Vec<Vec<(usize, f32)>>,
    /// Bones, each with the way from the vertices' space into its own.
    pub(crate) binds: Vec<(usize, Transform)>,
    /// If clips deform it, the first of its channels: an x and a y for each vertex.
    pub(crate) channel: Option<usize>,
}

/// One of [`Sprite::corners`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Corner {
    /// In pixels from the pivot, ready for [`Draw::transform`](crate::Draw::transform).
    pub pos: (f32, f32),
    /// In the image, from `(0, 0)` at its top left to `(1, 1)` at its bottom right.
    pub uv: (f32, f32),
}

impl Sprite {
    /// The rectangle to draw, clockwise from its top left, given its image's size in pixels.
    ///
    /// ```
    /// let rig = wingbeat::Rig::from_ron(r#"(version: 1,
    ///     parts: {"feet": (sprite: "boots"), "head": (sprite: "head.png")},
    ///     sprites: {"boots": (image: "hero.png", region: (32, 0, 16, 8), pivot: (4, 8))},
    /// )"#)?;
    /// let named = |name| rig.sprites().iter().find(|sprite| sprite.name == name).unwrap();
    /// let [top_left, _, bottom_right, _] = named("boots").corners(64.0, 32.0);
    /// assert_eq!((top_left.pos, top_left.uv), ((-4.0, -8.0), (0.5, 0.0)));
    /// assert_eq!((bottom_right.pos, bottom_right.uv), ((12.0, 0.0), (0.75, 0.25)));
    ///
    /// // With no entry in `sprites`, it is the whole image about its centre.
    /// let [_, top_right, ..] = named("head.png").corners(20.0, 10.0);
    /// assert_eq!((top_right.pos, top_right.uv), ((10.0, -5.0), (1.0, 0.0)));
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn corners(&self, image_width: f32, image_height: f32) -> [Corner; 4] {
        let [left, top, width, height] = self.area(image_width, image_height);
        let pivot = self.pivot.unwrap_or((width / 2.0, height / 2.0));
        [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| Corner {
            pos: (x - pivot.0, y - pivot.1),
            uv: ((left + x) / image_width, (top + y) / image_height),
        })
    }

    /// Where each vertex of its mesh is in the image, as [`Corner::uv`] is, given the image's size.
    pub fn mesh_uvs(
        &self,
        image_width: f32,
        image_height: f32,
    ) -> impl ExactSizeIterator<Item = (f32, f32)> {
        let [left, top, width, height] = self.area(image_width, image_height);
        let uvs = self.mesh.as_ref().map_or(&[][..], |mesh| &mesh.uvs).iter();
        uvs.map(move |(u, v)| ((left + u * width) / image_width, (top + v * height) / image_height))
    }

    fn area(&self, image_width: f32, image_height: f32) -> [f32; 4] {
        match self.region {
            Some(region) => <[u32; 4]>::from(region).map(|pixels| pixels as f32),
            None => [0.0, 0.0, image_width, image_height],
        }
    }
}
