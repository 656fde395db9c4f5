//! Bursts, the cascades that they set off, and the chain that multiplies their points.

use super::measure::{ms, within};
use super::world::SIZE;
use super::{Event, Kind, Pig, PigState, Stage, Timer, Upgrade, World};
use crate::{Point, UNIT};

const POINTS: u32 = 10;
const BOSS_POINTS: u32 = 150;
const MAX_MULTIPLIER: u32 = 4;
const SPRING_MAX_MULTIPLIER: u32 = 6;
const CHAIN_WAIT: u32 = ms(3500);
const SPRING_CHAIN_WAIT: u32 = ms(5500);

const BLAST: i32 = 80 * UNIT;
const HIGH_DIVE_BONUS: i32 = 20 * UNIT;
const THUNDERCLAP_BONUS: i32 = 60 * UNIT;
const ECHO_BONUS: i32 = 20 * UNIT;
const ECHO_DELAY: u32 = ms(600);
/// From one burst of a cascade to the next: long enough to hear each note.
const FUSE: u32 = ms(80);
/// Air that a blast puts into a firm boss.
const BLAST_HITS: u32 = 8;

const SHRAPNEL_SHOTS: i32 = 8;
/// Where a sow's piglets land, from her centre: steps too far apart to set each other off.
const LITTER: [Point; 3] =
    [Point::from_units(-104, 10), Point::from_units(0, -40), Point::from_units(104, 10)];
const LITTER_FLIGHT: u32 = ms(300);

/// Bursts in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub length: u32,
    /// The time to continue it.
    pub timer: Timer,
    /// The longest of this run.
    pub longest: u32,
    pub(super) max_multiplier: u32,
}

impl Chain {
    /// What the last burst was multiplied by.
    pub fn multiplier(self) -> u32 {
        self.length.min(self.max_multiplier).max(1)
    }
}

/// A blast that will go off again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo {
    pub at: Point,
    pub timer: Timer,
}

impl Pig {
    /// How much larger it is than a ripe plain pig. Blasts are measured from skin to skin.
    pub(super) fn girth(&self) -> i32 {
        let plain = i32::from(Kind::Plain.traits().radius[1]) * UNIT;
        (self.radius() - plain).max(0)
    }
}

impl World {
    pub(super) fn burst(&mut self, index: usize, high_dive: bool) {
        let (wait, most) = if self.has(Upgrade::Spring) {
            (SPRING_CHAIN_WAIT, SPRING_MAX_MULTIPLIER)
        } else {
            (CHAIN_WAIT, MAX_MULTIPLIER)
        };
        self.chain.max_multiplier = most;
        self.chain.length += 1;
        self.chain.timer = Timer::new(wait);
        self.chain.longest = self.chain.longest.max(self.chain.length);

        let pig = self.pigs[index].who();
        let bonus = if high_dive { HIGH_DIVE_BONUS } else { 0 };
        let reach = self.blast_reach() + self.pigs[index].girth() + bonus;
        let fall = if high_dive { 2 + u32::from(self.has(Upgrade::Hawk)) } else { 1 };
        let age = 1 + u32::from(self.pigs[index].vintage && !pig.kind.is_boss());
        let points = self.award(pig.kind, self.chain.multiplier() * fall * age);
        self.emit(Event::Burst { pig, chain: self.chain.length, points, reach });

        if let Some(mate) = self.rope_mate(index).filter(|&mate| !self.pigs[mate].gone) {
            self.prime(mate);
        }
        if pig.kind.is_boss() {
            self.wound_boss();
        } else {
            self.destroy(index);
        }
        self.blast(pig.at, reach);
        if self.has(Upgrade::Shrapnel) {
            self.throw_shots(
                pig.at,
                360 / SHRAPNEL_SHOTS / 2,
                SHRAPNEL_SHOTS,
                360 / SHRAPNEL_SHOTS,
            );
        }
    }

    pub(super) fn pop(&mut self, index: usize) {
        if self.has(Upgrade::Overfill) {
            return self.burst(index, false);
        }
        let pig = self.pigs[index].who();
        let points = self.award(pig.kind, 1);
        self.emit(Event::Popped { pig, points });
        self.destroy(index);
    }

    pub(super) fn end_chain(&mut self) {
        let length = std::mem::take(&mut self.chain.length);
        self.chain.timer = Timer::default();
        if length > 0 {
            self.emit(Event::ChainEnded { length });
        }
    }

    /// One echo waits at a time, so a new one sets off the last.
    pub(super) fn leave_echo(&mut self, at: Point) {
        self.sound_echo();
        self.echo = Some(Echo { at, timer: Timer::new(ECHO_DELAY) });
    }

    pub(super) fn run_chain_and_echo(&mut self) {
        if self.echo.as_mut().is_some_and(|echo| echo.timer.advance()) {
            self.sound_echo();
        }
        if self.chain.timer.advance() {
            self.end_chain();
        }
    }

    fn sound_echo(&mut self) {
        if let Some(Echo { at, .. }) = self.echo.take() {
            let reach = self.blast_reach() + ECHO_BONUS;
            self.emit(Event::Echoed { at, reach });
            self.blast(at, reach);
            self.ripen_near(at, reach);
        }
    }

    fn blast_reach(&self) -> i32 {
        BLAST + if self.has(Upgrade::Thunderclap) { THUNDERCLAP_BONUS } else { 0 }
    }

    fn blast(&mut self, at: Point, reach: i32) {
        self.clear_bullets(at, reach);
        for index in 0..self.pigs.len() {
            let pig = &self.pigs[index];
            if !pig.is_solid() || !within(pig.at, at, reach + pig.girth()) {
                continue;
            }
            if pig.is_open() {
                self.prime(index);
            } else if pig.kind.is_boss() {
                self.swell(index, BLAST_HITS);
            } else if self.has(Upgrade::Thunderclap) {
                self.swell(index, 1);
            }
        }
    }

    fn prime(&mut self, index: usize) {
        if self.pigs[index].state != PigState::Primed {
            self.pigs[index].enter(PigState::Primed, FUSE);
        }
    }

    /// A boss's pigs never run out, so they keep a chain alive but pay nothing.
    fn award(&mut self, kind: Kind, multiplier: u32) -> u32 {
        let points = match self.stage {
            _ if kind.is_boss() => BOSS_POINTS * multiplier,
            Stage::Boss => 0,
            _ => POINTS * multiplier,
        };
        self.score += points;
        self.last_scored = self.tick;
        points
    }

    fn destroy(&mut self, index: usize) {
        let pig = &mut self.pigs[index];
        pig.gone = true;
        self.kills += 1;
        if pig.kind != Kind::Sow {
            return;
        }
        let (at, margin) = (pig.at, Point::from_units(24, 60));
        for offset in LITTER {
            let home = (at + offset).clamped(margin, SIZE - margin);
            if let Some(piglet) = self.spawn(Kind::Piglet, home) {
                (piglet.at, piglet.previous) = (at, at);
                piglet.timer = Timer::new(LITTER_FLIGHT);
                piglet.hits = 1;
            }
        }
    }
}
