//! Where the field and the page's parts sit in the window, and the scales that everything is drawn at.

mod plan;
mod slots;
#[cfg(test)]
mod tests;

pub use plan::Plan;
pub use slots::{Needs, Rect, Slot};

use rules::{Field, Point, UNIT};
use stage::{Affine2, Vec2, vec2};

/// The longest side of a canvas that phones can be relied on for.
const TALLEST_CANVAS: f32 = 4096.0;
/// Of a 4K screen. A larger canvas is enlarged instead, which bounds the memory of all the art.
const MOST_PIXELS: f32 = 3840.0 * 2160.0;
/// Below this width for each unit of height, scenery is laid out tall. `menu.css` agrees.
const TALL_ASPECT: f32 = 1.25;
/// Beyond this, a band of scenery would be wider than a canvas may be.
const LARGEST_SCENERY_SCALE: f32 = 3.2;

/// The window, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub pixel_ratio: f32,
    /// The part that is clear of notches: its top left corner and its size.
    pub safe: (Vec2, Vec2),
}

impl Viewport {
    pub fn new(width: f32, height: f32, pixel_ratio: f32) -> Self {
        Self { size: vec2(width, height), pixel_ratio, safe: (Vec2::ZERO, vec2(width, height)) }
    }

    /// The field that a run of Classic starting now would get.
    pub fn field(self) -> Field {
        if self.size.y > self.size.x { Field::Tall } else { Field::Wide }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub viewport: Viewport,
    pub field: Field,
    pub needs: Needs,
    pub plan: Plan,
    /// The field's size in its own units.
    pub size: Vec2,
    /// The field's top left corner in CSS pixels, and CSS pixels to a field unit.
    pub corner: Vec2,
    pub scale: f32,
    /// The canvas's size.
    pub pixels: Vec2,
}

impl Layout {
    pub fn new(viewport: Viewport, field: Field, needs: Needs) -> Self {
        // A hidden frame has no size at all.
        let window = viewport.size.max(Vec2::ONE);
        let (size, (safe_corner, safe_size)) = (units(field.size()), viewport.safe);
        let plan = Plan::new(safe_size.max(Vec2::ONE), size, needs);
        let most = (MOST_PIXELS / window.element_product()).sqrt().min(TALLEST_CANVAS / window.y);
        let ratio = viewport.pixel_ratio.min(most);
        let pixels = (window * ratio).round().max(Vec2::ONE);
        let viewport = Viewport { size: window, ..viewport };
        Self {
            viewport,
            field,
            size,
            needs,
            plan,
            corner: safe_corner + plan.field.corner,
            scale: plan.field.size.y / size.y,
            pixels,
        }
    }

    /// Canvas pixels to a CSS pixel.
    pub fn ratio(&self) -> f32 {
        self.pixels.y / self.viewport.size.y
    }

    pub fn to_field(self, css: Vec2) -> Vec2 {
        (css - self.corner) / self.scale
    }

    pub fn field_to_pixels(&self) -> Affine2 {
        stage::place(self.corner * self.ratio(), 0.0, Vec2::splat(self.scale * self.ratio()))
    }

    pub fn is_tall(&self) -> bool {
        self.viewport.size.x <= self.viewport.size.y * TALL_ASPECT
    }

    /// Canvas pixels to a unit of scenery.
    pub fn scenery_scale(&self) -> f32 {
        (self.pixels.y / if self.is_tall() { 1100.0 } else { 720.0 }).min(LARGEST_SCENERY_SCALE)
    }
}

pub fn units(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / UNIT as f32
}

pub fn fixed(at: Vec2) -> Point {
    Point::new((at.x * UNIT as f32) as i32, (at.y * UNIT as f32) as i32)
}
