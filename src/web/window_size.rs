//! Follows the size of the window, the part of it that is clear of notches, and its pixel ratio.

use super::browser::{Outcome, call, get, listen, window};
use crate::Viewport;
use stage::vec2;
use std::cell::Cell;
use web_sys::HtmlElement;

thread_local! {
    /// A resize may be too small to show in whole CSS pixels.
    static RESIZED: Cell<bool> = const { Cell::new(false) };
}

pub struct WindowSize {
    stage: HtmlElement,
    safe_area: HtmlElement,
    /// What was seen at the last look. Unlike exact sizes, these can be read without garbage.
    roughly: ([i32; 4], f64),
}

impl WindowSize {
    pub fn new(stage: HtmlElement, safe_area: HtmlElement) -> Outcome<Self> {
        listen(&window(), "resize", |_| RESIZED.set(true))?;
        Ok(Self { roughly: glance(&safe_area), stage, safe_area })
    }

    /// Call on every frame, since no event tells of every change of pixel ratio or safe area.
    pub fn change(&mut self) -> Option<Viewport> {
        let before = std::mem::replace(&mut self.roughly, glance(&self.safe_area));
        (RESIZED.take() || before != self.roughly).then(|| self.measure())
    }

    pub fn measure(&self) -> Viewport {
        // Not `offsetWidth`, whose rounding can leave the canvas a pixel short, and so blurred.
        let size = |element: &HtmlElement| {
            let bounds = call(element, "getBoundingClientRect", &[]).unwrap_or_default();
            let side = |name| get(&bounds, name).as_f64().unwrap_or_default() as f32;
            vec2(side("width"), side("height"))
        };
        let ([left, top, ..], pixel_ratio) = self.roughly;
        Viewport {
            size: size(&self.stage),
            pixel_ratio: pixel_ratio as f32,
            safe: (vec2(left as f32, top as f32), size(&self.safe_area)),
        }
    }
}

fn glance(area: &HtmlElement) -> ([i32; 4], f64) {
    let bounds = [area.offset_left(), area.offset_top(), area.offset_width(), area.offset_height()];
    (bounds, window().device_pixel_ratio())
}
