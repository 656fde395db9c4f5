//! One pig.

use crate::ascent::book::{AttackId, Body, Guard, Kind, Path, Rulebook, Trait, Trigger};
use crate::ascent::event::Who;
use crate::ascent::measure::{SIZE, Timer, length, ms, within};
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
    /// About to burst in a cascade, or to pop from too many shots.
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
    /// It has attacks.
    pub armed: bool,
    /// It has the traits of these names.
    pub relays: bool,
    pub sealed: bool,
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
    /// It has fermented, and its burst pays more.
    pub vintage: bool,
    /// The tick in which it ripened.
    pub ripe_since: Option<u32>,
    /// Something is keeping it from recovering.
    pub kept: bool,
    /// Steps a tick that it is sidestepping a bird by.
    pub shying: i32,
    /// The cascade that has primed it.
    pub(in crate::ascent) cascade: Option<u32>,
    /// A bit for each [`Trigger`] that it has pulled in this tick, and the player that did it.
    pub(in crate::ascent) triggers: u8,
    pub(in crate::ascent) touched_by: Option<u8>,
    /// The percentage by which it attacks faster.
    pub(in crate::ascent) haste: u32,
    /// Steps a tick away from the pigs that it overlaps.
    pub(in crate::ascent) shoved: Point,
    /// Steps a tick toward the pigs that draw it.
    pub(in crate::ascent) pulled: Point,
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
            armed: !rules.attacks.is_empty(),
            relays: rules.traits.contains(&Trait::Relays),
            sealed: rules.traits.contains(&Trait::Sealed),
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
            ripe_since: None,
            kept: false,
            shying: 0,
            cascade: None,
            triggers: 0,
            touched_by: None,
            haste: 0,
            shoved: Point::ZERO,
            pulled: Point::ZERO,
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
        length(if matches!(self.state, PigState::Ripe | PigState::Primed) {
            self.body.ripe
        } else {
            self.body.firm
        })
    }

    /// How much larger it is than a usual ripe pig. Blasts are measured from skin to skin.
    pub fn girth(&self) -> i32 {
        (self.radius() - USUAL_RADIUS).max(0)
    }

    pub fn is_in_blast(&self, at: Point, reach: i32) -> bool {
        within(self.at, at, reach + self.girth())
    }

    /// It hurts to touch whenever it is firm. Any other firm pig only staggers a bird.
    pub fn is_fierce(&self) -> bool {
        !self.asleep && (self.armed || self.angry || self.boss || self.guard == Guard::Helmet)
    }

    pub fn is_harmful(&self) -> bool {
        self.state == PigState::Flying && self.is_fierce()
    }

    /// An updraft is carrying the birds past it.
    pub fn is_rushing(&self) -> bool {
        self.path == Path::Rush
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

    /// A small firm pig that air can reach without a shot.
    pub fn takes_air(&self) -> bool {
        self.state == PigState::Flying && !self.boss && !self.sealed
    }

    /// Shots aimed at it from below would swell it.
    pub fn takes_shots(&self) -> bool {
        matches!(self.guard, Guard::Bare | Guard::Helmet)
    }

    /// Wind and other pigs can move it.
    pub(in crate::ascent) fn is_loose(&self) -> bool {
        self.is_solid() && !self.boss && !self.path.is_set() && !self.is_jetting()
    }

    pub(in crate::ascent) fn is_jetting(&self) -> bool {
        self.state == PigState::Ripe && self.attack.is_some() && !self.is_telling()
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
        (self.hits, self.vintage, self.ripe_since) = (0, false, None);
    }

    pub(in crate::ascent) fn prime(&mut self, cascade: u32, fuse: u32) {
        self.enter(PigState::Primed, fuse);
        self.cascade = Some(cascade);
    }

    pub(in crate::ascent) fn trigger(&mut self, trigger: Trigger, player: Option<u8>) {
        self.triggers |= trigger.bit();
        self.touched_by = player.or(self.touched_by);
    }

    pub(in crate::ascent) fn hastened(&self, ticks: u32) -> u32 {
        ticks.saturating_mul(100) / self.haste.saturating_add(100)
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
