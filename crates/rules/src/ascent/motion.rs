//! How pigs move. A boss steers itself.

use super::measure::{per_second, sine, turned, within};
use super::world::SIZE;
use super::{Kind, Pig, PigState, Upgrade, World};
use crate::{Point, UNIT};

const WALL: i32 = 36 * UNIT;
/// Pigs that move sideways keep this far from others.
const ELBOW_ROOM: i32 = 52 * UNIT;
const LEAVING_SPEED: i32 = per_second(600);
const SWAY_WIDTH: i32 = 28 * UNIT;
const DRIFT_SPEED: i32 = per_second(60);
const CHASE_SPEED: i32 = per_second(45);
pub(super) const JET_SPEED: i32 = per_second(200);
/// From a boss's firm skin to the centres of the pigs that attend it.
const ESCORT_GAP: i32 = 42 * UNIT;
const SWAY_DEGREES_PER_TICK: i32 = 2;
/// A circling piglet keeps this many degrees behind the next.
const ESCORT_DEGREES: i32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bake", derive(serde::Deserialize))]
pub(super) enum Path {
    #[default]
    Fall,
    Sway,
    /// Slides sideways, and turns at the walls.
    Drift,
    /// Edges toward the bird's column.
    Chase,
    /// Does not sink.
    #[cfg_attr(feature = "bake", serde(skip))]
    Hover,
    /// Keeps its place beside the boss.
    #[cfg_attr(feature = "bake", serde(skip))]
    Escort,
}

impl Pig {
    pub(super) fn slide_between_walls(&mut self, margin: i32) {
        if self.at.x < margin {
            self.slide = self.slide.abs();
        } else if self.at.x > SIZE.x - margin {
            self.slide = -self.slide.abs();
        }
        self.at.x += self.slide;
    }
}

impl World {
    pub(super) fn move_pig(&mut self, index: usize) {
        if self.pigs[index].path == Path::Escort {
            self.follow_boss(index);
        }
        let (sink, ferment) = (self.sink_speed(), self.has(Upgrade::Ferment));
        let pig = &mut self.pigs[index];
        match pig.state {
            PigState::Arriving => {
                // Covers the same share of the way as a steady braking would.
                pig.at += (pig.home - pig.at).scaled(2, pig.timer.left() as i32 + 1);
            }
            PigState::Leaving => pig.at.y -= LEAVING_SPEED,
            PigState::Primed => {}
            _ if pig.kind.is_boss() || pig.path == Path::Hover => {}
            _ if pig.path == Path::Escort => pig.at = pig.home,
            PigState::Flying => {
                let fall = if pig.angry { sink * 3 / 2 } else { sink };
                self.follow_path(index);
                self.pigs[index].at.y += fall;
            }
            _ => {
                pig.at.y += if ferment { sink * 2 / 3 } else { sink };
                let jetting = pig.attack.is_some() && !pig.is_telling();
                if jetting {
                    pig.slide_between_walls(WALL);
                }
            }
        }
    }

    fn follow_path(&mut self, index: usize) {
        let Pig { at, path, slide, angle, .. } = self.pigs[index];
        let heading = if path == Path::Chase { self.bird.at.x - at.x } else { slide };
        let in_the_way = |other: &Pig| {
            (other.at.x - at.x).signum() * heading.signum() > 0 && within(other.at, at, ELBOW_ROOM)
        };
        let blocked = matches!(path, Path::Drift | Path::Chase) && self.pigs.iter().any(in_the_way);
        let pig = &mut self.pigs[index];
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

    /// Firm piglets circle. A ripe one waits, so that it can be dived on.
    fn follow_boss(&mut self, index: usize) {
        let Some(&Pig { at: centre, kind, .. }) = self.boss_pig() else { return };
        let angle = self.pigs[index].angle;
        let just_ahead = |other: &Pig| {
            other.path == Path::Escort
                && (1..ESCORT_DEGREES).contains(&(other.angle - angle).rem_euclid(360))
        };
        let blocked = self.pigs.iter().any(just_ahead);
        let pig = &mut self.pigs[index];
        pig.angle +=
            i32::from(pig.kind == Kind::Piglet && pig.state == PigState::Flying && !blocked);
        let arm = Point::new(i32::from(kind.traits().radius[0]) * UNIT + ESCORT_GAP, 0);
        pig.home = centre + turned(arm, pig.angle);
    }
}
