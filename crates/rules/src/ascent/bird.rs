//! The bird: flight, the dive, the bounce, and getting hurt.

use super::measure::{ms, per_second, within};
use super::world::SIZE;
use super::{Command, Event, Guard, Outcome, Pig, Stage, Timer, Upgrade, World};
use crate::{Point, Steer, UNIT};

/// Steps a tick.
pub const BIRD_SPEED: i32 = per_second(300);
/// Only the bird's heart can be hurt.
pub const HEART_RADIUS: i32 = 7 * UNIT;
/// A firm pig hurts only this far inside its skin, so that a graze is forgiven.
const GRAZE: i32 = 7 * UNIT;
pub(super) const MARGIN: Point = Point::from_units(24, 28);
const START: Point = Point::from_units(240, 520);

const DIVE: u32 = ms(180);
const HAWK_DIVE: u32 = ms(270);
const DIVE_SPEED: i32 = 160 * UNIT / DIVE as i32;
const HOMING: i32 = 24 * UNIT;
const HAWK_HOMING: i32 = 80 * UNIT;
/// How near a dive must come to burst a pig. Only the heart can bump one.
const TALONS: i32 = 18 * UNIT;
const BUFFER: u32 = ms(100);
const HIGH_DIVE: i32 = 56 * UNIT;
const HIT_STOP: u32 = ms(50);
const BOSS_HIT_STOP: u32 = ms(130);

const PECK_HITS: u32 = 6;
const PECK_REACH: i32 = 70 * UNIT;

const BOUNCE: u32 = ms(300);
const BOUNCE_HEIGHT: i32 = 80 * UNIT;
const SPRING_HEIGHT: i32 = 120 * UNIT;
const SPRING_SAFETY: u32 = ms(800);
const REBOUND_HEIGHT: i32 = 50 * UNIT;
const RECOVERY: u32 = ms(500);
const DOWNDRAFT_SHOTS: i32 = 9;
const DOWNDRAFT_DEGREES: i32 = 14;

const FLINCH: u32 = ms(300);
const SAFETY: u32 = ms(2500);
const HURT_CLEARS: i32 = 160 * UNIT;
/// The last heart cannot be lost this early in a run.
const GRACE: u32 = ms(20_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BirdState {
    Flight,
    Dive,
    Bounce,
    /// After a miss, a bump or a clang: it steers, but cannot fire or dive.
    Recover,
    Hurt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bird {
    pub at: Point,
    pub previous: Point,
    pub state: BirdState,
    /// Progress through `state`.
    pub timer: Timer,
    pub hearts: u32,
    pub max_hearts: u32,
    /// Ticks left in its bubble.
    pub safe: u32,
    /// How high this state lifts it.
    pub(super) lift: i32,
    /// How far this dive may still swerve.
    pub(super) homing: i32,
    /// Ticks for which a press of the button still counts.
    pub(super) buffered: u32,
}

impl Bird {
    pub(super) fn new(hearts: u32) -> Self {
        Self {
            at: START,
            previous: START,
            state: BirdState::Flight,
            timer: Timer::default(),
            hearts,
            max_hearts: hearts,
            safe: 0,
            lift: 0,
            homing: 0,
            buffered: 0,
        }
    }

    pub fn can_dive(&self) -> bool {
        !matches!(self.state, BirdState::Dive | BirdState::Recover)
    }

    pub(super) fn enter(&mut self, state: BirdState, ticks: u32, lift: i32) {
        self.state = state;
        self.timer = Timer::new(ticks);
        self.lift = lift;
    }
}

impl World {
    /// Whether a dive that met this pig now would burst it.
    pub fn can_burst(&self, pig: &Pig) -> bool {
        pig.is_open() && (pig.guard != Guard::Helmet || self.has(Upgrade::Beak))
    }

    /// The nearest pig that a dive from here would reach and burst.
    pub fn prey(&self) -> Option<&Pig> {
        let (ticks, homing) = match self.bird.state {
            BirdState::Dive => (self.bird.timer.left(), self.bird.homing),
            _ => self.dive_range(),
        };
        let in_reach = |pig: &&Pig| {
            let (gap, radius) = (pig.at - self.bird.at, pig.radius());
            (0..ticks as i32 * DIVE_SPEED + radius).contains(&gap.y)
                && gap.x.abs() < radius + homing
                && self.can_burst(pig)
        };
        self.pigs.iter().filter(in_reach).min_by_key(|pig| pig.at.y)
    }

    pub(super) fn remember_press(&mut self, command: Command) {
        if command.dive {
            self.bird.buffered = BUFFER + 1;
        }
    }

    pub(super) fn move_bird(&mut self, steer: Steer) {
        if self.bird.can_dive() && (self.bird.buffered > 0 || self.wants_auto_dive()) {
            let (ticks, homing) = self.dive_range();
            self.bird.enter(BirdState::Dive, ticks, 0);
            (self.bird.homing, self.bird.buffered) = (homing, 0);
            self.emit(Event::Dived);
        }
        let diving = self.bird.state == BirdState::Dive;
        let push = if diving {
            self.dive_step()
        } else {
            self.bird.at = steer.apply(self.bird.at, BIRD_SPEED, MARGIN, SIZE - MARGIN);
            // Slows steadily to nothing, like a throw.
            let (left, all) = (self.bird.timer.left() as i32, self.bird.timer.length as i32);
            Point::new(0, -self.bird.lift).scaled(2 * left - 1, (all * all).max(1))
        };
        let bird = &mut self.bird;
        self.carried = (bird.at + push).clamped(MARGIN, SIZE - MARGIN) - bird.at;
        bird.at += self.carried;
        bird.buffered = bird.buffered.saturating_sub(1);
        bird.safe = bird.safe.saturating_sub(1);
        let ended = bird.timer.advance();
        if diving && self.land() || !ended {
            return;
        }
        if diving {
            self.stumble(Event::Missed, 0);
        } else {
            self.bird.enter(BirdState::Flight, 0, 0);
        }
    }

    pub(super) fn touch_pigs(&mut self) {
        let tumbling = matches!(self.bird.state, BirdState::Dive | BirdState::Bounce);
        let mut touched = false;
        for pig in &mut self.pigs {
            let touching = within(pig.at, self.bird.at, pig.radius() + HEART_RADIUS - GRAZE);
            pig.sparing = touching && (pig.sparing || tumbling || !pig.is_harmful());
            touched |= touching && !pig.sparing && !pig.gone;
        }
        if touched {
            self.hurt();
        }
    }

    pub(super) fn hurt(&mut self) {
        if self.bird.safe > 0 || self.bird.state == BirdState::Dive {
            return;
        }
        let protected = self.tick <= GRACE || self.stage == Stage::Lesson;
        self.bird.hearts = self.bird.hearts.saturating_sub(1).max(protected.into());
        self.bird.safe = SAFETY;
        self.bird.enter(BirdState::Hurt, FLINCH, 0);
        self.hit_stop = HIT_STOP;
        self.clear_bullets(self.bird.at, HURT_CLEARS);
        self.emit(Event::Hurt);
        self.end_chain();
        if self.bird.hearts == 0 {
            self.outcome = Some(Outcome::Out);
            self.emit(Event::Out);
        }
    }

    pub(super) fn mend(&mut self, hearts: u32) {
        let mended = (self.bird.hearts + hearts).min(self.bird.max_hearts);
        if mended > self.bird.hearts {
            self.bird.hearts = mended;
            self.emit(Event::Mended);
        }
    }

    /// A dive's ticks, and how far it may swerve.
    fn dive_range(&self) -> (u32, i32) {
        if self.has(Upgrade::Hawk) { (HAWK_DIVE, HAWK_HOMING) } else { (DIVE, HOMING) }
    }

    /// Only when it is sure: well lined up, clear of the pig's top, with nothing in the way.
    fn wants_auto_dive(&self) -> bool {
        if !self.setup.auto_dive || self.bird.state == BirdState::Bounce {
            return false;
        }
        let Some(prey) = self.prey() else { return false };
        let gap = prey.at - self.bird.at;
        let in_the_way = |pig: &Pig| {
            let offset = pig.at - self.bird.at;
            (0..gap.y + pig.radius()).contains(&offset.y)
                && offset.x.abs().min((offset.x - gap.x).abs()) < pig.radius() + HEART_RADIUS
                && pig.is_solid()
                && !self.can_burst(pig)
        };
        let lasts = prey.attack.map_or(prey.timer, |attack| attack.timer);
        (lasts.length == 0 || lasts.left() > DIVE)
            && gap.y > prey.radius()
            && gap.x.abs() < prey.radius()
            && !self.pigs.iter().any(in_the_way)
    }

    fn dive_step(&mut self) -> Point {
        let limit = self.bird.homing.min(self.dive_range().1 / 4);
        let swerve = self.prey().map_or(0, |pig| (pig.at.x - self.bird.at.x).clamp(-limit, limit));
        self.bird.homing -= swerve.abs();
        Point::new(swerve, DIVE_SPEED)
    }

    /// Ends a dive that has met a pig from above. One that can burst wins over one that cannot.
    fn land(&mut self) -> bool {
        let at = self.bird.at;
        let meets = |pig: &Pig, reach: i32| {
            pig.is_solid()
                && pig.at.y > at.y - DIVE_SPEED
                && within(pig.at, at, pig.radius() + reach)
        };
        if let Some(index) = self.pigs.iter().position(|p| meets(p, TALONS) && self.can_burst(p)) {
            self.bounce_off(index);
            return true;
        }
        let Some(index) = self.pigs.iter().position(|pig| meets(pig, HEART_RADIUS)) else {
            return false;
        };
        if self.has(Upgrade::Beak) {
            self.peck(index);
            return true;
        }
        let pig = &mut self.pigs[index];
        pig.sparing = true;
        let event = match pig.guard {
            Guard::Helmet => Event::Clanged { pig: pig.who() },
            _ => Event::Bumped { pig: pig.who() },
        };
        self.stumble(event, REBOUND_HEIGHT);
        true
    }

    fn bounce_off(&mut self, index: usize) {
        let high = self.bird.timer.elapsed as i32 * DIVE_SPEED >= HIGH_DIVE;
        let (pig, spring) = (self.pigs[index].who(), self.has(Upgrade::Spring));
        self.bird.enter(
            BirdState::Bounce,
            BOUNCE,
            if spring { SPRING_HEIGHT } else { BOUNCE_HEIGHT },
        );
        self.hit_stop = if pig.kind.is_boss() { BOSS_HIT_STOP } else { HIT_STOP };
        self.emit(Event::Bounced { high });
        self.burst(index, high);
        if spring {
            self.bird.safe = self.bird.safe.max(SPRING_SAFETY);
        }
        if self.has(Upgrade::Echo) {
            self.leave_echo(pig.at);
        }
        if self.has(Upgrade::Downdraft) {
            // Twice over, since a pig takes two hits to ripen.
            for from in [self.bird.at, pig.at] {
                self.throw_shots(from, 180, DOWNDRAFT_SHOTS, DOWNDRAFT_DEGREES);
            }
        }
    }

    /// An iron beak swells the firm pig that it meets and those beside it, and the chain goes on.
    fn peck(&mut self, index: usize) {
        self.bird.enter(BirdState::Bounce, BOUNCE, BOUNCE_HEIGHT);
        self.emit(Event::Bounced { high: false });
        self.swell(index, PECK_HITS);
        self.ripen_near(self.pigs[index].at, PECK_REACH);
    }

    fn stumble(&mut self, event: Event, lift: i32) {
        self.bird.enter(BirdState::Recover, RECOVERY, lift);
        self.emit(event);
        self.end_chain();
    }
}
