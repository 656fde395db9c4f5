//! A quiet sky in which a test places its own pigs. Places are in field units.

use std::ops::{Deref, DerefMut};

use bots::book;
use rules::ascent::*;
use rules::{Point, Steer, UNIT};

/// By the farm, the storm and orbit.
pub fn usual() -> Setup {
    by(["farm", "storm", "orbit"])
}

pub fn by<const N: usize>(route: [&str; N]) -> Setup {
    Setup { skies: route.map(sky).into(), ..Setup::usual(book(), 0) }
}

pub fn sky(name: &str) -> SkyId {
    book().skies.find(name).unwrap()
}

pub fn kind(name: &str) -> Kind {
    book().pigs.find(name).unwrap()
}

pub struct Scene {
    book: Rulebook,
    state: State,
    events: Events,
    /// Every event so far.
    pub log: Vec<Event>,
}

/// How many of a scene's events match a pattern.
macro_rules! count {
    ($scene:expr, $pattern:pat) => {
        $scene.log.iter().filter(|event| matches!(event, $pattern)).count()
    };
}
pub(crate) use count;

impl Scene {
    /// No sky's rule holds here.
    pub fn new(bird_x: i32, bird_y: i32) -> Self {
        Self::ruled_by(&[], bird_x, bird_y)
    }

    pub fn in_sky(name: &str, bird_x: i32, bird_y: i32) -> Self {
        Self::ruled_by(&book()[sky(name)].changes, bird_x, bird_y)
    }

    fn ruled_by(changes: &[book::Change], bird_x: i32, bird_y: i32) -> Self {
        let mut book = book().clone();
        book.skies.0[sky("farm").index()].rules.changes = changes.into();
        let mut scene = Self::in_book(book, usual());
        scene.wait(1);
        scene.herd.pigs.clear();
        scene.shots = Shots::default();
        scene.log.clear();
        // A rest without an end, past its offer and past the first 20 seconds.
        (scene.course.stage, scene.course.timer) =
            (Stage::Rest, Timer { elapsed: 1000, length: u32::MAX / 1000 });
        scene.tick = 2000;
        scene.put_bird(bird_x, bird_y);
        scene
    }

    pub fn of(setup: Setup) -> Self {
        Self::in_book(book().clone(), setup)
    }

    pub fn in_book(book: Rulebook, setup: Setup) -> Self {
        Self { state: State::new(&book, setup), book, events: Events::default(), log: Vec::new() }
    }

    /// A run whose first peak has only these formations.
    pub fn under(formations: &str) -> Self {
        let mut book = book().clone();
        let first = sky("farm").index();
        book.skies.0[first].rules.peaks[0].formations =
            ron::from_str(&format!("[{formations}]")).unwrap();
        book.skies.0[first].rules.refill_at = 0;
        book.skies.0[first].rules.changes.clear();
        book.pigs.0.iter_mut().for_each(|pig| pig.rules.meeting = None);
        Self::in_book(book, usual())
    }

    pub fn with(mut self, upgrade: &str) -> Self {
        let State { build, players, .. } = &mut self.state;
        build.take(&self.book, self.book.upgrades.find(upgrade).unwrap(), players);
        self
    }

    pub fn forget_upgrades(&mut self) {
        let bare = State::new(&self.book, Setup { start: Start::default(), ..self.setup.clone() });
        (self.build, self.players) = (bare.build, bare.players);
    }

    pub fn spawn(&mut self, name: &str, home: Point) -> &mut Pig {
        self.state.herd.spawn(&self.book, kind(name), home, &mut self.events).unwrap()
    }

    pub fn put_bird(&mut self, x: i32, y: i32) {
        self.players[0].at = Point::from_units(x, y);
    }

    pub fn firm(&mut self, kind: &str, x: i32, y: i32) -> u32 {
        let pig = self.spawn(kind, Point::from_units(x, y));
        (pig.at, pig.state, pig.timer) = (pig.home, PigState::Flying, Timer::default());
        pig.id
    }

    pub fn ripe(&mut self, kind: &str, x: i32, y: i32) -> u32 {
        let id = self.firm(kind, x, y);
        let pig = self.herd.last_mut().unwrap();
        while pig.swelling() < 500 {
            pig.hits += 1;
        }
        (pig.state, pig.timer, pig.ripe_since) = (PigState::Ripe, Timer::new(300), Some(0));
        id
    }

    /// In field units.
    pub fn place(&self, id: u32) -> (i32, i32) {
        let at = self.herd.find(id).unwrap().at;
        (at.x / UNIT, at.y / UNIT)
    }

    pub fn state(&self, id: u32) -> Option<PigState> {
        self.herd.find(id).map(|pig| pig.state)
    }

    pub fn step(&mut self, command: Command) {
        step(&self.book, &mut self.state, &[command], &mut self.events);
        self.log.extend(self.events.iter());
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Command::default()));
    }

    /// Waits for something that must come within 20 seconds, and returns the ticks that it took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..1200 {
            if done(self) {
                return ticks;
            }
            self.wait(1);
        }
        panic!("it never happened");
    }

    /// Dives, and waits for the dive to end.
    pub fn dive(&mut self) {
        self.step(Command { steer: Steer::Still, dive: true, choose: None });
        self.until(|scene| scene.players[0].state != BirdState::Dive);
    }

    /// Dives from `height` over a pig's centre.
    pub fn dive_on(&mut self, id: u32, height: i32) {
        self.until(|scene| scene.hit_stop == 0 && scene.players[0].can_dive());
        self.players[0].at = self.herd.find(id).unwrap().at - Point::new(0, height * UNIT);
        self.dive();
    }

    /// Dives on the end of a row of ripe pigs, waits for the cascade, and returns its points.
    pub fn cascade(&mut self, pigs: i32) -> u32 {
        let before = self.score.points;
        let ids: Vec<u32> = (0..pigs)
            .map(|nth| self.ripe("plain", 60 + nth % 7 * 60, 300 + nth / 7 * 52))
            .collect();
        self.dive_on(ids[0], 60);
        self.until(|scene| scene.cascades.list.is_empty());
        self.score.points - before
    }

    /// Goes on with a peak that has no formations of its own in sight.
    pub fn in_waves(mut self) -> Self {
        self.course.stage = Stage::Waves;
        self.book
            .skies
            .0
            .iter_mut()
            .flat_map(|sky| &mut sky.rules.peaks)
            .flat_map(|peak| &mut peak.formations)
            .for_each(|formation| formation.2.clear());
        self
    }

    pub fn hit(&mut self) {
        let (at, hearts) = (self.players[0].at, self.hearts.left);
        self.players[0].safe = 0;
        self.bullets.throw(kind("spitter"), AttackId::from(0), at, Point::ZERO);
        self.until(|scene| scene.hearts.left < hearts);
    }

    /// Bursts a new plain pig from a low dive, and returns the points.
    pub fn tap(&mut self) -> u32 {
        let (before, id) = (self.score.points, self.ripe("plain", 240, 400));
        self.dive_on(id, 60);
        self.score.points - before
    }
}

impl Deref for Scene {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}
