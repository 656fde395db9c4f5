//! A quiet sky in which a test places its own pigs. Places are in field units.

use std::ops::{Deref, DerefMut};

use bots::book;
use rules::ascent::*;
use rules::{Point, Steer, UNIT};

pub fn usual() -> Setup {
    Setup::usual(book(), 0)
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
    pub fn new(bird_x: i32, bird_y: i32) -> Self {
        let mut scene = Self::of(usual());
        // A rest without an end, past its offer and past the first 20 seconds.
        (scene.course.stage, scene.course.timer) =
            (Stage::Rest, Timer { elapsed: 1000, length: 0 });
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

    /// A run whose first peak has only these formations, in one wave.
    pub fn under(formations: &str) -> Self {
        let mut book = book().clone();
        let (first, formations) = (book.sky_at(0).index(), format!("[{formations}]"));
        let wave =
            book::Wave { name: "only".into(), formations: ron::from_str(&formations).unwrap() };
        book.skies.0[first].rules.peaks[0].waves = vec![wave];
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
        (pig.state, pig.timer) = (PigState::Ripe, Timer::new(150));
        id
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
