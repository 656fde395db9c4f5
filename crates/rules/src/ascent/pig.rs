//! A pig's life: it arrives, sinks, ripens, and recovers if it is left alone.

use super::measure::{ms, within};
use super::motion::Path;
use super::world::{MAX_PIGS, SIZE};
use super::{Attack, AttackKind, Event, Guard, Kind, Phase, Stage, Timer, Upgrade, Who, World};
use crate::{Point, UNIT};

const ARRIVAL: u32 = ms(900);
const RIPE: u32 = ms(2500);
const BOSS_RIPE: u32 = ms(5000);
const VINTAGE: u32 = ms(1200);
const RECOVERY: u32 = ms(500);
/// Hits that pop a ripe pig.
pub(super) const HITS_TO_POP: u32 = 4;

/// After this long without a point, pigs that escape come back as spitters.
const PATIENCE: u32 = ms(8000);
const RETURN_DEPTH: i32 = 140 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PigState {
    /// On its way to [`Pig::home`]. Nothing touches it.
    Arriving,
    /// Firm: shots swell it, and it hurts to touch.
    Flying,
    /// Round and harmless, until its timer ends.
    Ripe,
    /// Letting its air out, and still harmless.
    Recovering,
    /// Caught in a blast, and about to burst.
    Primed,
    /// Fleeing upward, harmless.
    Leaving,
    /// A boss after a burst.
    Reeling,
    /// A boss after its last burst.
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pig {
    /// Counts up from 0, and is never used twice in a run.
    pub id: u32,
    pub kind: Kind,
    pub at: Point,
    /// Where it was a tick ago.
    pub previous: Point,
    /// Where its arrival ends: the place to announce.
    pub home: Point,
    pub state: PigState,
    /// Progress through `state`.
    pub timer: Timer,
    pub hits: u32,
    pub guard: Guard,
    pub attack: Option<Attack>,
    /// The id of the pig at the other end.
    pub rope: Option<u32>,
    /// One of the lesson's pigs, harmless even when firm.
    pub asleep: bool,
    /// It has recovered once, and is faster.
    pub angry: bool,
    /// It has fermented, and its burst pays double.
    pub vintage: bool,
    pub(super) path: Path,
    /// Sideways speed while drifting or jetting.
    pub(super) slide: i32,
    /// Degrees along a sway, or around the boss.
    pub(super) angle: i32,
    /// Ticks until its next attack.
    pub(super) rest: u32,
    /// It met the bird while one of them was harmless, and stays so until they part.
    pub(super) sparing: bool,
    /// To be removed when this tick ends.
    pub(super) gone: bool,
}

impl Pig {
    /// From 0 (empty) through 500 (ripe) to 1000 (about to pop).
    pub fn swelling(&self) -> u32 {
        let ripe = self.hits_to_ripen();
        match self.state {
            PigState::Primed => 1000,
            PigState::Recovering => 500 - self.timer.permille() / 2,
            _ if self.hits < ripe => 500 * self.hits / ripe,
            _ => 500 + 500 * (self.hits - ripe) / HITS_TO_POP,
        }
    }

    pub fn radius(&self) -> i32 {
        let [firm, ripe] = self.kind.traits().radius.map(|units| i32::from(units) * UNIT);
        if self.state == PigState::Ripe { ripe } else { firm }
    }

    pub fn is_harmful(&self) -> bool {
        self.state == PigState::Flying && !self.asleep
    }

    pub fn is_telling(&self) -> bool {
        self.attack.is_some_and(|attack| attack.phase == Phase::Tell)
    }

    /// A blast would burst it now. So would a dive, but for a helmet.
    pub fn is_open(&self) -> bool {
        let opens_to_tell = !self.kind.is_boss() || self.guard == Guard::Pan;
        self.state == PigState::Ripe || self.is_telling() && opens_to_tell
    }

    pub(super) fn is_solid(&self) -> bool {
        matches!(self.state, PigState::Flying | PigState::Ripe) && !self.gone
    }

    pub(super) fn hits_to_ripen(&self) -> u32 {
        self.kind.traits().hits_to_ripen.into()
    }

    pub(super) fn who(&self) -> Who {
        Who { id: self.id, kind: self.kind, at: self.at }
    }

    /// Any change of state cancels its attack.
    pub(super) fn enter(&mut self, state: PigState, ticks: u32) {
        self.state = state;
        self.timer = Timer::new(ticks);
        self.attack = None;
    }

    pub(super) fn deflate(&mut self) {
        if self.state == PigState::Ripe {
            self.enter(PigState::Recovering, RECOVERY);
        }
        (self.hits, self.vintage) = (0, false);
    }
}

impl World {
    /// Announces a pig that drops in at `home`, unless the sky is full.
    pub fn spawn(&mut self, kind: Kind, home: Point) -> Option<&mut Pig> {
        if self.pigs.len() == MAX_PIGS {
            return None;
        }
        let traits = kind.traits();
        let at = Point::new(home.x, -2 * i32::from(traits.radius[0]) * UNIT);
        if !self.events.contains(&Event::Announced) {
            self.emit(Event::Announced);
        }
        self.pigs.push(Pig {
            id: self.spawned,
            kind,
            at,
            previous: at,
            home,
            state: PigState::Arriving,
            timer: Timer::new(ARRIVAL),
            hits: 0,
            guard: traits.guard,
            attack: None,
            rope: None,
            asleep: false,
            angry: false,
            vintage: false,
            path: Path::Fall,
            slide: 0,
            angle: 0,
            // Staggered, so that a row of spitters does not fire as one.
            rest: ms(200) + self.dice.below(ms(800)),
            sparing: false,
            gone: false,
        });
        self.spawned += 1;
        self.pigs.last_mut()
    }

    pub fn pig(&self, id: u32) -> Option<&Pig> {
        self.pigs.iter().find(|pig| pig.id == id)
    }

    /// Ropes the newest pig to the one before it, if both are of that kind and free.
    pub(super) fn tie_rope(&mut self) {
        let free = |pig: &Pig| pig.kind == Kind::Roped && pig.rope.is_none();
        let Some((new, older)) = self.pigs.split_last_mut() else { return };
        let mate = older.iter_mut().find(|pig| free(pig) && pig.timer == new.timer);
        if let Some(mate) = mate.filter(|_| free(new)) {
            (new.rope, mate.rope) = (Some(mate.id), Some(new.id));
        }
    }

    pub(super) fn rope_mate(&self, index: usize) -> Option<usize> {
        let id = self.pigs[index].rope?;
        self.pigs.iter().position(|pig| pig.id == id)
    }

    pub(super) fn ripen(&mut self, index: usize) {
        let ferment = self.has(Upgrade::Ferment);
        let pig = &mut self.pigs[index];
        let ticks = if pig.kind.is_boss() { BOSS_RIPE } else { RIPE };
        pig.enter(PigState::Ripe, if ferment { 2 * ticks } else { ticks });
        pig.hits = pig.hits_to_ripen();
        let who = pig.who();
        self.emit(Event::Ripened { pig: who });
        if who.kind == Kind::Rocket {
            self.begin_attack(index, AttackKind::Jet);
        }
    }

    pub(super) fn run_pigs(&mut self) {
        let ferment = self.has(Upgrade::Ferment);
        for index in 0..self.pigs.len() {
            self.move_pig(index);
            let pig = &mut self.pigs[index];
            pig.vintage |= ferment && pig.state == PigState::Ripe && pig.timer.elapsed >= VINTAGE;
            if pig.timer.advance() {
                self.end_state(index);
            }
            self.check_escape(index);
        }
    }

    pub(super) fn remove_gone_pigs(&mut self) {
        while let Some(index) = self.pigs.iter().position(|pig| pig.gone) {
            if let Some(mate) = self.rope_mate(index) {
                self.pigs[mate].rope = None;
            }
            self.pigs.remove(index);
        }
    }

    pub(super) fn dismiss_pigs(&mut self) {
        for pig in &mut self.pigs {
            if !pig.kind.is_boss() && pig.state != PigState::Primed {
                pig.enter(PigState::Leaving, 0);
            }
        }
        self.bullets.clear();
    }

    /// Ripens the firm pigs within `reach` of a point, bosses aside.
    pub(super) fn ripen_near(&mut self, at: Point, reach: i32) {
        for index in 0..self.pigs.len() {
            let pig = &self.pigs[index];
            if pig.state == PigState::Flying && !pig.kind.is_boss() && within(pig.at, at, reach) {
                self.ripen(index);
            }
        }
    }

    fn end_state(&mut self, index: usize) {
        let pig = &mut self.pigs[index];
        match pig.state {
            PigState::Arriving if pig.hits > 0 => {
                self.ripen(index);
                if self.stage == Stage::Lesson {
                    self.pigs[index].timer = Timer::default();
                }
            }
            PigState::Ripe => {
                pig.deflate();
                pig.angry = !pig.asleep;
                let pig = pig.who();
                self.emit(Event::Recovered { pig });
            }
            PigState::Primed => self.burst(index, false),
            PigState::Beaten => pig.gone = true,
            _ => pig.enter(PigState::Flying, 0),
        }
    }

    fn check_escape(&mut self, index: usize) {
        let pig = &mut self.pigs[index];
        let fled = pig.state == PigState::Leaving && pig.at.y < -2 * pig.radius();
        let escaped = pig.at.y > SIZE.y + pig.radius();
        pig.gone |= fled || escaped;
        if escaped && self.stage == Stage::Waves && self.tick - self.last_scored > PATIENCE {
            let home = Point::new(pig.at.x, RETURN_DEPTH);
            if let Some(spitter) = self.spawn(Kind::Spitter, home) {
                spitter.angry = true;
            }
        }
    }
}
