//! All the state of a run, and the order of the steps in a tick.

use super::run::Schedule;
use super::setup::Tuning;
use super::{
    Bird, Boss, Bullet, Chain, Command, Echo, Event, Hint, Outcome, Pig, Setup, Shot, Sky, Stage,
    Timer, Upgrade, Upgrades, Waves,
};
use crate::{Dice, Field, Point, TICKS_PER_SECOND, UNIT};

pub const FIELD: Field = Field::Tall;
pub(super) const SIZE: Point = FIELD.size();

// The lists never outgrow these, so a run never allocates.
pub(super) const MAX_PIGS: usize = 64;
pub(super) const MAX_SHOTS: usize = 128;
pub(super) const MAX_BULLETS: usize = 128;
const MAX_EVENTS: usize = 256;

pub(super) fn is_near_field(at: Point) -> bool {
    const EDGE: i32 = 20 * UNIT;
    (-EDGE..SIZE.x + EDGE).contains(&at.x) && (-EDGE..SIZE.y + EDGE).contains(&at.y)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub setup: Setup,
    pub tick: u32,
    pub bird: Bird,
    /// How far a dive or a bounce moved the bird in the last tick, beyond its steering.
    pub carried: Point,
    /// In the order of their ids, as are shots and bullets. A boss's body is one of them.
    pub pigs: Vec<Pig>,
    pub shots: Vec<Shot>,
    pub bullets: Vec<Bullet>,
    pub boss: Option<Boss>,
    pub echo: Option<Echo>,
    /// Ticks for which everything will hold still.
    pub hit_stop: u32,

    pub sky: Sky,
    /// Which of the sky's three peaks of waves this is, or was last, from 0.
    pub peak: u32,
    pub stage: Stage,
    /// Progress through a launch, rest, climb or ending. Other stages only count up.
    pub stage_timer: Timer,
    pub hint: Option<Hint>,
    pub upgrades: Upgrades,
    /// While there are offers, ticks change nothing: call [`World::choose`].
    pub offers: Option<[Upgrade; 3]>,
    /// Once the run has one, ticks change nothing.
    pub outcome: Option<Outcome>,

    pub score: u32,
    pub chain: Chain,
    /// In metres. It rises in steps, and never falls.
    pub height: u32,
    pub kills: u32,
    pub spawned: u32,
    pub fired: u32,
    /// What happened in the last tick.
    pub events: Vec<Event>,

    pub(super) waves: Waves,
    pub(super) schedule: Schedule,
    pub(super) chosen: Option<Upgrade>,
    pub(super) thrown: u32,
    pub(super) reload: u32,
    pub(super) last_scored: u32,
    /// Rolled for the order of waves and for offers, so no play can change those.
    pub(super) deck: Dice,
    /// Rolled for everything else.
    pub(super) dice: Dice,
}

impl World {
    pub fn new(setup: Setup, waves: Waves) -> Self {
        Self {
            setup,
            tick: 0,
            bird: Bird::new(setup.difficulty.tuning().hearts),
            carried: Point::ZERO,
            pigs: Vec::with_capacity(MAX_PIGS),
            shots: Vec::with_capacity(MAX_SHOTS),
            bullets: Vec::with_capacity(MAX_BULLETS),
            boss: None,
            echo: None,
            hit_stop: 0,
            sky: setup.start.sky,
            peak: 0,
            stage: Stage::Waves,
            stage_timer: Timer::default(),
            hint: None,
            upgrades: Upgrades::default(),
            offers: None,
            outcome: None,
            score: 0,
            chain: Chain::default(),
            height: 0,
            kills: 0,
            spawned: 0,
            fired: 0,
            events: Vec::with_capacity(MAX_EVENTS),
            waves,
            schedule: Schedule::default(),
            chosen: None,
            thrown: 0,
            reload: 0,
            last_scored: 0,
            deck: Dice::new(setup.seed, 0),
            dice: Dice::new(setup.seed, 1),
        }
        .begun()
    }

    pub fn tick(&mut self, command: Command) {
        // The events of the run's beginning are told with its first tick.
        if self.tick > 0 {
            self.events.clear();
        }
        self.remember_places();
        if self.is_over() || self.offers.is_some() {
            return;
        }
        if let Some(upgrade) = self.chosen.take() {
            self.emit(Event::Chose { upgrade });
        }
        self.tick += 1;
        self.remember_press(command);
        if self.hit_stop > 0 {
            self.hit_stop -= 1;
            return;
        }
        self.run_stage();
        self.run_chain_and_echo();
        self.run_boss();
        self.run_pigs();
        self.run_attacks();
        self.move_bird(command.steer);
        self.fire();
        self.move_shots();
        self.move_bullets();
        self.touch_pigs();
        self.remove_gone_pigs();
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn seconds(&self) -> u32 {
        self.tick / TICKS_PER_SECOND
    }

    pub(super) fn emit(&mut self, event: Event) {
        if self.events.len() < MAX_EVENTS {
            self.events.push(event);
        }
    }

    pub(super) fn tuning(&self) -> &'static Tuning {
        self.setup.difficulty.tuning()
    }

    fn begun(mut self) -> Self {
        self.begin_run();
        self
    }

    fn remember_places(&mut self) {
        self.carried = Point::ZERO;
        self.bird.previous = self.bird.at;
        self.pigs.iter_mut().for_each(|pig| pig.previous = pig.at);
        self.shots.iter_mut().for_each(|shot| shot.previous = shot.at);
        self.bullets.iter_mut().for_each(|bullet| bullet.previous = bullet.at);
    }
}
