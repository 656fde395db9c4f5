//! One player's bird, and the hearts that all of them share.

use super::pig::Pig;
use crate::ascent::book::{BirdId, Guard, Number, Numbers};
use crate::ascent::event::Cause;
use crate::ascent::measure::{SIZE, Timer, ms};
use crate::{Point, UNIT};

/// Only the bird's heart can be hurt.
pub const HEART_RADIUS: i32 = 7 * UNIT;
/// How near a bird can come to the field's edges.
pub const MARGIN: Point = Point::from_units(24, 28);
/// Steps a tick.
pub const DIVE_SPEED: i32 = 160 * UNIT / ms(180) as i32;
const START_DEPTH: i32 = 520 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BirdState {
    Flight,
    Dive,
    Bounce,
    /// After a miss, a bump or a clang: it steers, but cannot fire or dive.
    Recover,
    /// The same, after flying into a calm pig.
    Stagger,
    Hurt,
    /// Carried by an updraft. It steers sideways, and nothing can touch it.
    Soar,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    /// Its place in the list of players.
    pub seat: u8,
    pub bird: BirdId,
    pub at: Point,
    pub previous: Point,
    /// How far the last tick moved it beyond its steering.
    pub carried: Point,
    pub state: BirdState,
    /// Progress through `state`.
    pub timer: Timer,
    /// Ticks left in its bubble.
    pub safe: u32,
    /// The run's numbers, with its bird's changes.
    pub numbers: Numbers,
    /// How high this state lifts it.
    pub(in crate::ascent) lift: i32,
    /// How far this dive may still swerve.
    pub(in crate::ascent) homing: i32,
    /// Ticks for which a press of the button still counts.
    pub(in crate::ascent) buffered: u32,
    /// Ticks until its next shot.
    pub(in crate::ascent) reload: u32,
    /// What has hit it in this tick.
    pub(in crate::ascent) struck: Option<Cause>,
    /// Ticks until it can be staggered again.
    pub(in crate::ascent) steady: u32,
    /// The cascade that this dive has begun, and is going on through.
    pub(in crate::ascent) plunging: Option<u32>,
    /// Spare dives used since the last one that counted.
    pub(in crate::ascent) spent: u32,
}

impl Player {
    pub(super) fn new(seat: u8, seats: usize, bird: BirdId, numbers: Numbers) -> Self {
        let at = Point::new(SIZE.x * (i32::from(seat) + 1) / (seats as i32 + 1), START_DEPTH);
        Self {
            seat,
            bird,
            at,
            previous: at,
            carried: Point::ZERO,
            state: BirdState::Flight,
            timer: Timer::default(),
            safe: 0,
            numbers,
            lift: 0,
            homing: 0,
            buffered: 0,
            reload: 0,
            struck: None,
            steady: 0,
            plunging: None,
            spent: 0,
        }
    }

    pub fn can_dive(&self) -> bool {
        matches!(self.state, BirdState::Flight | BirdState::Bounce | BirdState::Hurt)
    }

    /// Whether a dive that met this pig now would burst it.
    pub fn can_burst(&self, pig: &Pig) -> bool {
        pig.is_open() && (pig.guard != Guard::Helmet || self.numbers.is_on(Number::CrackHelmets))
    }

    /// The pig that a dive from here would burst: one straight below, before one to swerve for.
    pub fn prey<'a>(&self, pigs: &'a [Pig]) -> Option<&'a Pig> {
        let (ticks, homing) = match self.state {
            BirdState::Dive => (self.timer.left(), self.homing),
            _ => (self.numbers.ticks(Number::DiveTime), self.numbers.length(Number::Homing)),
        };
        let in_reach = |pig: &&Pig| {
            let (gap, radius) = (pig.at - self.at, pig.radius());
            (0..ticks as i32 * DIVE_SPEED + radius).contains(&gap.y)
                && gap.x.abs() < radius + homing
                && self.can_burst(pig)
        };
        let swerve = |pig: &Pig| ((pig.at.x - self.at.x).abs() - pig.radius()).max(0);
        pigs.iter().filter(in_reach).min_by_key(|pig| (swerve(pig), pig.at.y))
    }

    pub(in crate::ascent) fn enter(&mut self, state: BirdState, ticks: u32, lift: i32) {
        self.state = state;
        self.timer = Timer::new(ticks);
        self.lift = lift;
        self.plunging = None;
    }

    /// Its bit in a set of players.
    pub(in crate::ascent) fn bit(&self) -> u8 {
        1 << (self.seat % 8)
    }
}

pub(in crate::ascent) fn nearest_bird(players: &[Player], to: Point) -> Point {
    players.iter().map(|player| player.at).min_by_key(|&at| (at - to).length()).unwrap_or(to)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hearts {
    pub left: u32,
    pub most: u32,
}
