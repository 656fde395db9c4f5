//! Getting to a goal unhurt: try a few short flights, and take the best.

use rules::ascent::{FIELD, HEART_RADIUS};
use rules::{Point, UNIT};

use crate::sight::{Danger, Sight, ahead, near};

/// It imagines flying for this many ticks, and then waiting.
const FLIGHT: i32 = 16;
const MOMENTS: [i32; 7] = [3, 6, 10, 14, 18, 24, 30];
const CLEARANCE: i32 = HEART_RADIUS + 14 * UNIT;
/// A heart against a stagger.
const HURT: i32 = 8;
const EDGE: Point = Point::from_units(24, 28);
const DIRECTIONS: [(i32, i32); 9] =
    [(0, 0), (10, 0), (-10, 0), (0, 10), (0, -10), (7, 7), (-7, 7), (7, -7), (-7, -7)];

pub fn safe_step(sight: &Sight, bird: Point, goal: Point) -> Point {
    let inside = |at: Point| at.clamped(EDGE, FIELD.size() - EDGE);
    let (goal, range) = (inside(goal), FLIGHT * sight.speed);
    let straight = bird + (goal - bird).limited(range);
    if risk(sight, bird, straight) == 0 {
        return goal;
    }
    let swerves =
        DIRECTIONS.map(|(x, y)| inside(bird + Point::new(x * range / 10, y * range / 10)));
    let cost = |&end: &Point| (risk(sight, bird, end), (goal - end).length());
    swerves.into_iter().min_by_key(cost).unwrap_or(straight)
}

/// Higher for more brushes with danger, and for sooner ones.
fn risk(sight: &Sight, from: Point, to: Point) -> i32 {
    let path = MOMENTS.map(|tick| (tick, from + (to - from).scaled(tick.min(FLIGHT), FLIGHT)));
    let weight = |&(tick, _): &(i32, Point)| 2 * FLIGHT - tick;
    let brushes = |danger: &Danger| -> i32 {
        let touches = |&&(tick, at): &&(i32, Point)| {
            near(ahead(danger.at, danger.velocity, tick), at, danger.radius + CLEARANCE)
        };
        path.iter().filter(touches).map(weight).sum::<i32>() * if danger.hurts { HURT } else { 1 }
    };
    let close = |danger: &&Danger| near(danger.at, from, danger.radius + 220 * UNIT);
    let struck = |&&(_, at): &&(i32, Point)| {
        sight.bolt.is_some_and(|(x, half)| (at.x - x).abs() < half + CLEARANCE)
    };
    sight.dangers.iter().filter(close).map(brushes).sum::<i32>()
        + path.iter().filter(struck).map(weight).sum::<i32>() * HURT
}
