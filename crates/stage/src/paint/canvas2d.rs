//! The Canvas 2D painter: one `drawImage` a quad. It is the faster one without a GPU.

use super::pages::{Pages, new_canvas};
use crate::{Atlas, DrawList, Quad};
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Canvas2d {
    context: CanvasRenderingContext2d,
}

impl Canvas2d {
    pub fn new(canvas: &HtmlCanvasElement) -> Result<Self, JsValue> {
        // An opaque canvas spares the compositor a blend of the whole window.
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into())?;
        let context = canvas.get_context_with_context_options("2d", &options)?;
        Ok(Self { context: context.ok_or("no Canvas 2D")?.unchecked_into() })
    }

    pub fn paint(&self, atlas: &Atlas, pages: &Pages, list: &DrawList) -> Result<(), JsValue> {
        for quad in list.quads() {
            let sprite = atlas.sprite(quad.sprite);
            let Some(page) = sprite.page.and_then(|page| pages.canvas(page)) else { continue };
            let [a, b, c, d, x, y] = quad.transform.to_cols_array().map(f64::from);
            self.context.set_transform(a, b, c, d, x, y)?;
            self.context.set_global_alpha(quad.opacity.into());
            let from @ [_, _, width, height] = sprite.pixels.map(f64::from);
            let to = if quad.unscaled {
                [0.0, 0.0, width, height]
            } else {
                sprite.bounds.map(f64::from)
            };
            if quad.tint == Quad::UNTINTED {
                copy(&self.context, page, from, to)?;
            } else {
                copy(
                    &self.context,
                    &tinted(page, from, quad.tint)?,
                    [0.0, 0.0, width, height],
                    to,
                )?;
            }
        }
        Ok(())
    }
}

fn tinted(
    page: &HtmlCanvasElement,
    from: [f64; 4],
    [red, green, blue]: [u8; 3],
) -> Result<HtmlCanvasElement, JsValue> {
    let [_, _, width, height] = from;
    let (canvas, context) = new_canvas([width as u16, height as u16])?;
    context.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
    context.fill_rect(0.0, 0.0, width, height);
    for operation in ["multiply", "destination-in"] {
        context.set_global_composite_operation(operation)?;
        copy(&context, page, from, [0.0, 0.0, width, height])?;
    }
    Ok(canvas)
}

fn copy(
    context: &CanvasRenderingContext2d,
    source: &HtmlCanvasElement,
    from: [f64; 4],
    to: [f64; 4],
) -> Result<(), JsValue> {
    context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        source, from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3],
    )
}
