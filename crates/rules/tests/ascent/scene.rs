//! A quiet sky in which a test places its own pigs. Places are in field units.

use std::ops::{Deref, DerefMut};

use rules::ascent::*;
use rules::{Point, Steer, UNIT};

pub struct Scene {
    world: World,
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
        let mut scene = Self::of(Setup::default(), Waves::default());
        // A rest without an end, past its offer and past the first 20 seconds.
        (scene.stage, scene.stage_timer) = (Stage::Rest, Timer { elapsed: 1000, length: 0 });
        scene.tick = 2000;
        scene.put_bird(bird_x, bird_y);
        scene
    }

    pub fn of(setup: Setup, waves: Waves) -> Self {
        Self { world: World::new(setup, waves), log: Vec::new() }
    }

    pub fn with(mut self, upgrade: Upgrade) -> Self {
        self.upgrades.add(upgrade);
        self
    }

    pub fn put_bird(&mut self, x: i32, y: i32) {
        self.bird.at = Point::from_units(x, y);
    }

    pub fn firm(&mut self, kind: Kind, x: i32, y: i32) -> u32 {
        let pig = self.spawn(kind, Point::from_units(x, y)).unwrap();
        (pig.at, pig.state, pig.timer) = (pig.home, PigState::Flying, Timer::default());
        pig.id
    }

    pub fn ripe(&mut self, kind: Kind, x: i32, y: i32) -> u32 {
        let id = self.firm(kind, x, y);
        let pig = self.pigs.last_mut().unwrap();
        while pig.swelling() < 500 {
            pig.hits += 1;
        }
        (pig.state, pig.timer) = (PigState::Ripe, Timer::new(150));
        id
    }

    pub fn state(&self, id: u32) -> Option<PigState> {
        self.pig(id).map(|pig| pig.state)
    }

    pub fn step(&mut self, command: Command) {
        self.world.tick(command);
        self.log.extend(&self.world.events);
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
        self.step(Command { steer: Steer::Still, dive: true });
        self.until(|scene| scene.bird.state != BirdState::Dive);
    }

    /// Dives from `height` over a pig's centre.
    pub fn dive_on(&mut self, id: u32, height: i32) {
        self.until(|scene| scene.hit_stop == 0 && scene.bird.can_dive());
        self.bird.at = self.pig(id).unwrap().at - Point::new(0, height * UNIT);
        self.dive();
    }

    /// Bursts a new plain pig from a low dive, and returns the points.
    pub fn tap(&mut self) -> u32 {
        let (before, id) = (self.score, self.ripe(Kind::Plain, 240, 400));
        self.dive_on(id, 60);
        self.score - before
    }
}

impl Deref for Scene {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
