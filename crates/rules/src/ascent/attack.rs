//! Attacks: a tell, then a strike, and the bullets that it throws.

use super::measure::{ms, per_second, stretched, turned, within};
use super::motion::JET_SPEED;
use super::world::{MAX_BULLETS, SIZE, is_near_field};
use super::{BirdState, Event, HEART_RADIUS, Kind, PigState, Timer, World};
use crate::{Point, UNIT};

pub const BULLET_RADIUS: i32 = 7 * UNIT;
/// The column that lightning fills, centred on [`Attack::aim`].
pub const BOLT_WIDTH: i32 = 48 * UNIT;
pub const VENT_REACH: i32 = 150 * UNIT;

/// A spitter swallows its seed when the bird is this close, as it could not be dodged.
const POINT_BLANK: i32 = 130 * UNIT;
/// Pigs this low begin no attack: it would come from off the screen.
const LOWEST_ATTACK: i32 = 600 * UNIT;
/// An aim stops following the bird this long before the strike.
const AIM_LOCK: u32 = ms(200);
const JET_BRUSH: i32 = 58 * UNIT;
const HAIL_SPACING: i32 = 32 * UNIT;
const HAIL_GAP: i32 = 140 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackKind {
    Spit,
    Fan,
    Vent,
    Jet,
    Scatter,
    Reap,
    Plant,
    Bolt,
    Hail,
    Muster,
    Ring,
    Meteor,
    Litter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Tell,
    Strike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub kind: AttackKind,
    pub phase: Phase,
    /// Progress through `phase`.
    pub timer: Timer,
    /// The place in the field that it goes toward: the bird, a bolt's column, the gap in the
    /// hail, or the wall ahead of a jet.
    pub aim: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletKind {
    Seed,
    Hailstone,
    Moonlet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    pub id: u32,
    pub kind: BulletKind,
    pub at: Point,
    pub previous: Point,
    /// Steps a tick.
    pub velocity: Point,
}

/// One row of the table of attacks. Times are in milliseconds, on Normal.
struct Pattern {
    tell: u16,
    strike: u16,
    /// From the end of the strike to the next tell.
    rest: u16,
    /// Volleys, spread evenly over the strike.
    volleys: u8,
    /// Bullets in a volley, and the degrees between them.
    bullets: u8,
    apart: u8,
    /// Units a second.
    speed: u8,
}

const fn timed(tell: u16, strike: u16, rest: u16) -> Pattern {
    Pattern { tell, strike, rest, volleys: 1, bullets: 0, apart: 0, speed: 0 }
}

impl AttackKind {
    fn pattern(self) -> Pattern {
        const BOSS: Pattern = timed(900, 400, 500);
        match self {
            Self::Spit => Pattern { bullets: 1, speed: 170, ..timed(800, 250, 1500) },
            Self::Fan => Pattern { bullets: 3, apart: 32, speed: 140, ..timed(900, 250, 800) },
            Self::Vent => timed(700, 300, 700),
            Self::Jet => timed(600, 1200, 0),
            Self::Scatter => Pattern { bullets: 5, apart: 24, speed: 150, ..BOSS },
            Self::Reap => Pattern { bullets: 12, apart: 30, speed: 120, ..BOSS },
            Self::Hail => Pattern { speed: 150, ..BOSS },
            Self::Ring => {
                Pattern { volleys: 2, bullets: 12, apart: 30, speed: 130, strike: 1000, ..BOSS }
            }
            Self::Meteor => Pattern { volleys: 5, bullets: 1, speed: 240, strike: 600, ..BOSS },
            Self::Bolt | Self::Plant | Self::Muster | Self::Litter => BOSS,
        }
    }

    fn follows_bird(self) -> bool {
        matches!(self, Self::Spit | Self::Scatter | Self::Meteor)
    }
}

impl World {
    pub(super) fn begin_attack(&mut self, index: usize, kind: AttackKind) {
        let pig = self.pigs[index].who();
        let aim = match kind {
            AttackKind::Jet => Point::new(if pig.at.x < SIZE.x / 2 { SIZE.x } else { 0 }, pig.at.y),
            AttackKind::Hail => Point::new(self.dice.between(HAIL_GAP, SIZE.x - HAIL_GAP), SIZE.y),
            AttackKind::Fan | AttackKind::Vent => Point::new(pig.at.x, SIZE.y),
            _ => self.bird.at,
        };
        let timer = Timer::new(ms(kind.pattern().tell.into()) * self.tuning().tell_time / 100);
        self.pigs[index].attack = Some(Attack { kind, phase: Phase::Tell, timer, aim });
        self.emit(Event::Tell { pig, attack: kind });
    }

    pub(super) fn run_attacks(&mut self) {
        for index in 0..self.pigs.len() {
            let pig = &mut self.pigs[index];
            if pig.gone {
                continue;
            }
            if let Some(attack) = pig.attack {
                self.pigs[index].attack = self.continue_attack(index, attack);
            } else if pig.state == PigState::Flying && pig.at.y < LOWEST_ATTACK {
                pig.rest = pig.rest.saturating_sub(1);
                let kind = match pig.rest {
                    0 if pig.kind.is_boss() => self.next_boss_attack(),
                    0 => pig.kind.traits().attack,
                    _ => None,
                };
                if let Some(kind) = kind {
                    let rest = ms(kind.pattern().rest.into());
                    self.pigs[index].rest = rest * self.tuning().time_between_attacks / 100;
                    self.begin_attack(index, kind);
                }
            }
        }
    }

    pub(super) fn move_bullets(&mut self) {
        let (bird, mut hit) = (self.bird, false);
        self.bullets.retain_mut(|bullet| {
            bullet.at += bullet.velocity;
            hit |= within(bullet.at, bird.at, BULLET_RADIUS + HEART_RADIUS);
            is_near_field(bullet.at)
        });
        if hit && bird.state != BirdState::Dive {
            self.hurt();
        }
    }

    pub(super) fn clear_bullets(&mut self, at: Point, reach: i32) {
        self.bullets.retain(|bullet| !within(bullet.at, at, reach));
    }

    fn continue_attack(&mut self, index: usize, mut attack: Attack) -> Option<Attack> {
        let (pig, pattern) = (self.pigs[index].who(), attack.kind.pattern());
        let ended = attack.timer.advance();
        match attack.phase {
            Phase::Strike if ended => return None,
            Phase::Strike => {}
            Phase::Tell if ended => {
                if attack.kind == AttackKind::Spit && within(pig.at, self.bird.at, POINT_BLANK) {
                    return None;
                }
                attack.phase = Phase::Strike;
                attack.timer = Timer::new(ms(pattern.strike.into()));
                self.emit(Event::Strike { pig, attack: attack.kind });
            }
            Phase::Tell => {
                if attack.kind.follows_bird() && attack.timer.left() > AIM_LOCK {
                    attack.aim = self.bird.at;
                }
                return Some(attack);
            }
        }
        let between = attack.timer.length.div_ceil(pattern.volleys.into());
        if attack.timer.elapsed.is_multiple_of(between) {
            self.strike(index, attack, (attack.timer.elapsed / between) as i32);
        }
        match attack.kind {
            AttackKind::Jet => self.ripen_near(pig.at, JET_BRUSH),
            AttackKind::Bolt if 2 * (self.bird.at.x - attack.aim.x).abs() < BOLT_WIDTH => {
                self.hurt()
            }
            _ => {}
        }
        Some(attack)
    }

    fn strike(&mut self, index: usize, attack: Attack, volley: i32) {
        let (pig, pattern) = (self.pigs[index].who(), attack.kind.pattern());
        let speed = per_second(pattern.speed.into()) * self.tuning().bullet_speed / 100;
        let (count, apart) = (i32::from(pattern.bullets), i32::from(pattern.apart));
        let kind = if pig.kind == Kind::MoonSow { BulletKind::Moonlet } else { BulletKind::Seed };
        for bullet in 0..count {
            // Each volley fills the gaps of the one before.
            let degrees = (2 * bullet + 1 - count + volley) * apart / 2;
            self.throw_bullet(kind, pig.at, turned(stretched(attack.aim - pig.at, speed), degrees));
        }
        match attack.kind {
            AttackKind::Vent => self.vent(pig.at),
            AttackKind::Jet => {
                self.pigs[index].slide = (attack.aim.x - pig.at.x).signum() * JET_SPEED
            }
            AttackKind::Hail => self.hail(attack.aim.x, speed),
            AttackKind::Plant | AttackKind::Litter => self.call_escort(),
            AttackKind::Muster => self.muster(),
            _ => {}
        }
    }

    fn throw_bullet(&mut self, kind: BulletKind, at: Point, velocity: Point) {
        if self.bullets.len() < MAX_BULLETS {
            self.bullets.push(Bullet { id: self.thrown, kind, at, previous: at, velocity });
            self.thrown += 1;
        }
    }

    fn hail(&mut self, gap: i32, speed: i32) {
        for column in 0..SIZE.x / HAIL_SPACING {
            let at = Point::new(column * HAIL_SPACING + HAIL_SPACING / 2, -2 * BULLET_RADIUS);
            if 2 * (at.x - gap).abs() > HAIL_GAP {
                self.throw_bullet(BulletKind::Hailstone, at, Point::new(0, speed));
            }
        }
    }

    fn vent(&mut self, at: Point) {
        for index in 0..self.pigs.len() {
            let pig = &mut self.pigs[index];
            if pig.is_solid() && pig.hits > 0 && within(pig.at, at, VENT_REACH) {
                pig.deflate();
                let pig = pig.who();
                self.emit(Event::Deflated { pig });
            }
        }
    }
}
