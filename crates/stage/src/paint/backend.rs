//! The two ways to paint, behind one type.

use super::canvas2d::Canvas2d;
use super::loss;
use super::webgl2::WebGl2;
use crate::Atlas;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

pub enum Backend {
    Canvas2d(Canvas2d),
    WebGl2(WebGl2),
}

impl Backend {
    pub fn learn_sprites(&self, atlas: &Atlas) -> Result<(), JsValue> {
        match self {
            Self::Canvas2d(_) => Ok(()),
            Self::WebGl2(backend) => backend.learn_sprites(atlas),
        }
    }

    /// Turns a freshly rasterised page into the surface that this backend draws from.
    pub fn adopt(&self, page: HtmlCanvasElement) -> Result<JsValue, JsValue> {
        match self {
            Self::Canvas2d(backend) => {
                backend.warm(&page);
                loss::watch(&page);
                Ok(page.into())
            }
            Self::WebGl2(backend) => {
                let texture = backend.upload(&page);
                page.set_width(0);
                texture
            }
        }
    }

    pub fn release(&self, surface: &JsValue) {
        match self {
            // Safari counts a canvas against its memory limit until it is emptied.
            Self::Canvas2d(_) => surface.unchecked_ref::<HtmlCanvasElement>().set_width(0),
            Self::WebGl2(backend) => backend.delete(surface),
        }
    }
}
