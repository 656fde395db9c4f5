//! Puts a draw list on a canvas.

mod canvas2d;
mod pages;

use crate::{Atlas, DrawList};
use canvas2d::Canvas2d;
use pages::Pages;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

/// Whether the images that a frame needs have arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    Waiting,
    Failed,
}

pub struct Painter {
    canvas: HtmlCanvasElement,
    pages: Pages,
    backend: Canvas2d,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        Ok(Self { backend: Canvas2d::new(&canvas)?, canvas, pages: Pages::default() })
    }

    pub fn name(&self) -> &'static str {
        "canvas2d"
    }

    /// Paints the frame at a size in pixels. Until its images are ready, the last frame stays.
    pub fn paint(
        &mut self,
        atlas: &Atlas,
        list: &DrawList,
        [width, height]: [u32; 2],
    ) -> Result<Readiness, JsValue> {
        let readiness = self.pages.prepare(atlas, list)?;
        if readiness == Readiness::Ready {
            if (self.canvas.width(), self.canvas.height()) != (width, height) {
                self.canvas.set_width(width);
                self.canvas.set_height(height);
            }
            self.backend.paint(atlas, &self.pages, list)?;
        }
        Ok(readiness)
    }

    /// Of all the images in use, whether or not this frame shows them.
    pub fn readiness(&self) -> Readiness {
        self.pages.readiness()
    }

    /// Asks again for the images that failed to load.
    pub fn retry(&mut self) {
        self.pages.retry();
    }

    /// Paints every page again, as a restored context needs.
    pub fn forget_pages(&mut self) {
        self.pages.forget();
    }
}
