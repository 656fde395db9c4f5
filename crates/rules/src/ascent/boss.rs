//! Bosses. The body is an ordinary entry of [`World::pigs`]; this adds its phases and twists.

use super::AttackKind::{self, Bolt, Hail, Litter, Meteor, Muster, Plant, Reap, Ring, Scatter};
use super::measure::{ms, per_second};
use super::motion::Path;
use super::world::SIZE;
use super::{Event, Guard, Kind, Pig, PigState, Timer, World};
use crate::{Point, UNIT};

pub(super) const PHASES: u32 = 3;
const HOME: Point = Point::from_units(240, 240);
/// A ripe boss sinks to here, which leaves room for a high dive.
const RIPE_DEPTH: i32 = 330 * UNIT;
const RISE_SPEED: i32 = per_second(70);
const JET_SPEED: i32 = per_second(170);
/// Keeps a lane open on each side, and the boss's escort on the screen.
const WALL: i32 = 144 * UNIT;
const SWEEP_WALL: i32 = 90 * UNIT;

const ENTRANCE: u32 = ms(2000);
const REEL: u32 = ms(1800);
const FALL: u32 = ms(2500);
/// The boss then wears itself out and loses the phase, which pays nothing.
const PHASE_LIMIT: u32 = ms(45_000);
const TICKS_PER_LEAK: u32 = 15;
const MAX_COMPANY: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Drifts gently.
    Sway,
    /// Crosses the whole sky.
    Sweep,
    /// Stops dives, so burst a pig beside it.
    Helmet,
    /// Stops shots, so dive during a tell.
    Pan,
    /// Loses air unless it is hit.
    Leak,
    /// Piglets circle it and catch shots.
    Moons,
    /// Darts sideways when ripe.
    Jet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    /// Its body in [`World::pigs`].
    pub id: u32,
    /// From 0 to 2.
    pub phase: u32,
    pub twist: Twist,
    /// Bursts that this phase still needs, and that it needed at first.
    pub bursts_left: u32,
    pub bursts: u32,
    /// Time in this phase.
    pub timer: Timer,
    pub(super) attacks_made: u32,
}

/// A phase: its twist, the bursts that end it, and the attacks that it takes in turn.
type Plan = (Twist, u8, [AttackKind; 3]);

static BOSSES: [(Kind, [Plan; PHASES as usize]); 3] = [
    (
        Kind::Harvester,
        [
            (Twist::Sway, 2, [Scatter, Plant, Scatter]),
            (Twist::Sweep, 2, [Reap, Scatter, Plant]),
            (Twist::Helmet, 2, [Scatter, Reap, Scatter]),
        ],
    ),
    (
        Kind::Thunderhog,
        [
            (Twist::Sweep, 2, [Bolt, Hail, Muster]),
            (Twist::Pan, 4, [Hail, Bolt, Muster]),
            (Twist::Leak, 2, [Bolt, Hail, Bolt]),
        ],
    ),
    (
        Kind::MoonSow,
        [
            (Twist::Moons, 2, [Meteor, Ring, Meteor]),
            (Twist::Jet, 3, [Ring, Meteor, Litter]),
            (Twist::Helmet, 3, [Meteor, Ring, Ring]),
        ],
    ),
];

impl World {
    pub fn boss_pig(&self) -> Option<&Pig> {
        self.pig(self.boss?.id)
    }

    pub(super) fn summon_boss(&mut self) {
        if let Some(pig) = self.spawn(BOSSES[self.sky as usize].0, HOME) {
            pig.timer = Timer::new(ENTRANCE);
            let id = pig.id;
            self.begin_phase(id, 0);
        }
    }

    pub(super) fn run_boss(&mut self) {
        let escorted = self.is_escorted();
        let Some(boss) = &mut self.boss else { return };
        let Some(pig) = self.pigs.iter_mut().find(|pig| pig.id == boss.id) else {
            self.boss = None;
            return;
        };
        if matches!(pig.state, PigState::Arriving | PigState::Beaten | PigState::Primed) {
            return;
        }
        let (ripe, firm) = (pig.state == PigState::Ripe, pig.state == PigState::Flying);
        let (speed, wall) = match boss.twist {
            Twist::Jet if ripe => (JET_SPEED, SWEEP_WALL),
            _ if !firm => (0, WALL),
            Twist::Sweep | Twist::Pan | Twist::Leak => (per_second(70), SWEEP_WALL),
            _ => (per_second(30), WALL),
        };
        if speed > 0 {
            pig.slide = if pig.slide < 0 { -speed } else { speed };
            pig.slide_between_walls(if escorted { WALL } else { wall });
        }
        let depth = if ripe { RIPE_DEPTH } else { HOME.y };
        pig.at.y += (depth - pig.at.y).clamp(-RISE_SPEED, RISE_SPEED);
        if firm && boss.twist == Twist::Leak && boss.timer.elapsed.is_multiple_of(TICKS_PER_LEAK) {
            pig.hits = pig.hits.saturating_sub(1);
        }
        let attended = matches!(boss.twist, Twist::Helmet | Twist::Moons);
        if boss.timer.advance() {
            boss.bursts_left = 1;
            self.wound_boss();
        } else if attended && (firm || ripe) {
            self.call_escort();
        }
    }

    pub(super) fn wound_boss(&mut self) {
        let Some(boss) = &mut self.boss else { return };
        let Some(pig) = self.pigs.iter_mut().find(|pig| pig.id == boss.id) else { return };
        boss.bursts_left -= 1;
        pig.enter(PigState::Reeling, REEL);
        (pig.hits, pig.rest) = (0, 0);
        let (who, phase) = (pig.who(), boss.phase + 1);
        if boss.bursts_left > 0 {
            return;
        }
        if phase < PHASES {
            self.begin_phase(who.id, phase);
            self.emit(Event::BossPhase { phase });
        } else {
            pig.enter(PigState::Beaten, FALL);
            self.kills += 1;
            self.emit(Event::BossBeaten { pig: who });
            self.dismiss_pigs();
        }
        self.bullets.clear();
    }

    pub(super) fn next_boss_attack(&mut self) -> Option<AttackKind> {
        let boss = self.boss.as_mut()?;
        let (_, _, attacks) = BOSSES[self.sky as usize].1[boss.phase as usize];
        let attack = attacks[boss.attacks_made as usize % attacks.len()];
        boss.attacks_made += 1;
        Some(attack)
    }

    /// Two pigs at the Harvester's shoulders, or a ring of piglets, once the last have gone.
    pub(super) fn call_escort(&mut self) {
        let Some(boss) = self.boss_pig().map(Pig::who) else { return };
        if self.is_escorted() {
            return;
        }
        let (kind, count) =
            if boss.kind == Kind::MoonSow { (Kind::Piglet, 4) } else { (Kind::Plain, 2) };
        for place in 0..count {
            if let Some(pig) = self.spawn(kind, boss.at) {
                (pig.at, pig.previous) = (boss.at, boss.at);
                (pig.path, pig.angle) = (Path::Escort, place * 360 / count);
            }
        }
    }

    pub(super) fn muster(&mut self) {
        if self.pigs.len() < MAX_COMPANY {
            for x in [SIZE.x / 8, SIZE.x * 7 / 8] {
                self.spawn(Kind::Roped, Point::new(x, HOME.y));
                self.tie_rope();
            }
        }
    }

    fn is_escorted(&self) -> bool {
        self.pigs.iter().any(|pig| pig.path == Path::Escort)
    }

    fn begin_phase(&mut self, id: u32, phase: u32) {
        let (twist, bursts, _) = BOSSES[self.sky as usize].1[phase as usize];
        let (bursts, timer) = (bursts.into(), Timer::new(PHASE_LIMIT));
        self.boss =
            Some(Boss { id, phase, twist, bursts_left: bursts, bursts, timer, attacks_made: 0 });
        if let Some(pig) = self.pigs.iter_mut().find(|pig| pig.id == id) {
            pig.guard = match twist {
                Twist::Helmet => Guard::Helmet,
                Twist::Pan => Guard::Pan,
                _ => Guard::None,
            };
        }
    }
}
