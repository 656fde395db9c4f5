//! How pigs move. A boss steers itself.

use std::ops::Add;

use super::rules::Rules;
use crate::ascent::book::{Number, Path, Rulebook};
use crate::ascent::measure::{SIZE, length, per_second, sine, stretched, turned, within};
use crate::ascent::state::{Bullets, Course, Pig, PigState, Player, Shots, nearest_bird};
use crate::{Point, UNIT};

pub(super) const WALL: i32 = 36 * UNIT;
/// Pigs that move sideways keep this far from others.
pub(super) const ELBOW_ROOM: i32 = 52 * UNIT;
const LEAVING_SPEED: i32 = per_second(600);
const RUSH_SPEED: i32 = per_second(780);
const JOSTLE_SPEED: i32 = per_second(75);

const GATHER_SPEED: i32 = per_second(42);
const MIDDLE: Point = Point::from_units(240, 340);
const JOSTLE_TICKS: u32 = 4;
const SWAY_WIDTH: i32 = 28 * UNIT;
const DRIFT_SPEED: i32 = per_second(60);
const CHASE_SPEED: i32 = per_second(45);
/// From a boss's firm skin to the centres of the pigs that attend it.
const ESCORT_GAP: i32 = 42 * UNIT;
const SWAY_DEGREES_PER_TICK: i32 = 2;
/// A circling pig keeps this many degrees behind the next.
const ESCORT_DEGREES: i32 = 25;

/// For drawing between two ticks.
pub fn remember_places(
    players: &mut [Player],
    pigs: &mut [Pig],
    shots: &mut Shots,
    bullets: &mut Bullets,
) {
    for player in players {
        (player.previous, player.carried) = (player.at, Point::ZERO);
    }
    pigs.iter_mut().for_each(|pig| pig.previous = pig.at);
    shots.list.iter_mut().for_each(|shot| shot.previous = shot.at);
    bullets.list.iter_mut().for_each(|bullet| bullet.previous = bullet.at);
}

pub fn move_pigs(rules: Rules, course: &Course, players: &[Player], pigs: &mut [Pig]) {
    let sink = course.sink_speed(rules.book, rules.numbers);
    let ripe_sink = rules.numbers.share(Number::RipeSinkPercent, sink as u32) as i32;
    for index in 0..pigs.len() {
        if pigs[index].path == Path::Escort {
            follow_boss(rules.book, pigs, index);
        }
        let pig = &mut pigs[index];
        match pig.state {
            _ if pig.is_rushing() => pig.at.y += RUSH_SPEED,
            // Covers the same share of the way as a steady braking would.
            PigState::Arriving => {
                pig.at += (pig.home - pig.at).scaled(2, pig.timer.left() as i32 + 1)
            }
            PigState::Leaving => pig.at.y -= LEAVING_SPEED,
            _ if pig.boss || pig.path == Path::Hover => {}
            _ if pig.path == Path::Escort => pig.at = pig.home,
            _ if pig.path == Path::Gather => pig.at += (MIDDLE - pig.at).limited(GATHER_SPEED),
            _ if pig.path.is_set() => keep_course(pig),
            PigState::Flying => {
                let fall = if pig.angry { sink * 3 / 2 } else { sink };
                follow_path(players, pigs, index);
                pigs[index].at.y += fall;
            }
            // Under most skies they sink as firm ones do, which keeps a cluster together.
            _ => {
                pig.at.y += ripe_sink;
                if pig.is_jetting() {
                    pig.slide_between_walls(WALL);
                }
            }
        }
    }
    jostle(pigs, rules.tick);
}

/// A formation can land on the last one. Pigs that overlap ease apart, so a crowd stays legible.
/// Each pig takes its turn every few ticks, since a turn looks at every other.
fn jostle(pigs: &mut [Pig], tick: u32) {
    for index in 0..pigs.len() {
        let pig = &pigs[index];
        if !pig.is_loose() {
            continue;
        }
        if (pig.id + tick).is_multiple_of(JOSTLE_TICKS) {
            let overlaps = |other: &&Pig| {
                within(other.at, pig.at, length(other.body.firm + pig.body.firm))
                    && other.id != pig.id
                    && other.is_loose()
            };
            let away = |other: &Pig| match pig.at - other.at {
                Point::ZERO if pig.id > other.id => Point::new(0, -JOSTLE_SPEED),
                apart => stretched(apart, JOSTLE_SPEED),
            };
            pigs[index].shoved = pigs
                .iter()
                .filter(overlaps)
                .map(away)
                .fold(Point::ZERO, Point::add)
                .limited(JOSTLE_SPEED);
        }
        let pig = &mut pigs[index];
        if pig.shoved != Point::ZERO {
            pig.at += pig.shoved;
            pig.at.x = pig.at.x.clamp(WALL, SIZE.x - WALL);
        }
    }
}

fn keep_course(pig: &mut Pig) {
    if let Path::Stream(across, down) = pig.path {
        pig.at += Point::new(per_second(across.into()), per_second(down.into()));
    } else {
        pig.angle += 1;
        pig.at = MIDDLE + turned(pig.home - MIDDLE, pig.angle / 2);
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
