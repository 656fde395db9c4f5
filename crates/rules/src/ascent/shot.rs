//! The bird's shots, and the swelling that they cause.

use super::measure::{ms, per_second, turned, within};
use super::pig::HITS_TO_POP;
use super::world::{MAX_SHOTS, is_near_field};
use super::{BirdState, Event, Guard, Pig, PigState, Stage, Upgrade, World};
use crate::{Point, UNIT};

const TICKS_PER_SHOT: u32 = 6;
const SHOT_RADIUS: i32 = 6 * UNIT;
const BEAK: Point = Point::from_units(0, -24);
pub(super) const UPWARD: Point = Point::new(0, -per_second(720));
const FORK_DEGREES: i32 = 16;
const SNEEZE_REACH: i32 = 100 * UNIT;
const SNEEZE_HITS: u32 = 6;

/// How long shots pass through a newly ripe pig, so that it can be kept for a dive.
const RESPITE: u32 = ms(1500);
const OVERFILL_RESPITE: u32 = ms(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub id: u32,
    pub at: Point,
    pub previous: Point,
    /// Steps a tick.
    pub velocity: Point,
    /// The pig that it is passing through.
    pub(super) inside: Option<u32>,
}

impl World {
    pub(super) fn fire(&mut self) {
        let busy = matches!(self.bird.state, BirdState::Dive | BirdState::Recover);
        let at_peace = matches!(self.stage, Stage::Launch | Stage::Climb | Stage::Ending);
        self.reload = self.reload.saturating_sub(1);
        if busy || at_peace || self.reload > 0 {
            return;
        }
        self.reload = TICKS_PER_SHOT;
        let at = self.bird.at + BEAK;
        self.emit(Event::Fired { at });
        // The slanted pair comes with every other shot, or a boss would ripen thrice as fast.
        let forked = self.has(Upgrade::Fork) && (self.tick / TICKS_PER_SHOT).is_multiple_of(2);
        self.throw_shots(at, 0, if forked { 3 } else { 1 }, FORK_DEGREES);
    }

    /// A fan of `count` shots, `apart` degrees from each other and centred `degrees` from up.
    pub(super) fn throw_shots(&mut self, at: Point, degrees: i32, count: i32, apart: i32) {
        for index in 0..count.min((MAX_SHOTS - self.shots.len()) as i32) {
            let velocity = turned(UPWARD, degrees + (2 * index + 1 - count) * apart / 2);
            self.shots.push(Shot { id: self.fired, at, previous: at, velocity, inside: None });
            self.fired += 1;
        }
    }

    pub(super) fn move_shots(&mut self) {
        let mut index = 0;
        while let Some(&(mut shot)) = self.shots.get(index) {
            shot.at += shot.velocity;
            if shot.at.y < 0 && self.has(Upgrade::Needle) {
                shot.velocity.y = shot.velocity.y.abs();
            }
            if is_near_field(shot.at) && !self.spend(&mut shot) {
                self.shots[index] = shot;
                index += 1;
            } else {
                self.shots.remove(index);
            }
        }
    }

    /// Adds air to a firm pig, and tells whether that ripened it.
    pub(super) fn swell(&mut self, index: usize, hits: u32) -> bool {
        let pig = &mut self.pigs[index];
        if pig.state != PigState::Flying {
            return false;
        }
        pig.hits += hits;
        let (who, ripe) = (pig.who(), pig.hits >= pig.hits_to_ripen());
        self.emit(Event::Swelled { pig: who });
        if ripe {
            self.ripen(index);
        }
        ripe
    }

    /// Lets a shot hit what it has reached, and tells whether that used it up.
    fn spend(&mut self, shot: &mut Shot) -> bool {
        let respite = match (self.has(Upgrade::Overfill), self.has(Upgrade::Ferment)) {
            (true, _) => OVERFILL_RESPITE,
            (_, true) => u32::MAX,
            _ => RESPITE,
        };
        let Some(index) = self.pigs.iter().position(|pig| {
            // The lesson's pigs that hang ripe for ever have a timer without an end.
            let poppable = pig.timer.elapsed >= respite && pig.timer.length > 0;
            within(pig.at, shot.at, pig.radius() + SHOT_RADIUS)
                && pig.is_solid()
                && shot.inside != Some(pig.id)
                && (pig.state == PigState::Flying || poppable && !pig.kind.is_boss())
        }) else {
            return false;
        };
        let (pig, needle) = (&self.pigs[index], self.has(Upgrade::Needle));
        shot.inside = Some(pig.id);
        if pig.guard == Guard::Pan && shot.velocity.y < 0 && !needle {
            self.emit(Event::Pinged { pig: pig.who(), at: shot.at });
            return true;
        }
        self.hit(index);
        !needle
    }

    fn hit(&mut self, index: usize) {
        let needle = self.has(Upgrade::Needle);
        let pig = &mut self.pigs[index];
        let who = pig.who();
        if pig.state == PigState::Ripe {
            pig.hits += 1;
            if pig.hits < pig.hits_to_ripen() + HITS_TO_POP {
                self.emit(Event::Swelled { pig: who });
            } else {
                self.pop(index);
            }
            return;
        }
        let doubled = if who.kind.is_boss() { pig.is_telling() } else { needle };
        let hits = 1 + u32::from(doubled);
        if let Some(mate) = self.rope_mate(index) {
            self.swell(mate, hits);
        }
        if self.swell(index, hits) && self.has(Upgrade::Sneeze) {
            self.emit(Event::Sneezed { pig: who });
            let reach = SNEEZE_REACH + self.pigs[index].girth();
            let catches =
                |pig: &Pig| pig.state == PigState::Flying && within(pig.at, who.at, reach);
            if let Some(neighbour) = self.pigs.iter().position(catches) {
                self.swell(neighbour, SNEEZE_HITS);
            }
        }
    }
}
