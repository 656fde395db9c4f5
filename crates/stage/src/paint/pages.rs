//! Loads the sheets' images and has the browser rasterise them into the atlas's pages.

use super::backend::Backend;
use super::draft::Draft;
use super::image::{Image, Readiness};
use crate::{Atlas, DrawList, Page};
use js_sys::Date;
use wasm_bindgen::JsValue;

/// How long a frame spends on pages before it leaves the rest to the next: if it cannot be shown
/// without them, and if they are for later. Browsers put off about as much again until its end.
const PATIENCE_MS: f64 = 8.0;
const SPARE_MS: f64 = 4.0;

struct Slot {
    plan: Page,
    image: usize,
    draft: Option<Draft>,
    /// A canvas or a texture, as the backend has it.
    surface: Option<JsValue>,
}

impl Slot {
    /// Returns whether the page is whole.
    fn fill(
        &mut self,
        atlas: &Atlas,
        image: &Image,
        backend: &Backend,
        until_ms: f64,
    ) -> Result<bool, JsValue> {
        if Date::now() > until_ms {
            return Ok(false);
        }
        let mut draft = self.draft.take().map_or_else(|| Draft::new(atlas, &self.plan), Ok)?;
        if draft.go_on(atlas, &self.plan, &image.element, until_ms)? {
            self.surface = Some(backend.adopt(draft.canvas)?);
        } else {
            self.draft = Some(draft);
        }
        Ok(self.surface.is_some())
    }
}

#[derive(Default)]
pub struct Pages {
    revision: u32,
    slots: Vec<Slot>,
    images: Vec<Image>,
    /// Indices into `images`.
    in_use: Vec<usize>,
}

impl Pages {
    pub fn surface(&self, page: u16) -> Option<&JsValue> {
        self.slots.get(usize::from(page))?.surface.as_ref()
    }

    /// Rasterises the pages that this frame needs and then, for a moment, those that a later may.
    pub fn prepare(
        &mut self,
        atlas: &Atlas,
        list: &DrawList,
        backend: &Backend,
        spent_ms: f64,
    ) -> Result<Readiness, JsValue> {
        let (is_first, is_replanned) = (self.revision == 0, self.revision != atlas.revision());
        if is_replanned {
            self.follow(atlas, backend)?;
        }
        // A later plan asks for one a frame: a dozen that arrive together hold the page up.
        for image in &mut self.images {
            if image.request() && !is_first {
                break;
            }
        }
        if self.slots.iter().all(|slot| slot.surface.is_some()) {
            return Ok(Readiness::Ready);
        }
        // A new scene's first frame is slow. To count in every frame would starve a slow machine.
        let began = Date::now() - if is_replanned { spent_ms } else { 0.0 };
        for page in list.quads().iter().filter_map(|quad| atlas.sprite(quad.sprite).page) {
            let slot = &mut self.slots[usize::from(page)];
            if slot.surface.is_none() {
                let image = &self.images[slot.image];
                if image.readiness() != Readiness::Ready {
                    return Ok(image.readiness());
                }
                if !slot.fill(atlas, image, backend, began + PATIENCE_MS)? {
                    return Ok(Readiness::Waiting);
                }
            }
        }
        for slot in self.slots.iter_mut().filter(|slot| slot.surface.is_none()) {
            let image = &self.images[slot.image];
            if image.readiness() == Readiness::Ready
                && !slot.fill(atlas, image, backend, began + SPARE_MS)?
            {
                break;
            }
        }
        Ok(Readiness::Ready)
    }

    pub fn readiness(&self) -> Readiness {
        let is_painted = self.slots.iter().all(|slot| slot.surface.is_some());
        let pages = if is_painted { Readiness::Ready } else { Readiness::Waiting };
        self.in_use.iter().fold(pages, |worst, &image| worst.max(self.images[image].readiness()))
    }

    pub fn retry(&mut self) {
        self.images.iter_mut().for_each(Image::retry_if_failed);
    }

    pub fn forget(&mut self, backend: &Backend) {
        release(&std::mem::take(&mut self.slots), backend);
        self.revision = 0;
    }

    /// Keeps the pages that the atlas still plans, and notes the images of new ones.
    fn follow(&mut self, atlas: &Atlas, backend: &Backend) -> Result<(), JsValue> {
        self.revision = atlas.revision();
        backend.learn_sprites(atlas)?;
        let mut old = std::mem::take(&mut self.slots);
        for plan in atlas.pages() {
            let image = self.find_image(&atlas.sheet(plan.group).url)?;
            self.slots.push(match old.iter().position(|slot| slot.plan == *plan) {
                Some(kept) => old.swap_remove(kept),
                None => Slot { plan: plan.clone(), image, draft: None, surface: None },
            });
        }
        release(&old, backend);
        self.in_use.clear();
        for sheet in atlas.sheets_in_use() {
            let image = self.find_image(&sheet.url)?;
            self.in_use.push(image);
        }
        Ok(())
    }

    fn find_image(&mut self, url: &str) -> Result<usize, JsValue> {
        if let Some(known) = self.images.iter().position(|image| image.url == url) {
            return Ok(known);
        }
        self.images.push(Image::new(url)?);
        Ok(self.images.len() - 1)
    }
}

fn release(slots: &[Slot], backend: &Backend) {
    for Slot { draft, surface, .. } in slots {
        draft.iter().for_each(|draft| draft.canvas.set_width(0));
        surface.iter().for_each(|surface| backend.release(surface));
    }
}
