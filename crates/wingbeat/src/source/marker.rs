//! Things on bones that are not drawn: hit boxes and attachment points.

use super::record::{builder, record};

record! {
    /// An area on a bone that the host tests points against.
    pub struct HitBox {
        /// By default the bone named like the box, or else the first.
        bone: String = String::new(),
        /// In the bone's space. Required.
        shape: Option<self::Shape> = None,
        /// At rest.
        on: bool = true,
    }
}

builder! {
    HitBox {
        bone(bone: &str) = bone.into();
        shape(shape: Shape) = Some(shape);
        on(on: bool) = on;
    }
}

/// The outline of a hit box.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape {
    /// Its left, top, width and height.
    Rect(f32, f32, f32, f32),
    /// Its centre's x and y, and its radius along each.
    Ellipse(f32, f32, f32, f32),
    /// Three or more corners. It need not be convex.
    Polygon(Vec<(f32, f32)>),
}

impl Shape {
    /// Whether a point, in the shape's own space, is inside it.
    pub fn contains(&self, (x, y): (f32, f32)) -> bool {
        match *self {
            Self::Rect(left, top, width, height) => {
                (left..=left + width).contains(&x) && (top..=top + height).contains(&y)
            }
            Self::Ellipse(centre_x, centre_y, radius_x, radius_y) => {
                let (x, y) = ((x - centre_x) / radius_x, (y - centre_y) / radius_y);
                x * x + y * y <= 1.0
            }
            Self::Polygon(ref corners) => {
                // A ray from inside crosses the outline an odd number of times.
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossed = edges.filter(|&(&(x0, y0), &(x1, y1))| {
                    (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                });
                crossed.count() % 2 == 1
            }
        }
    }
}

record! {
    /// A place on a bone where the host attaches things.
    pub struct Point {
        /// By default the bone named like the point, or else the first.
        bone: String = String::new(),
        /// On the bone.
        pos: (f32, f32) = (0.0, 0.0),
        /// On the bone.
        rot: f32 = 0.0,
        /// At rest.
        on: bool = true,
    }
}

builder! {
    Point {
        bone(bone: &str) = bone.into();
        pos(x: f32, y: f32) = (x, y);
        rot(degrees: f32) = degrees;
        on(on: bool) = on;
    }
}
