//! Loads the sheets' images and has the browser rasterise them into the atlas's pages.

use super::backend::Backend;
use super::canvas::new_canvas;
use super::image::{Image, Readiness};
use crate::{Atlas, DrawList, Page};
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

/// A frame that has spent this long on pages leaves the rest to the next, so that input is heard.
const PATIENCE_MS: f64 = 12.0;

struct Slot {
    plan: Page,
    image: usize,
    /// A canvas or a texture, as the backend has it.
    surface: Option<JsValue>,
}

impl Slot {
    fn fill(&mut self, atlas: &Atlas, image: &Image, backend: &Backend) -> Result<(), JsValue> {
        self.surface = Some(backend.adopt(rasterise(atlas, &self.plan, &image.element)?)?);
        Ok(())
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

    /// Rasterises the pages that this frame needs or, if it needs none, one that a later may.
    pub fn prepare(
        &mut self,
        atlas: &Atlas,
        list: &DrawList,
        backend: &Backend,
    ) -> Result<Readiness, JsValue> {
        if self.revision != atlas.revision() {
            self.follow(atlas, backend)?;
        }
        if self.slots.iter().all(|slot| slot.surface.is_some()) {
            return Ok(Readiness::Ready);
        }
        let (mut busy, began) = (false, Date::now());
        for page in list.quads().iter().filter_map(|quad| atlas.sprite(quad.sprite).page) {
            let slot = &mut self.slots[usize::from(page)];
            if slot.surface.is_none() {
                let image = &self.images[slot.image];
                match image.readiness() {
                    Readiness::Ready if Date::now() - began > PATIENCE_MS => {
                        return Ok(Readiness::Waiting);
                    }
                    Readiness::Ready => slot.fill(atlas, image, backend)?,
                    not_ready => return Ok(not_ready),
                }
                busy = true;
            }
        }
        let due = |slot: &&mut Slot| {
            slot.surface.is_none() && self.images[slot.image].readiness() == Readiness::Ready
        };
        if !busy && let Some(slot) = self.slots.iter_mut().find(due) {
            slot.fill(atlas, &self.images[slot.image], backend)?;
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

    /// Keeps the pages that the atlas still plans, and asks for the images of new ones.
    fn follow(&mut self, atlas: &Atlas, backend: &Backend) -> Result<(), JsValue> {
        self.revision = atlas.revision();
        backend.learn_sprites(atlas)?;
        let mut old = std::mem::take(&mut self.slots);
        for plan in atlas.pages() {
            let surface =
                old.iter_mut().find(|slot| slot.plan == *plan).and_then(|slot| slot.surface.take());
            let image = self.request(&atlas.sheet(plan.group).url)?;
            self.slots.push(Slot { plan: plan.clone(), image, surface });
        }
        release(&old, backend);
        self.in_use.clear();
        for sheet in atlas.sheets_in_use() {
            let image = self.request(&sheet.url)?;
            self.in_use.push(image);
        }
        Ok(())
    }

    fn request(&mut self, url: &str) -> Result<usize, JsValue> {
        if let Some(known) = self.images.iter().position(|image| image.url == url) {
            return Ok(known);
        }
        self.images.push(Image::request(url)?);
        Ok(self.images.len() - 1)
    }
}

fn release(slots: &[Slot], backend: &Backend) {
    for surface in slots.iter().filter_map(|slot| slot.surface.as_ref()) {
        backend.release(surface);
    }
}

/// Draws the whole image through a clip for each sprite: browsers agree on that for SVG, and
/// disagree on source rectangles.
fn rasterise(
    atlas: &Atlas,
    page: &Page,
    image: &HtmlImageElement,
) -> Result<HtmlCanvasElement, JsValue> {
    let (canvas, context) = new_canvas(page.size)?;
    context.set_image_smoothing_enabled(!atlas.is_blocky(page.group));
    let [sheet_width, sheet_height] = atlas.sheet(page.group).size.map(f64::from);
    for sprite in atlas.sprites_on(page) {
        let [x, y, width, height] = sprite.pixels.map(f64::from);
        let [left, top, units_wide, units_high] = sprite.bounds.map(f64::from);
        let (scale_x, scale_y) = (width / units_wide, height / units_high);
        let shift_x = x - (f64::from(sprite.pivot.x) + left) * scale_x;
        let shift_y = y - (f64::from(sprite.pivot.y) + top) * scale_y;
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.set_transform(scale_x, 0.0, 0.0, scale_y, shift_x, shift_y)?;
        context.draw_image_with_html_image_element_and_dw_and_dh(
            image,
            0.0,
            0.0,
            sheet_width,
            sheet_height,
        )?;
        context.restore();
    }
    Ok(canvas)
}
