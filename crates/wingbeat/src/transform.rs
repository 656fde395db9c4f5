//! The 2D affine transform in which poses are handed to the host.

use std::f32::consts::PI;
use std::ops::Mul;

use crate::lanes::Lanes;
use crate::vector::Vector;

/// Bones' scales multiply down the skeleton. They stop here, where all that follows is still finite.
pub(crate) const LARGEST_SCALE: f32 = 1e12;
const FURTHEST: f32 = 1e18;

/// A 2D affine transform, in the order that Canvas 2D and SVG use:
/// a point `(px, py)` goes to `(a·px + c·py + x, b·px + d·py + y)`.
///
/// ```
/// use wingbeat::Transform;
///
/// let character = Transform::new((100.0, 50.0), 0.0, (-1.0, 1.0));
/// let hand = Transform::new((10.0, 0.0), 0.0, (1.0, 1.0));
/// assert_eq!((character * hand).apply((0.0, 0.0)), (90.0, 50.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where the x axis points: its x.
    pub a: f32,
    /// Where the x axis points: its y.
    pub b: f32,
    /// Where the y axis points: its x.
    pub c: f32,
    /// Where the y axis points: its y.
    pub d: f32,
    /// Where the origin goes: its x.
    pub x: f32,
    /// Where the origin goes: its y.
    pub y: f32,
}

impl Transform {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self { a: 1.0, b: 0.0, c: 0.0, d: 1.0, x: 0.0, y: 0.0 };

    /// Scales, then turns by `degrees` (clockwise when y points down), then moves to `pos`.
    #[inline(always)]
    pub fn new(pos: (f32, f32), degrees: f32, scale: (f32, f32)) -> Self {
        let ((x, y), (sin, cos)) = (pos, sin_cos(degrees));
        Self { a: cos * scale.0, b: sin * scale.0, c: -sin * scale.1, d: cos * scale.1, x, y }
    }

    /// Where a point goes.
    #[inline(always)]
    pub fn apply(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y)
    }

    /// The angle of the x axis, from −180 to 180.
    pub fn degrees(&self) -> f32 {
        self.b.atan2(self.a).to_degrees()
    }

    /// The scale that goes with [`degrees`](Self::degrees), for an engine that places a sprite by
    /// position, angle and scale. A mirror shows as a negative y. Shear, which a turned bone gets
    /// from an unevenly scaled parent, is lost.
    ///
    /// ```
    /// # use wingbeat::Transform;
    /// let mirrored = Transform::new((0.0, 0.0), 30.0, (-2.0, 3.0));
    /// let (x, y) = mirrored.scale();
    /// assert_eq!([mirrored.degrees(), x, y].map(f32::round), [-150.0, 2.0, -3.0]);
    /// assert_eq!(Transform::new((0.0, 0.0), 0.0, (0.0, 3.0)).scale(), (0.0, 3.0));
    /// ```
    pub fn scale(&self) -> (f32, f32) {
        let x = self.a.hypot(self.b);
        (x, if x > 0.0 { self.area() / x } else { self.c.hypot(self.d) })
    }

    /// `[a, b, c, d, x, y]`, as glam's `Affine2::from_cols_array` takes them.
    pub fn to_array(&self) -> [f32; 6] {
        [self.a, self.b, self.c, self.d, self.x, self.y]
    }

    /// The transform that undoes this one, unless this one is flat or not finite.
    ///
    /// ```
    /// # use wingbeat::Transform;
    /// let character = Transform::new((100.0, 50.0), 0.0, (2.0, 2.0));
    /// assert_eq!(character.inverse().unwrap().apply((120.0, 50.0)), (10.0, 0.0));
    /// assert_eq!(Transform::new((0.0, 0.0), 0.0, (0.0, 1.0)).inverse(), None);
    /// ```
    pub fn inverse(&self) -> Option<Self> {
        let area = self.area();
        let (a, b, c, d) = (self.d / area, -self.b / area, -self.c / area, self.a / area);
        let (x, y) = (-(a * self.x + c * self.y), -(b * self.x + d * self.y));
        (area + a + b + c + d + x + y).is_finite().then_some(Self { a, b, c, d, x, y })
    }

    /// With the y axis turned so many degrees further.
    #[inline(always)]
    pub(crate) fn sheared(mut self, degrees: f32) -> Self {
        if degrees != 0.0 {
            Vector { x: self.c, y: self.d } = turned_by(Vector { x: self.c, y: self.d }, degrees);
        }
        self
    }

    /// Of the unit square, and below 0 in a mirror.
    #[inline(always)]
    pub(crate) fn area(&self) -> f32 {
        self.a * self.d - self.b * self.c
    }

    #[inline(always)]
    pub(crate) fn is_mirrored(&self) -> bool {
        self.area() < 0.0
    }

    #[inline(always)]
    pub(crate) fn origin(&self) -> Vector {
        Vector { x: self.x, y: self.y }
    }

    /// The sine and cosine of [`degrees`](Self::degrees).
    #[inline(always)]
    pub(crate) fn turn(&self) -> (f32, f32) {
        Vector { x: self.a, y: self.b }.turn()
    }

    pub(crate) fn point(&self, point: Vector) -> Vector {
        self.direction(point) + self.origin()
    }

    #[inline(always)]
    pub(crate) fn direction(&self, Vector { x, y }: Vector) -> Vector {
        Vector { x: self.a * x + self.c * y, y: self.b * x + self.d * y }
    }

    /// Turned about its own origin, by a sine and a cosine.
    #[inline(always)]
    pub(crate) fn turned(mut self, turn: (f32, f32)) -> Self {
        Vector { x: self.a, y: self.b } = Vector { x: self.a, y: self.b }.turned(turn);
        Vector { x: self.c, y: self.d } = Vector { x: self.c, y: self.d }.turned(turn);
        self
    }

    /// A fraction of the way to another, entry by entry.
    pub(crate) fn towards(&self, other: &Self, t: f32) -> Self {
        let (from, to) = (self.to_array(), other.to_array());
        let [a, b, c, d, x, y] = std::array::from_fn(|at| to[at] + (from[at] - to[at]) * (1.0 - t));
        Self { a, b, c, d, x, y }
    }

    pub(crate) fn bounded(self) -> Self {
        let scale = |entry| within(entry, -LARGEST_SCALE, LARGEST_SCALE);
        let (x, y) = (within(self.x, -FURTHEST, FURTHEST), within(self.y, -FURTHEST, FURTHEST));
        Self { a: scale(self.a), b: scale(self.b), c: scale(self.c), d: scale(self.d), x, y }
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Mul for Transform {
    type Output = Self;

    /// `outer * inner` applies `inner` first.
    #[inline(always)]
    fn mul(self, inner: Self) -> Self {
        let (x, y) = self.apply((inner.x, inner.y));
        Self {
            a: self.a * inner.a + self.c * inner.b,
            b: self.b * inner.a + self.d * inner.b,
            c: self.a * inner.c + self.c * inner.d,
            d: self.b * inner.c + self.d * inner.d,
            x,
            y,
        }
    }
}

fn turned_by(vector: Vector, degrees: f32) -> Vector {
    vector.turned(sin_cos(degrees))
}

/// Like `clamp`, but NaN gives `low`, and no panic message brings float formatting into a game.
#[inline(always)]
pub(crate) fn within(value: f32, low: f32, high: f32) -> f32 {
    // As two choices in a row, each of which is one instruction and no branch.
    let raised = if value > low { value } else { low };
    if high < raised { high } else { raised }
}

/// The same direction, between −180° and 180°.
#[inline(always)]
pub(crate) fn shortest<N: Lanes>(degrees: N) -> N {
    // A float this large has no bits left for a fraction, so adding it rounds without a call.
    let rounder = N::of(12_582_912.0);
    let turns = (degrees * N::of(1.0 / 360.0) + rounder) - rounder;
    degrees - N::of(360.0) * turns
}

/// Sine and cosine to within 2e-6, with no branch and the same bits on every platform.
///
/// The series converge quickly for half the angle, and doubling it takes two products.
#[inline(always)]
pub(crate) fn sin_cos<N: Lanes>(degrees: N) -> (N, N) {
    const SINE: [f32; 5] =
        [1.0 / 6.0, 1.0 / 120.0, 1.0 / 5040.0, 1.0 / 362_880.0, 1.0 / 39_916_800.0];
    const COSINE: [f32; 5] =
        [1.0 / 2.0, 1.0 / 24.0, 1.0 / 720.0, 1.0 / 40_320.0, 1.0 / 3_628_800.0];
    let half = shortest(degrees) * N::of(PI / 360.0);
    let (sin, cos) = (half * series(half * half, SINE), series(half * half, COSINE));
    let twice = N::of(2.0) * sin;
    (twice * cos, N::of(1.0) - twice * sin)
}

#[inline(always)]
fn series<N: Lanes>(square: N, [a, b, c, d, e]: [f32; 5]) -> N {
    let tail = N::of(c) - square * (N::of(d) - square * N::of(e));
    N::of(1.0) - square * (N::of(a) - square * (N::of(b) - square * tail))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sine_and_cosine_match_the_standard_library() {
        for tenths in -10_000..10_000 {
            let degrees = tenths as f32 / 10.0;
            let (sin, cos) = super::sin_cos(degrees);
            let (true_sin, true_cos) = f64::from(degrees).to_radians().sin_cos();
            assert!((f64::from(sin) - true_sin).abs() < 2e-6, "sine of {degrees}");
            assert!((f64::from(cos) - true_cos).abs() < 2e-6, "cosine of {degrees}");
            let (sines, cosines) = super::sin_cos(wide::f32x4::splat(degrees));
            assert_eq!((sines.to_array(), cosines.to_array()), ([sin; 4], [cos; 4]));
        }
    }
}
