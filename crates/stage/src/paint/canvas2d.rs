//! The Canvas 2D painter: one `drawImage` a quad. It is the faster one without a GPU.
//!
//! A fraction that crosses from wasm to JavaScript is put on the garbage-collected heap, and a
//! frame has thousands. So only whole numbers cross, and fractions that were made once and kept.

use super::canvas::{Surfaces, context, new_canvas};
use crate::stroke::{Place, Stroke};
use crate::{Affine2, Atlas, DrawList, Fit, Quad, SpriteId};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Transforms cross in whole numbers of these to a pixel.
const STEPS: f32 = 8192.0;

#[wasm_bindgen]
extern "C" {
    /// `CanvasRenderingContext2d`, without web-sys's fractions and its garbage for catching errors.
    type Context;

    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: &JsValue, b: i32, c: i32, d: &JsValue, x: i32, y: i32);

    #[wasm_bindgen(method)]
    fn transform(this: &Context, a: i32, b: i32, c: i32, d: i32, x: i32, y: i32);

    #[wasm_bindgen(method, setter = globalAlpha)]
    fn set_alpha(this: &Context, alpha: &JsValue);

    #[wasm_bindgen(method, setter = imageSmoothingEnabled)]
    fn set_smoothing(this: &Context, is_on: bool);

    #[wasm_bindgen(method)]
    fn save(this: &Context);

    #[wasm_bindgen(method)]
    fn restore(this: &Context);

    #[wasm_bindgen(method, js_name = beginPath)]
    fn begin_path(this: &Context);

    #[wasm_bindgen(method)]
    fn rect(this: &Context, x: i32, y: i32, width: i32, height: i32);

    #[wasm_bindgen(method)]
    fn clip(this: &Context);

    #[wasm_bindgen(method, js_name = drawImage)]
    #[allow(clippy::too_many_arguments)]
    fn draw_image(
        this: &Context,
        image: &JsValue,
        from_x: i32,
        from_y: i32,
        from_width: i32,
        from_height: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

impl Context {
    fn copy(&self, image: &JsValue, from: [i32; 4], to: [i32; 4]) {
        self.draw_image(image, from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3]);
    }
}

pub struct Canvas2d {
    context: Context,
    one_step: JsValue,
    minus_one: JsValue,
    /// From 0 to 1, by a quad's `alpha`.
    fractions: Vec<JsValue>,
}

impl Canvas2d {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        Some(Self {
            context: context(canvas, "2d")?.unchecked_into(),
            one_step: (1.0 / STEPS).into(),
            minus_one: (-1).into(),
            fractions: (0..256).map(|alpha| (f64::from(alpha) / 255.0).into()).collect(),
        })
    }

    /// Browsers put off painting a page until it is first used, which might be in mid-run.
    pub fn warm(&self, page: &HtmlCanvasElement) {
        self.context.set_alpha(&self.fractions[0]);
        self.context.copy(page, [0, 0, 1, 1], [0, 0, 1, 1]);
    }

    /// Leaves the pixels outside two columns as they are.
    pub fn paint_between(
        &self,
        [left, right]: [i32; 2],
        atlas: &Atlas,
        surfaces: Surfaces,
        list: &DrawList,
    ) -> Result<(), JsValue> {
        self.context.save();
        self.use_pixels(false);
        self.context.begin_path();
        self.context.rect(left, 0, right - left, i16::MAX.into());
        self.context.clip();
        let outcome = self.paint(atlas, surfaces, list);
        self.context.restore();
        outcome
    }

    pub fn paint(&self, atlas: &Atlas, surfaces: Surfaces, list: &DrawList) -> Result<(), JsValue> {
        let context = &self.context;
        let (mut alpha, mut smoothing, mut mirroring) = (None, None, None);
        let mut last_tinted = None;
        for index in 0..list.quads().len() {
            let quad = &list.quads()[index];
            let sprite = atlas.sprite(quad.sprite);
            let Some(page) = sprite.page.and_then(surfaces) else { continue };
            let Stroke { is_smooth, place } = Stroke::of(quad, sprite, list.is_hurried);
            if alpha.replace(quad.alpha) != alpha {
                context.set_alpha(&self.fractions[usize::from(quad.alpha)]);
            }
            if smoothing.replace(is_smooth) != smoothing {
                context.set_smoothing(is_smooth);
            }
            let to = match place {
                Place::Pixels([x, y, width, height], is_mirrored) => {
                    if mirroring.replace(is_mirrored) != mirroring {
                        self.use_pixels(is_mirrored);
                    }
                    [if is_mirrored { -x - width } else { x }, y, width, height]
                }
                Place::Transformed => {
                    mirroring = None;
                    self.use_transform(quad.transform);
                    sprite.bounds.map(|units| units as i32)
                }
            };
            #[cfg(feature = "effects")]
            let _effect = list.effect(index).map(|effect| effects::begin(context, effect));
            let (image, from) = source(quad, page, sprite.pixels.map(i32::from), &mut last_tinted)?;
            context.copy(image, from, to);
        }
        Ok(())
    }

    fn use_pixels(&self, is_mirrored: bool) {
        let one = &self.fractions[255];
        self.context.set_transform(
            if is_mirrored { &self.minus_one } else { one },
            0,
            0,
            one,
            0,
            0,
        );
    }

    fn use_transform(&self, transform: Affine2) {
        let [a, b, c, d, x, y] =
            transform.to_cols_array().map(|value| (value * STEPS + 0.5).floor() as i32);
        self.context.set_transform(&self.one_step, 0, 0, &self.one_step, 0, 0);
        self.context.transform(a, b, c, d, x, y);
    }
}

/// A sprite in one colour. It is kept because the triangles of a mesh all show the same.
type Tinted = ((SpriteId, [u8; 3]), JsValue);

/// The image that a quad shows, and the pixels of it.
fn source<'a>(
    quad: &Quad,
    page: &'a JsValue,
    pixels @ [x, y, width, height]: [i32; 4],
    last_tinted: &'a mut Option<Tinted>,
) -> Result<(&'a JsValue, [i32; 4]), JsValue> {
    if quad.tint != Quad::UNTINTED {
        let wanted = (quad.sprite, quad.tint);
        let image = match last_tinted.take() {
            Some((made, image)) if made == wanted => image,
            _ => tinted(page, pixels, quad.tint)?,
        };
        Ok((&last_tinted.insert((wanted, image)).1, [0, 0, width, height]))
    } else if quad.fit == Fit::Flat {
        // Browsers paint one unsmoothed pixel as they would a plain colour.
        Ok((page, [x + width / 2, y + height / 2, 1, 1]))
    } else {
        Ok((page, pixels))
    }
}

fn tinted(page: &JsValue, from: [i32; 4], [red, green, blue]: [u8; 3]) -> Result<JsValue, JsValue> {
    let [_, _, width, height] = from;
    let (canvas, context) = new_canvas([width as u16, height as u16])?;
    context.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
    context.fill_rect(0.0, 0.0, width.into(), height.into());
    for operation in ["multiply", "destination-in"] {
        context.set_global_composite_operation(operation)?;
        context.unchecked_ref::<Context>().copy(page, from, [0, 0, width, height]);
    }
    Ok(canvas.into())
}

#[cfg(feature = "effects")]
mod effects {
    use wasm_bindgen::JsCast;
    use web_sys::CanvasRenderingContext2d;

    /// The effect lasts until this is dropped.
    pub struct Begun<'a>(&'a CanvasRenderingContext2d);

    pub(super) fn begin(context: &super::Context, effect: crate::Effect) -> Begun<'_> {
        let context: &CanvasRenderingContext2d = context.unchecked_ref();
        context.save();
        if effect.is_additive {
            context.set_global_composite_operation("lighter").ok();
        }
        if let Some(corners) = effect.clip {
            context.begin_path();
            corners.iter().for_each(|corner| context.line_to(corner.x.into(), corner.y.into()));
            context.clip();
        }
        Begun(context)
    }

    impl Drop for Begun<'_> {
        fn drop(&mut self) {
            self.0.restore();
        }
    }
}
