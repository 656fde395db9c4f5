//! Puts a draw list on a canvas, with WebGL2 or Canvas 2D.

mod backend;
mod canvas;
mod canvas2d;
mod draft;
mod image;
mod loss;
mod pages;
mod webgl2;

pub use image::Readiness;

use crate::{Atlas, DrawList};
use backend::Backend;
use canvas2d::Canvas2d;
use pages::Pages;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;
use webgl2::WebGl2;

/// A WebGL context that stays lost for this long is given up for Canvas 2D.
const MOST_LOST_FRAMES: u32 = 180;

/// Canvas 2D stands in wherever WebGL2 is absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// WebGL2, unless it runs in software.
    Fastest,
    WebGl2,
    Canvas2d,
}

pub struct Painter {
    canvas: HtmlCanvasElement,
    pages: Pages,
    backend: Backend,
    preference: Preference,
    restorations: u32,
    lost_frames: u32,
}

impl Painter {
    /// It uses Canvas 2D until told to [`prefer`](Self::prefer) something else.
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        loss::watch(&canvas);
        Ok(Self {
            backend: Backend::Canvas2d(Canvas2d::new(&canvas).ok_or("no Canvas 2D")?),
            canvas,
            pages: Pages::default(),
            preference: Preference::Canvas2d,
            restorations: loss::restorations(),
            lost_frames: 0,
        })
    }

    /// A canvas cannot change its kind of context, so a copy may take its place in the page.
    pub fn prefer(&mut self, preference: Preference) -> Result<(), JsValue> {
        if std::mem::replace(&mut self.preference, preference) == preference {
            return Ok(());
        }
        self.start_afresh(preference)
    }

    pub fn name(&self) -> &'static str {
        match self.backend {
            Backend::Canvas2d(_) => "canvas2d",
            Backend::WebGl2(_) => "webgl2",
        }
    }

    /// Paints the frame at a size in pixels. Until its images are ready, the last frame stays.
    pub fn paint(
        &mut self,
        atlas: &Atlas,
        list: &DrawList,
        size: [u32; 2],
    ) -> Result<Readiness, JsValue> {
        let readiness = self.prepare(atlas, list, 0.0)?;
        if readiness == Readiness::Ready {
            self.show(atlas, list, size)?;
        }
        Ok(readiness)
    }

    /// The first half of painting: works on the atlas, in a frame that has taken `spent_ms`.
    pub fn prepare(
        &mut self,
        atlas: &Atlas,
        list: &DrawList,
        spent_ms: f64,
    ) -> Result<Readiness, JsValue> {
        if !self.recover()? {
            return Ok(Readiness::Waiting);
        }
        self.pages.prepare(atlas, list, &self.backend, spent_ms)
    }

    /// The second half, for a frame that is ready.
    pub fn show(
        &self,
        atlas: &Atlas,
        list: &DrawList,
        size @ [width, height]: [u32; 2],
    ) -> Result<(), JsValue> {
        let is_resized = (self.canvas.width(), self.canvas.height()) != (width, height);
        if is_resized {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let surfaces = &|page| self.pages.surface(page);
        match (&self.backend, list.fresh_columns.filter(|_| !is_resized)) {
            (Backend::Canvas2d(backend), Some(columns)) => {
                backend.paint_between(columns, atlas, surfaces, list)?
            }
            (Backend::Canvas2d(backend), None) => backend.paint(atlas, surfaces, list)?,
            (Backend::WebGl2(backend), _) => backend.paint(atlas, surfaces, list, size),
        }
        Ok(())
    }

    /// Of all the images in use, whether or not this frame shows them.
    pub fn readiness(&self) -> Readiness {
        self.pages.readiness()
    }

    /// Asks again for the images that failed to load.
    pub fn retry(&mut self) {
        self.pages.retry();
    }

    /// Paints every page again, as another atlas needs.
    pub fn forget_pages(&mut self) {
        self.pages.forget(&self.backend);
    }

    /// Returns whether there is a context to paint on.
    fn recover(&mut self) -> Result<bool, JsValue> {
        let is_lost = matches!(&self.backend, Backend::WebGl2(backend) if backend.is_lost());
        self.lost_frames = if is_lost { self.lost_frames + 1 } else { 0 };
        if self.lost_frames > MOST_LOST_FRAMES {
            self.start_afresh(Preference::Canvas2d)?;
        } else if is_lost {
            return Ok(false);
        } else if self.restorations != loss::restorations() {
            self.restorations = loss::restorations();
            self.forget_pages();
            if let Backend::WebGl2(backend) = &mut self.backend {
                match WebGl2::new(&self.canvas, true) {
                    Some(restored) => *backend = restored,
                    None => self.start_afresh(Preference::Canvas2d)?,
                }
            }
        }
        Ok(true)
    }

    fn start_afresh(&mut self, preference: Preference) -> Result<(), JsValue> {
        let blank = || self.canvas.clone_node().map(JsCast::unchecked_into::<HtmlCanvasElement>);
        let mut canvas = blank()?;
        let webgl2 = match preference {
            Preference::Canvas2d => None,
            _ => WebGl2::new(&canvas, preference == Preference::WebGl2),
        };
        let backend = match (webgl2, &self.backend) {
            (Some(webgl2), _) => Backend::WebGl2(webgl2),
            (None, Backend::Canvas2d(_)) => return Ok(()),
            (None, Backend::WebGl2(_)) => {
                canvas = blank()?;
                Backend::Canvas2d(Canvas2d::new(&canvas).ok_or("no Canvas 2D")?)
            }
        };
        self.forget_pages();
        self.canvas.replace_with_with_node_1(&canvas)?;
        self.canvas.set_width(0);
        loss::watch(&canvas);
        (self.canvas, self.backend) = (canvas, backend);
        Ok(())
    }
}
