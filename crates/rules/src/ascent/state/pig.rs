//! One pig.

use crate::ascent::book::{AttackId, Body, Guard, Kind, Path, Rulebook};
use crate::ascent::event::Who;
use crate::ascent::measure::{SIZE, Timer, length, ms};
use crate::{Point, UNIT};

const ARRIVAL: u32 = ms(900);
const RECOVERY: u32 = ms(500);
/// Hits that pop a ripe pig.
pub(in crate::ascent) const HITS_TO_POP: u32 = 4;
/// The ripe radius that blasts are measured for. A larger pig adds the difference.
const USUAL_RADIUS: i32 = 32 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PigState {
    /// On its way to [`Pig::home`]. Nothing touches it.
    Arriving,
    /// Firm: shots swell it.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Tell,
    Strike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub kind: AttackId,
    pub phase: Phase,
    /// Progress through `phase`.
    pub timer: Timer,
    /// The place in the field that it goes toward: a bird, a column, the gap in a curtain, or the
    /// wall ahead of a jet.
    pub aim: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pig {
    /// Counts up from 0, and is never used twice in a run.
    pub id: u32,
    pub kind: Kind,
    pub body: Body,
    pub boss: bool,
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
    pub(in crate::ascent) path: Path,
    /// Sideways speed while drifting or jetting.
    pub(in crate::ascent) slide: i32,
    /// Degrees along a sway, or around the boss.
    pub(in crate::ascent) angle: i32,
    /// Ticks until its next attack.
    pub(in crate::ascent) rest: u32,
    pub(in crate::ascent) attacks_made: u32,
    /// A bit for each player that met it while one of them was harmless, and is spared until
    /// they part.
    pub(in crate::ascent) sparing: u8,
    /// To be removed when this tick ends.
    pub(in crate::ascent) gone: bool,
}

impl Pig {
    pub(super) fn arriving(book: &Rulebook, id: u32, kind: Kind, home: Point) -> Self {
        let rules = &book[kind];
        let at = Point::new(home.x, -2 * length(rules.body.firm));
        Self {
            id,
            kind,
            body: rules.body,
            boss: rules.is_boss(),
            at,
            previous: at,
            home,
            state: PigState::Arriving,
            timer: Timer::new(ARRIVAL),
            hits: 0,
            guard: rules.guard,
            attack: None,
            rope: None,
            asleep: false,
            angry: false,
            vintage: false,
            path: Path::Fall,
            slide: 0,
            angle: 0,
            rest: 0,
            attacks_made: 0,
            sparing: 0,
            gone: false,
        }
    }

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
        length(if self.state == PigState::Ripe { self.body.ripe } else { self.body.firm })
    }

    /// How much larger it is than a usual ripe pig. Blasts are measured from skin to skin.
    pub fn girth(&self) -> i32 {
        (self.radius() - USUAL_RADIUS).max(0)
    }

    pub fn is_harmful(&self) -> bool {
        self.state == PigState::Flying && !self.asleep
    }

    pub fn is_telling(&self) -> bool {
        self.attack.is_some_and(|attack| attack.phase == Phase::Tell)
    }

    /// A blast would burst it now. So would a dive, but for a helmet.
    pub fn is_open(&self) -> bool {
        let opens_to_tell = !self.boss || self.guard == Guard::Pan;
        self.state == PigState::Ripe || self.is_telling() && opens_to_tell
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.state, PigState::Flying | PigState::Ripe) && !self.gone
    }

    pub fn hits_to_ripen(&self) -> u32 {
        self.body.hits.into()
    }

    pub(in crate::ascent) fn who(&self) -> Who {
        Who { id: self.id, kind: self.kind, at: self.at, boss: self.boss }
    }

    /// Any change of state cancels its attack.
    pub(in crate::ascent) fn enter(&mut self, state: PigState, ticks: u32) {
        self.state = state;
        self.timer = Timer::new(ticks);
        self.attack = None;
    }

    pub(in crate::ascent) fn deflate(&mut self) {
        if self.state == PigState::Ripe {
            self.enter(PigState::Recovering, RECOVERY);
        }
        (self.hits, self.vintage) = (0, false);
    }

    /// Its arrival begins here, and not above the field.
    pub(in crate::ascent) fn come_from(&mut self, at: Point) {
        (self.at, self.previous) = (at, at);
    }

    pub(in crate::ascent) fn slide_between_walls(&mut self, margin: i32) {
        if self.at.x < margin {
            self.slide = self.slide.abs();
        } else if self.at.x > SIZE.x - margin {
            self.slide = -self.slide.abs();
        }
        self.at.x += self.slide;
    }
}
