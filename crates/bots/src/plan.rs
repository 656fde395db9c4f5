//! Where a bot wants to be, and when it dives.

use rules::ascent::Guard;
use rules::{Point, UNIT};

use crate::sight::{Seen, Sight, near};
use crate::style::Style;

pub const CORNER: Point = Point::from_units(0, 720);
/// Under a boss, where its shots still land.
pub const LOITER: Point = Point::from_units(240, 600);
const IDLE: Point = Point::from_units(240, 500);
const CEILING: i32 = 40 * UNIT;
/// A pig below this cannot be got under in time.
pub const TOO_LOW: i32 = 600 * UNIT;
/// From a pig's skin to the places for shooting at it, diving on it and passing it.
pub const UNDER: i32 = 100 * UNIT;
pub const OVER: i32 = 85 * UNIT;
const BESIDE: i32 = 40 * UNIT;
/// The least height over a pig's skin that it dives from.
const LEAST_FALL: i32 = 25 * UNIT;

/// With this many ticks of ripeness left, there is time to swell a neighbour too.
const TIME_TO_SPARE: u32 = 100;
/// How much farther it would fly to add to a cluster than to begin one.
const JOINING: i32 = 500;
const DIVE_TICKS: u32 = 6;

/// What a bot means to do next.
#[derive(Clone, Copy)]
pub struct Errand {
    pub goal: Point,
    /// It is adding to a cluster, and will not dive yet.
    pub waits: bool,
}

pub fn choose(style: Style, sight: &Sight, bird: Point) -> Errand {
    let best =
        sight.pigs.iter().filter_map(|pig| errand(style, sight, pig, bird)).min_by_key(|e| e.0);
    let errand = best.map_or(Errand { goal: IDLE, waits: false }, |(_, errand)| errand);
    if style == Style::Camper {
        Errand { goal: Point::new(errand.goal.x, CEILING), ..errand }
    } else {
        errand
    }
}

/// The pig that a dive from here seems sure to burst.
pub fn prey(sight: &Sight, bird: Point) -> Option<Point> {
    let below = |pig: &&Seen| {
        let gap = pig.at - bird;
        let width =
            if pig.open_for > 0 { pig.radius + sight.reach.x } else { pig.radius + 8 * UNIT };
        (pig.open_for > 0 || pig.noticed)
            && (0..sight.reach.y + pig.radius).contains(&gap.y)
            && gap.x.abs() < width
    };
    let first = sight.pigs.iter().filter(below).min_by_key(|pig| pig.at.y)?;
    let clear = first.at.y - bird.y > first.radius + LEAST_FALL;

    (first.open_for > DIVE_TICKS && clear).then_some(first.at)
}

/// What it could do about one pig: a cost, and where to go.
fn errand(style: Style, sight: &Sight, pig: &Seen, bird: Point) -> Option<(i32, Errand)> {
    let over = pig.at - Point::new(0, pig.radius + OVER);
    let under = pig.at + Point::new(0, pig.radius + UNDER);
    let in_time = ((over - bird).length() / sight.speed) as u32 <= pig.open_for;
    let boss = sight.pigs.iter().find(|pig| pig.boss);
    // Its escort is the only way to burst a helmeted boss, so it is kept until the boss is ripe.
    if !pig.boss && boss.is_some_and(|boss| boss.guard == Guard::Helmet && !boss.ripe) {
        return None;
    }
    let (goal, eagerness) = match style {
        Style::Shooter if pig.swells || pig.ripe && !pig.boss => (under, 0),
        Style::Sweller if pig.swells && joins_cluster(sight, pig, bird) => (under, JOINING),
        Style::Sweller if pig.swells => (under, 0),
        Style::Shooter | Style::Sweller => return None,
        _ if pig.open_for > 0 && is_covered(sight, pig) => return None,
        _ if pig.open_for > 0 && in_time && (pig.ripe || bird.y < pig.at.y) => (over, 250),
        _ if pig.swells
            && matches!(style, Style::Skilled | Style::Staller | Style::Planner)
            && joins_cluster(sight, pig, bird) =>
        {
            (under, JOINING)
        }
        _ if pig.swells => (under, 0),
        _ if pig.guard == Guard::Pan => (over, 0),
        _ => return None,
    };
    if goal == under && pig.at.y > TOO_LOW {
        return None;
    }
    let waits = eagerness == JOINING;
    let eagerness = eagerness + if pig.boss { 200 } else { 0 };
    let cost = (goal - bird).length() - eagerness * UNIT;
    let must_pass = !pig.ripe && (bird.y < pig.at.y) == (goal == under);
    if must_pass {
        let side = if bird.x < pig.at.x { -1 } else { 1 };
        let lane = |side: i32| pig.at.x + side * (pig.radius + BESIDE);
        let x =
            if (20 * UNIT..460 * UNIT).contains(&lane(side)) { lane(side) } else { lane(-side) };
        let y = if (bird.x - pig.at.x).abs() < pig.radius { bird.y } else { goal.y };
        return Some((cost, Errand { goal: Point::new(x, y), waits }));
    }
    Some((cost, Errand { goal, waits }))
}

/// Whether another pig that a dive would burst lies just over this one.
pub fn is_covered(sight: &Sight, pig: &Seen) -> bool {
    let covers = |other: &Seen| {
        let gap = pig.at - other.at;
        (UNIT..OVER + pig.radius).contains(&gap.y) && gap.x.abs() < other.radius
    };
    sight.pigs.iter().any(|other| other.open_for > 0 && covers(other))
}

/// Whether this firm pig, still above the bird, would burst with a ripe one that can wait.
fn joins_cluster(sight: &Sight, pig: &Seen, bird: Point) -> bool {
    let mut ripe = sight.pigs.iter().filter(|other| other.ripe && other.open_for > 0);
    bird.y > pig.at.y + pig.radius
        && ripe.clone().all(|other| other.open_for > TIME_TO_SPARE / 2)
        && ripe.any(|other| {
            !other.boss && near(other.at, pig.at, sight.blast) && other.open_for > TIME_TO_SPARE
        })
}
