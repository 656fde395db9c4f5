//! How Canvas 2D paints a quad. Without a GPU, smoothing and turning are most of the cost.

use crate::{Affine2, Fit, Placed, Quad, vec2};

/// A hurried sprite is set upright if it leans less than this, as a tangent.
const MOST_LEAN: f32 = 0.15;
/// One with no side over `SMALL` pixels may lean further, since its edges hardly move.
const MOST_LEAN_IF_SMALL: f32 = 0.7;
const SMALL: f32 = 20.0;

#[derive(Debug, PartialEq)]
pub struct Stroke {
    pub is_smooth: bool,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Left, top, width and height on the canvas, and whether the sprite is mirrored within them.
    Pixels([i32; 4], bool),
    /// Where the quad's transform puts it.
    Transformed,
}

impl Stroke {
    #[inline]
    pub fn of(quad: &Quad, sprite: &Placed, is_hurried: bool) -> Self {
        let [_, _, width, height] = sprite.pixels.map(i32::from);
        let area = quad.transform.matrix2.determinant() * sprite.bounds[2] * sprite.bounds[3];
        // An enlarged sprite would show its pixels.
        let is_hurried = is_hurried && area.abs() <= (width * height) as f32;
        let corner = quad.transform.translation;
        let place = match quad.fit {
            Fit::Unscaled => {
                Place::Pixels([corner.x as i32, corner.y as i32, width, height], false)
            }
            _ if is_hurried => set_upright(quad.transform, sprite.bounds),
            _ => Place::Transformed,
        };
        Self { is_smooth: !is_hurried && quad.fit != Fit::Flat, place }
    }
}

fn set_upright(transform: Affine2, [left, top, width, height]: [f32; 4]) -> Place {
    let (across, down) = (transform.x_axis * width, transform.y_axis * height);
    let size = vec2(across.length(), down.length());
    let most = if size.max_element() <= SMALL { MOST_LEAN_IF_SMALL } else { MOST_LEAN };
    if !(across.y.abs() < most * across.x.abs() && down.x.abs() < most * down.y) {
        return Place::Transformed;
    }
    let middle = transform.transform_point2(vec2(left + width / 2.0, top + height / 2.0));
    let corner = middle - size / 2.0;
    let pixels = [corner.x, corner.y, size.x, size.y].map(|pixels| (pixels + 0.5).floor() as i32);
    Place::Pixels(pixels, across.x < 0.0)
}

#[test]
fn only_hurried_sprites_that_lean_little_are_set_upright() {
    let stroke = |side: f32, degrees: f32, scale_x: f32, is_hurried| {
        let mut sprite = Placed::default();
        sprite.bounds = [-side / 2.0, -side / 2.0, side, side];
        sprite.pixels = [0, 0, side as u16 + 1, side as u16 + 1];
        let transform = crate::place(vec2(100.0, 60.0), degrees / 360.0, vec2(scale_x, 1.0));
        Stroke::of(&Quad::new(Default::default(), transform, 1.0), &sprite, is_hurried)
    };
    let rough = |place| Stroke { is_smooth: false, place };
    let exact = Stroke { is_smooth: true, place: Place::Transformed };
    assert_eq!(stroke(80.0, 5.0, 1.0, true), rough(Place::Pixels([60, 20, 80, 80], false)));
    assert_eq!(stroke(16.0, 30.0, -1.0, true), rough(Place::Pixels([92, 52, 16, 16], true)));
    for (side, degrees) in [(80.0, 12.0), (16.0, 50.0), (4.0, 90.0), (4.0, 180.0)] {
        assert_eq!(stroke(side, degrees, 1.0, true), rough(Place::Transformed));
    }
    assert_eq!(stroke(80.0, 5.0, 1.0, false), exact);
    assert_eq!(stroke(80.0, 0.0, 2.0, true), exact);
}
