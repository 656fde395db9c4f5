//! How pigs move. A boss steers itself.

use super::borrows::Rules;
use crate::ascent::book::{Number, Path, Rulebook};
use crate::ascent::measure::{length, per_second, sine, turned, within};
use crate::ascent::state::{Pig, PigState, Player, nearest_bird};
use crate::{Point, UNIT};

const WALL: i32 = 36 * UNIT;
/// Pigs that move sideways keep this far from others.
const ELBOW_ROOM: i32 = 52 * UNIT;
const LEAVING_SPEED: i32 = per_second(600);
const SWAY_WIDTH: i32 = 28 * UNIT;
const DRIFT_SPEED: i32 = per_second(60);
const CHASE_SPEED: i32 = per_second(45);
/// From a boss's firm skin to the centres of the pigs that attend it.
const ESCORT_GAP: i32 = 42 * UNIT;
const SWAY_DEGREES_PER_TICK: i32 = 2;
/// A circling pig keeps this many degrees behind the next.
const ESCORT_DEGREES: i32 = 25;

pub fn move_pig(rules: Rules, sink: i32, players: &[Player], pigs: &mut [Pig], index: usize) {
    if pigs[index].path == Path::Escort {
        follow_boss(rules.book, pigs, index);
    }
    let pig = &mut pigs[index];
    match pig.state {
        // Covers the same share of the way as a steady braking would.
        PigState::Arriving => pig.at += (pig.home - pig.at).scaled(2, pig.timer.left() as i32 + 1),
        PigState::Leaving => pig.at.y -= LEAVING_SPEED,
        PigState::Primed => {}
        _ if pig.boss || pig.path == Path::Hover => {}
        _ if pig.path == Path::Escort => pig.at = pig.home,
        PigState::Flying => {
            let fall = if pig.angry { sink * 3 / 2 } else { sink };
            follow_path(players, pigs, index);
            pigs[index].at.y += fall;
        }
        _ => {
            pig.at += Point::new(0, sink)
                .scaled(rules.numbers.count(Number::RipeSinkPermille) as i32, 1000);
            let jetting = pig.attack.is_some() && !pig.is_telling();
            if jetting {
                pig.slide_between_walls(WALL);
            }
        }
    }
}

fn follow_path(players: &[Player], pigs: &mut [Pig], index: usize) {
    let Pig { at, path, slide, angle, .. } = pigs[index];
    let heading = if path == Path::Chase { nearest_bird(players, at).x - at.x } else { slide };
    let in_the_way = |other: &Pig| {
        (other.at.x - at.x).signum() * heading.signum() > 0 && within(other.at, at, ELBOW_ROOM)
    };
    let blocked = matches!(path, Path::Drift | Path::Chase) && pigs.iter().any(in_the_way);
    let pig = &mut pigs[index];
    match path {
        Path::Sway => {
            pig.angle += SWAY_DEGREES_PER_TICK;
            pig.at.x += sine(pig.angle, SWAY_WIDTH) - sine(angle, SWAY_WIDTH);
        }
        Path::Drift => {
            pig.slide = if (heading < 0) != blocked { -DRIFT_SPEED } else { DRIFT_SPEED };
            pig.slide_between_walls(WALL);
        }
        Path::Chase if !blocked => pig.at.x += heading.clamp(-CHASE_SPEED, CHASE_SPEED),
        _ => {}
    }
}

/// A firm pig may circle. A ripe one waits, so that it can be dived on.
fn follow_boss(book: &Rulebook, pigs: &mut [Pig], index: usize) {
    let Some(&Pig { at: centre, kind, body, .. }) = pigs.iter().find(|pig| pig.boss) else {
        return;
    };
    let angle = pigs[index].angle;
    let just_ahead = |other: &Pig| {
        other.path == Path::Escort
            && (1..ESCORT_DEGREES).contains(&(other.angle - angle).rem_euclid(360))
    };
    let blocked = pigs.iter().any(just_ahead);
    let pig = &mut pigs[index];
    if pig.state == PigState::Flying && !blocked {
        pig.angle += book[kind].escort.map_or(0, |escort| escort.circling.into());
    }
    pig.home = centre + turned(Point::new(length(body.firm) + ESCORT_GAP, 0), pig.angle);
}
