//! Where a character's hit boxes and attachment points are on the canvas.

use crate::pieces::affine;
use serde::Serialize;
use stage::{Affine2, Vec2, vec2};
use wingbeat::Animator;
use wingbeat::source::Shape;

const ELLIPSE_CORNERS: u8 = 32;

/// Only those that are on.
#[derive(Default, Serialize)]
pub struct Markers {
    /// Each one's name, its outline, and whether the pointer is inside it.
    boxes: Vec<(String, Vec<[f32; 2]>, bool)>,
    points: Vec<(String, [f32; 2])>,
}

impl Markers {
    /// `placement` leads from the character's space to the canvas's, where `pointer` is.
    pub fn place(animator: &Animator, placement: Affine2, pointer: Option<Vec2>) -> Self {
        let pointer = pointer.map(|at| placement.inverse().transform_point2(at));
        let boxes = animator.boxes().map(|placed| {
            let onto = placement * affine(placed.transform);
            let corners = outline(placed.shape).into_iter().map(|at| onto.transform_point2(at));
            let is_hit = pointer.is_some_and(|at| placed.contains(at.into()));
            (placed.name.to_owned(), corners.map(Into::into).collect(), is_hit)
        });
        let points = animator.rig().points().filter_map(|(id, name)| {
            Some((name.to_owned(), (placement * affine(animator.point(id)?)).translation.into()))
        });
        Self { boxes: boxes.collect(), points: points.collect() }
    }
}

fn outline(shape: &Shape) -> Vec<Vec2> {
    match *shape {
        Shape::Rect(left, top, width, height) => [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
            .map(|corner| vec2(left, top) + corner * vec2(width, height))
            .into(),
        Shape::Ellipse(x, y, across, down) => {
            let turn = |at| std::f32::consts::TAU * f32::from(at) / f32::from(ELLIPSE_CORNERS);
            let corner = |at| vec2(x, y) + Vec2::from_angle(turn(at)) * vec2(across, down);
            (0..ELLIPSE_CORNERS).map(corner).collect()
        }
        Shape::Polygon(ref corners) => corners.iter().copied().map(Vec2::from).collect(),
        _ => Vec::new(),
    }
}
