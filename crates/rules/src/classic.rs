//! Classic: pigs fall, the bird dodges and shoots, and one touch ends the run.
//!
//! Shared replays depend on every number here and on the order of the steps in [`World::tick`].

use crate::{Dice, Field, Point, StateHash, Steer, TICKS_PER_SECOND, UNIT};

pub const BIRD_SIZE: Point = Point::from_units(64, 64);
pub const BIRD_HIT_BOX: Point = Point::from_units(28, 36);
pub const BIRD_SPEED: i32 = 5 * UNIT;
const BIRD_START_GAP: i32 = 50 * UNIT;

pub const PIG_SIZE: Point = Point::from_units(62, 48);
pub const PIG_HIT_BOX: Point = Point::from_units(46, 36);
pub const PIG_SPEED: i32 = 3 * UNIT;
const TICKS_PER_PIG: u32 = 30;

pub const SHOT_SIZE: Point = Point::from_units(10, 20);
pub const SHOT_SPEED: i32 = 10 * UNIT;
const TICKS_PER_SHOT: u32 = 18;

pub const POINTS_PER_KILL: u32 = 10;

/// More than can be on either field at once, so that a run never allocates.
const ROOM: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub steer: Steer,
    pub fire: bool,
}

/// A pig or a shot. Ids count up from 0 for each of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub id: u32,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired { at: Point },
    Burst { pig: Body },
    Caught { by: Body },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub field: Field,
    pub tick: u32,
    pub bird: Point,
    pub pigs: Vec<Body>,
    pub shots: Vec<Body>,
    pub kills: u32,
    pub spawned: u32,
    pub fired: u32,
    /// A pig has touched the bird, and ticks no longer change anything.
    pub over: bool,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    next_shot_tick: u32,
    /// Rolled for pigs' places and nothing else, so no play can change where they appear.
    dice: Dice,
}

impl World {
    pub fn new(seed: u32, field: Field) -> Self {
        let size = field.size();
        Self {
            field,
            tick: 0,
            bird: Point::new(size.x / 2, size.y - BIRD_START_GAP - BIRD_SIZE.y / 2),
            pigs: Vec::with_capacity(ROOM),
            shots: Vec::with_capacity(ROOM),
            kills: 0,
            spawned: 0,
            fired: 0,
            over: false,
            events: Vec::with_capacity(ROOM),
            next_shot_tick: 0,
            dice: Dice::new(seed, 0),
        }
    }

    pub fn tick(&mut self, command: Command) {
        self.events.clear();
        if self.over {
            return;
        }
        self.tick += 1;
        self.move_everything(command.steer);
        if self.tick.is_multiple_of(TICKS_PER_PIG) {
            self.spawn_pig();
        }
        if command.fire && self.tick >= self.next_shot_tick {
            self.fire();
        }
        self.burst_shot_pigs();
        self.catch_bird();
    }

    pub fn seconds(&self) -> u32 {
        self.tick / TICKS_PER_SECOND
    }

    pub fn score(&self) -> u32 {
        self.seconds() + POINTS_PER_KILL * self.kills
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        let next_roll = self.dice.clone().roll();
        for word in [self.tick, self.kills, self.spawned, self.fired] {
            hash.word(word);
        }
        for word in [self.over.into(), self.next_shot_tick, next_roll] {
            hash.word(word);
        }
        hash.point(self.bird);
        for bodies in [&self.pigs, &self.shots] {
            hash.word(bodies.len() as u32);
            for body in bodies {
                hash.word(body.id);
                hash.point(body.at);
            }
        }
        hash.finish()
    }

    /// A copy that, unlike a clone, has the spare room to play on without allocating.
    #[inline(never)]
    pub(crate) fn fork(&self) -> Self {
        let mut copy = Self::new(0, self.field);
        copy.pigs.extend_from_slice(&self.pigs);
        copy.shots.extend_from_slice(&self.shots);
        copy.events.extend_from_slice(&self.events);
        let Self { pigs, shots, events, .. } = copy;
        Self { pigs, shots, events, dice: self.dice.clone(), ..*self }
    }

    fn move_everything(&mut self, steer: Steer) {
        let size = self.field.size();
        let margin = BIRD_SIZE.scaled(1, 2);
        self.bird = steer.apply(self.bird, BIRD_SPEED, margin, size - margin);
        self.pigs.retain_mut(|pig| {
            pig.at.y += PIG_SPEED;
            pig.at.y - PIG_SIZE.y / 2 < size.y
        });
        self.shots.retain_mut(|shot| {
            shot.at.y -= SHOT_SPEED;
            shot.at.y + SHOT_SIZE.y / 2 > 0
        });
    }

    fn spawn_pig(&mut self) {
        let half = PIG_SIZE.scaled(1, 2);
        let x = self.dice.between(half.x, self.field.size().x - half.x);
        self.pigs.push(Body { id: self.spawned, at: Point::new(x, -half.y) });
        self.spawned += 1;
    }

    fn fire(&mut self) {
        let beak = self.bird - Point::new(0, BIRD_SIZE.y / 2);
        self.shots.push(Body { id: self.fired, at: beak });
        self.fired += 1;
        self.next_shot_tick = self.tick + TICKS_PER_SHOT;
        self.events.push(Event::Fired { at: beak });
    }

    fn burst_shot_pigs(&mut self) {
        self.shots.retain(|shot| {
            let hit = |pig: &Body| overlap(shot.at, SHOT_SIZE, pig.at, PIG_HIT_BOX);
            let Some(index) = self.pigs.iter().position(hit) else {
                return true;
            };
            self.events.push(Event::Burst { pig: self.pigs.remove(index) });
            self.kills += 1;
            false
        });
    }

    fn catch_bird(&mut self) {
        let touches = |pig: &&Body| overlap(self.bird, BIRD_HIT_BOX, pig.at, PIG_HIT_BOX);
        if let Some(&by) = self.pigs.iter().find(touches) {
            self.over = true;
            self.events.push(Event::Caught { by });
        }
    }
}

/// Boxes that only share an edge do not overlap.
fn overlap(a: Point, a_size: Point, b: Point, b_size: Point) -> bool {
    let (gap, reach) = (a - b, a_size + b_size);
    2 * gap.x.abs() < reach.x && 2 * gap.y.abs() < reach.y
}
