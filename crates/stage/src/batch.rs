//! Lays a draw list out as the bytes that a GPU reads, in as few runs as its pages allow.

use crate::{Atlas, Placed, Quad};
use glam::{Affine2, Vec2};

/// The pages that one draw call can read. The fragment shader agrees.
pub const PAGES_A_BATCH: usize = 8;

/// One quad, in words of four bytes:
///
/// | Words | |
/// |---|---|
/// | 0–3 | its top edge and its left edge, as vectors of `f32` canvas pixels |
/// | 4–5 | its top left corner |
/// | 6–7 | left, top, width and height on its page, as `u16` |
/// | 8 | tint and opacity |
/// | 9 | which of the batch's pages it is on |
pub type Instance = [[u8; 4]; 10];

/// A run of quads that one draw call can paint. It is reused, so a frame allocates nothing.
#[derive(Debug)]
pub struct Batch {
    instances: Vec<Instance>,
    pages: Vec<u16>,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            instances: Vec::with_capacity(crate::draw_list::USUAL_MOST),
            pages: Vec::with_capacity(PAGES_A_BATCH),
        }
    }
}

impl Batch {
    /// Takes quads from the front until one needs a page too many, and returns the rest.
    pub fn fill<'a>(&mut self, atlas: &Atlas, quads: &'a [Quad]) -> &'a [Quad] {
        self.instances.clear();
        self.pages.clear();
        for (index, quad) in quads.iter().enumerate() {
            let sprite = atlas.sprite(quad.sprite);
            let Some(page) = sprite.page else { continue };
            let Some(unit) = self.unit_for(page) else { return &quads[index..] };
            self.instances.push(instance(quad, sprite, unit));
        }
        &[]
    }

    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    pub fn pages(&self) -> &[u16] {
        &self.pages
    }

    fn unit_for(&mut self, page: u16) -> Option<u32> {
        let known = self.pages.iter().rposition(|&known| known == page);
        let unit = known.unwrap_or(self.pages.len());
        if unit == PAGES_A_BATCH {
            return None;
        }
        if known.is_none() {
            self.pages.push(page);
        }
        Some(unit as u32)
    }
}

#[inline(always)]
fn instance(quad: &Quad, sprite: &Placed, unit: u32) -> Instance {
    let Affine2 { matrix2, translation } = quad.transform;
    let (across, down, corner) = if quad.unscaled {
        (Vec2::X * sprite.size(), Vec2::Y * sprite.size(), translation)
    } else {
        let [left, top, width, height] = sprite.bounds;
        let (x_axis, y_axis) = (matrix2.x_axis, matrix2.y_axis);
        (x_axis * width, y_axis * height, translation + x_axis * left + y_axis * top)
    };
    let pair = |low: u16, high: u16| (u32::from(low) | u32::from(high) << 16).to_le_bytes();
    let ([left, top, width, height], [red, green, blue]) = (sprite.pixels, quad.tint);
    [
        across.x.to_le_bytes(),
        across.y.to_le_bytes(),
        down.x.to_le_bytes(),
        down.y.to_le_bytes(),
        corner.x.to_le_bytes(),
        corner.y.to_le_bytes(),
        pair(left, top),
        pair(width, height),
        [red, green, blue, quad.alpha()],
        unit.to_le_bytes(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DrawList, Sheet, Sprite, SpriteId, place, vec2};

    /// One sprite a page.
    fn atlas(pages: usize) -> (Atlas, Vec<SpriteId>) {
        let mut atlas = Atlas::default();
        let add = |_| {
            let (pivot, bounds, anchor) = ([5, 10], [-5, -10, 10, 20], [0, 0]);
            let sprites = vec![Sprite { name: "a".into(), pivot, bounds, anchor }];
            let group =
                atlas.add(Sheet { name: "s".into(), url: "s".into(), size: [10, 20], sprites });
            atlas.set_density(group, 2.0);
            atlas.find(group, "a").unwrap()
        };
        let sprites = (0..pages).map(add).collect();
        (atlas, sprites)
    }

    #[test]
    fn a_batch_ends_only_at_a_page_too_many() {
        let (atlas, sprites) = atlas(PAGES_A_BATCH + 1);
        let (mut list, mut batch) = (DrawList::default(), Batch::default());
        for page in [3, 0, 3, 1, 2, 4, 5, 6, 7, 0, 8, 3] {
            list.sprite(sprites[page], Affine2::IDENTITY, 1.0);
        }
        let rest = batch.fill(&atlas, list.quads());
        let units: Vec<u8> = batch.instances().iter().map(|instance| instance[9][0]).collect();
        assert_eq!(batch.pages(), [3, 0, 1, 2, 4, 5, 6, 7]);
        assert_eq!(units, [0, 1, 0, 2, 3, 4, 5, 6, 7, 1]);
        assert!(batch.fill(&atlas, rest).is_empty());
        assert_eq!(batch.pages(), [8, 3]);
    }

    #[test]
    fn quads_become_edges_and_a_corner() {
        let (atlas, sprites) = atlas(1);
        let (mut list, mut batch) = (DrawList::default(), Batch::default());
        list.sprite(sprites[0], place(vec2(100.0, 50.0), 0.25, vec2(3.0, 1.0)), 0.5);
        list.layer(sprites[0], vec2(7.9, 8.2), 1.0);
        batch.fill(&atlas, list.quads());
        let [turned, layer] = batch.instances() else { panic!("two quads went in") };
        let shape =
            |instance: &Instance| [0, 1, 2, 3, 4, 5].map(|word| f32::from_le_bytes(instance[word]));
        assert_eq!(shape(turned), [0.0, 30.0, -20.0, 0.0, 110.0, 35.0]);
        assert_eq!(turned[6..9], [[0; 4], [20, 0, 40, 0], [255, 255, 255, 128]]);
        assert_eq!(shape(layer), [20.0, 0.0, 0.0, 40.0, 7.0, 8.0]);
    }
}
