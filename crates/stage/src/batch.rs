//! Cuts a draw list into as few draw calls as its pages allow.

use crate::{Atlas, Quad};

/// The pages that one draw call can read. The shaders agree.
pub const PAGES_A_BATCH: usize = 8;

/// A run of quads that one draw call can paint.
pub struct Batch<'a> {
    pub quads: &'a [Quad],
    pages: [u16; PAGES_A_BATCH],
    pages_used: usize,
}

impl<'a> Batch<'a> {
    /// Takes quads from the front until one needs a page too many.
    pub fn first_of(quads: &'a [Quad], atlas: &Atlas) -> Self {
        let mut batch = Self { quads, pages: [0; PAGES_A_BATCH], pages_used: 0 };
        let mut last = None;
        for (index, quad) in quads.iter().enumerate() {
            let page = atlas.sprite(quad.sprite).page;
            if std::mem::replace(&mut last, page) != page
                && let Some(page) = page.filter(|page| !batch.pages().contains(page))
            {
                let Some(free) = batch.pages.get_mut(batch.pages_used) else {
                    return Self { quads: &quads[..index], ..batch };
                };
                *free = page;
                batch.pages_used += 1;
            }
        }
        batch
    }

    pub fn pages(&self) -> &[u16] {
        &self.pages[..self.pages_used]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Affine2, DrawList, Sheet, Sprite, SpriteId};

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
        let mut list = DrawList::default();
        for page in [3, 0, 3, 1, 2, 4, 5, 6, 7, 0, 8, 3] {
            list.sprite(sprites[page], Affine2::IDENTITY, 1.0);
        }
        let first = Batch::first_of(list.quads(), &atlas);
        assert_eq!((first.quads.len(), first.pages()), (10, &[3, 0, 1, 2, 4, 5, 6, 7][..]));
        let second = Batch::first_of(&list.quads()[10..], &atlas);
        assert_eq!((second.quads.len(), second.pages()), (2, &[8, 3][..]));
    }
}
