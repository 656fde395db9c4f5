//! What flies between birds and pigs. The lists have fixed room, so a run never allocates.

use crate::ascent::book::{AttackId, Kind};
use crate::ascent::measure::{per_second, turned, within};
use crate::{Point, UNIT};

pub const BULLET_RADIUS: i32 = 7 * UNIT;
const UPWARD: Point = Point::new(0, -per_second(720));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub id: u32,
    pub at: Point,
    pub previous: Point,
    /// Steps a tick.
    pub velocity: Point,
    /// The pig that it is passing through.
    pub(in crate::ascent) inside: Option<u32>,
    /// Firm pigs that it has hit.
    pub(in crate::ascent) pierced: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shots {
    /// In the order of their ids.
    pub list: Vec<Shot>,
    pub fired: u32,
}

impl Default for Shots {
    fn default() -> Self {
        Self { list: Vec::with_capacity(Self::MOST), fired: 0 }
    }
}

impl Shots {
    pub const MOST: usize = 128;

    /// A fan of `count` shots, `apart` degrees from each other and centred `degrees` from up.
    pub(in crate::ascent) fn throw(&mut self, at: Point, degrees: i32, count: i32, apart: i32) {
        for index in 0..count.min((Self::MOST - self.list.len()) as i32) {
            let velocity = turned(UPWARD, degrees + (2 * index + 1 - count) * apart / 2);
            self.list.push(Shot {
                id: self.fired,
                at,
                previous: at,
                velocity,
                inside: None,
                pierced: 0,
            });
            self.fired += 1;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bullet {
    pub id: u32,
    /// Who threw it, and how.
    pub by: Kind,
    pub attack: AttackId,
    pub at: Point,
    pub previous: Point,
    /// Steps a tick.
    pub velocity: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bullets {
    /// In the order of their ids.
    pub list: Vec<Bullet>,
    pub thrown: u32,
}

impl Default for Bullets {
    fn default() -> Self {
        Self { list: Vec::with_capacity(Self::MOST), thrown: 0 }
    }
}

impl Bullets {
    pub const MOST: usize = 128;

    pub fn throw(&mut self, by: Kind, attack: AttackId, at: Point, velocity: Point) {
        if self.list.len() < Self::MOST {
            self.list.push(Bullet { id: self.thrown, by, attack, at, previous: at, velocity });
            self.thrown += 1;
        }
    }

    pub(in crate::ascent) fn clear_near(&mut self, at: Point, reach: i32) {
        self.list.retain(|bullet| !within(bullet.at, at, reach));
    }
}
