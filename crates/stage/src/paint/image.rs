//! The download of a sheet's image.

use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::HtmlImageElement;

/// A browser never gives up on a download that has stalled, so it counts as failed after this.
/// It may still arrive.
const STALLED_MS: f64 = 20_000.0;

/// Whether the images that a frame needs have arrived, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Ready,
    Waiting,
    Failed,
}

pub struct Image {
    pub url: String,
    pub element: HtmlImageElement,
    asked_at_ms: f64,
}

impl Image {
    pub fn request(url: &str) -> Result<Self, JsValue> {
        let element = HtmlImageElement::new()?;
        element.set_src(url);
        Ok(Self { url: url.to_owned(), element, asked_at_ms: Date::now() })
    }

    pub fn readiness(&self) -> Readiness {
        match (self.element.complete(), self.element.natural_width()) {
            (false, _) if Date::now() - self.asked_at_ms < STALLED_MS => Readiness::Waiting,
            (false, _) | (true, 0) => Readiness::Failed,
            (true, _) => Readiness::Ready,
        }
    }

    pub fn retry_if_failed(&mut self) {
        if self.readiness() == Readiness::Failed {
            // A new address, since the browser may have cached the bad copy.
            self.element.set_src(&(self.element.src() + "?"));
            self.asked_at_ms = Date::now();
        }
    }
}
