//! Makes canvases and their contexts.

use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// An opaque canvas spares the compositor a blend of the whole window. Sprites bring their own
/// soft edges, and come in order.
pub fn context(canvas: &HtmlCanvasElement, kind: &str) -> Option<Object> {
    let options = Object::new();
    for unwanted in ["alpha", "antialias", "depth"] {
        Reflect::set(&options, &unwanted.into(), &JsValue::FALSE).ok()?;
    }
    canvas.get_context_with_context_options(kind, &options).ok()?
}

pub fn new_canvas(
    [width, height]: [u16; 2],
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    canvas.set_width(width.into());
    canvas.set_height(height.into());
    let context = canvas.get_context("2d")?.ok_or("no Canvas 2D")?.unchecked_into();
    Ok((canvas, context))
}

/// Finds the canvas or texture that holds a page of the atlas.
pub type Surfaces<'a> = &'a dyn Fn(u16) -> Option<&'a JsValue>;
