//! A page of the atlas while the browser rasterises it, a few sprites at a time.

use super::canvas::new_canvas;
use crate::{Atlas, Page, Placed};
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// A larger sprite is drawn in strips, since one may take a slow machine several frames' time.
const STRIP_PIXELS: u32 = 80_000;

pub struct Draft {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    sprites_done: usize,
    /// Of the next sprite.
    rows_done: u16,
}

impl Draft {
    pub fn new(atlas: &Atlas, page: &Page) -> Result<Self, JsValue> {
        let (canvas, context) = new_canvas(page.size)?;
        context.set_image_smoothing_enabled(!atlas.is_blocky(page.group));
        Ok(Self { canvas, context, sprites_done: 0, rows_done: 0 })
    }

    /// Draws one strip, and more until a time of day. Returns whether the page is whole.
    pub fn go_on(
        &mut self,
        atlas: &Atlas,
        page: &Page,
        image: &HtmlImageElement,
        until_ms: f64,
    ) -> Result<bool, JsValue> {
        let sprites = atlas.sprites_on(page);
        while let Some(sprite) = sprites.get(self.sprites_done) {
            let [_, _, width, height] = sprite.pixels;
            let rows =
                (STRIP_PIXELS / u32::from(width)).min((height - self.rows_done).into()) as u16;
            let size = atlas.sheet(page.group).size;
            draw(&self.context, sprite, [self.rows_done, rows], image, size)?;
            self.rows_done = (self.rows_done + rows) % height;
            self.sprites_done += usize::from(self.rows_done == 0);
            if Date::now() > until_ms {
                break;
            }
        }
        Ok(self.sprites_done == sprites.len())
    }
}

/// Draws the whole image through a clip: browsers agree on that for SVG, and disagree on source
/// rectangles.
fn draw(
    context: &CanvasRenderingContext2d,
    sprite: &Placed,
    [first_row, rows]: [u16; 2],
    image: &HtmlImageElement,
    sheet_size: [u16; 2],
) -> Result<(), JsValue> {
    let [sheet_width, sheet_height] = sheet_size.map(f64::from);
    let [x, y, width, height] = sprite.pixels.map(f64::from);
    let [left, top, units_wide, units_high] = sprite.bounds.map(f64::from);
    let (scale_x, scale_y) = (width / units_wide, height / units_high);
    let shift_x = x - (f64::from(sprite.pivot.x) + left) * scale_x;
    let shift_y = y - (f64::from(sprite.pivot.y) + top) * scale_y;
    context.save();
    context.begin_path();
    context.rect(x, y + f64::from(first_row), width, rows.into());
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
    Ok(())
}
