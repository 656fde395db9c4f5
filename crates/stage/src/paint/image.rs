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
    asked_at_ms: Option<f64>,
}

impl Image {
    pub fn new(url: &str) -> Result<Self, JsValue> {
        Ok(Self { url: url.to_owned(), element: HtmlImageElement::new()?, asked_at_ms: None })
    }

    /// Returns whether the download begins now.
    pub fn request(&mut self) -> bool {
        let is_new = self.asked_at_ms.is_none();
        if is_new {
            self.ask(&self.url.clone());
        }
        is_new
    }

    pub fn readiness(&self) -> Readiness {
        let Some(asked_at_ms) = self.asked_at_ms else { return Readiness::Waiting };
        match (self.element.complete(), self.element.natural_width()) {
            (false, _) if Date::now() - asked_at_ms < STALLED_MS => Readiness::Waiting,
            (false, _) | (true, 0) => Readiness::Failed,
            (true, _) => Readiness::Ready,
        }
    }

    pub fn retry_if_failed(&mut self) {
        if self.readiness() == Readiness::Failed {
            // A new address, since the browser may have cached the bad copy.
            self.ask(&(self.element.src() + "?"));
        }
    }

    fn ask(&mut self, url: &str) {
        self.element.set_src(url);
        self.asked_at_ms = Some(Date::now());
    }
}
