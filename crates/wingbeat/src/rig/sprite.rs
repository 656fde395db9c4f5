//! What the host needs to know to draw a sprite.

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
        let [left, top, width, height] = match self.region {
            Some(region) => <[u32; 4]>::from(region).map(|pixels| pixels as f32),
            None => [0.0, 0.0, image_width, image_height],
        };
        let pivot = self.pivot.unwrap_or((width / 2.0, height / 2.0));
        [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| Corner {
            pos: (x - pivot.0, y - pivot.1),
            uv: ((left + x) / image_width, (top + y) / image_height),
        })
    }
}
