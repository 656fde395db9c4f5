//! Bots that play Ascent, for tests and balance. An unpublished internal of the game.
//!
//! A bot knows where its own bird is, but sees everything else 250 ms late and has to guess how
//! far it has moved since. Its aim wanders, and it overlooks some dangers.

mod dodge;
mod plan;
pub mod recording;
mod sight;
mod style;

use rules::ascent::{Command, Setup, Waves, World, bake_waves};
use rules::{Dice, Point, Steer, UNIT};

use sight::Sight;
pub use style::Style;

/// 250 ms.
const DELAY: u32 = 15;
const TICKS_PER_LOOK: u32 = 5;
const LOOKS_KEPT: usize = (DELAY / TICKS_PER_LOOK) as usize + 1;
const TICKS_PER_WOBBLE: u32 = 30;
/// The bots' own stream of a seed, apart from the world's.
const STREAM: u32 = 7;

/// The game's own waves.
///
/// # Panics
/// If a file in `assets/waves` is wrong.
pub fn waves() -> Waves {
    let sources = [
        include_str!("../../../assets/waves/farm.ron"),
        include_str!("../../../assets/waves/storm.ron"),
        include_str!("../../../assets/waves/orbit.ron"),
        include_str!("../../../assets/waves/lesson.ron"),
    ];
    let baked = sources.map(|ron| bake_waves(ron).unwrap_or_else(|error| panic!("{error}")));
    Waves::from_baked(|stem| Some(&baked[Waves::STEMS.iter().position(|&s| s == stem)?]))
        .expect("freshly baked waves load")
}

pub struct Bot {
    style: Style,
    dice: Dice,
    /// The oldest first.
    looks: [Sight; LOOKS_KEPT],
    steer: Steer,
    /// How far off its aim is for now.
    wobble: Point,
    /// Where and when it last dived: it expects the pigs there to be gone before it sees so.
    last_dive: Option<(Point, u32)>,
}

impl Bot {
    pub fn new(style: Style, seed: u32) -> Self {
        Self {
            style,
            dice: Dice::new(seed, STREAM),
            looks: Default::default(),
            steer: Steer::Still,
            wobble: Point::ZERO,
            last_dive: None,
        }
    }

    /// Plays a run to its end.
    pub fn play(style: Style, setup: Setup, waves: &Waves) -> World {
        let (mut bot, mut world) = (Self::new(style, setup.seed), World::new(setup, waves.clone()));
        while !world.is_over() {
            bot.step(&mut world);
        }
        world
    }

    /// Which offer it takes, if there are any: one at random.
    pub fn choice(&mut self, world: &World) -> Option<usize> {
        world.offers.map(|offers| self.dice.below(offers.len() as u32) as usize)
    }

    /// Takes any offer, and plays one tick.
    pub fn step(&mut self, world: &mut World) {
        if let Some(index) = self.choice(world) {
            world.choose(index);
        }
        let command = self.command(world);
        world.tick(command);
    }

    /// Call it once before each tick.
    pub fn command(&mut self, world: &World) -> Command {
        let skill = self.style.skill();
        if world.tick.is_multiple_of(TICKS_PER_LOOK) {
            self.looks.rotate_left(1);
            self.looks[LOOKS_KEPT - 1].look(world, skill.overlooks);
        }
        if world.tick.is_multiple_of(TICKS_PER_WOBBLE) {
            let mut error = || self.dice.between(-skill.aim_error * UNIT, skill.aim_error * UNIT);
            self.wobble = Point::new(error(), error());
        }
        let mut dive = false;
        if world.tick.is_multiple_of(TICKS_PER_LOOK * skill.looks_per_decision) {
            dive = self.decide(world);
        }
        Command { steer: self.steer, dive }
    }

    /// Sets the steering, and tells whether to dive.
    fn decide(&mut self, world: &World) -> bool {
        let sight = &mut self.looks[0];
        if let Some((at, tick)) = self.last_dive
            && world.tick <= tick + 2 * DELAY
        {
            sight.forget_open_pigs_near(at);
        }
        // Its aim is off as if the bird were somewhere else.
        let bird = world.bird.at - self.wobble;
        let goal = match self.style {
            Style::Still => return false,
            Style::Corner => {
                self.steer = Steer::toward(plan::CORNER);
                return false;
            }
            style => plan::goal(style, sight, bird) + self.wobble,
        };
        self.steer = Steer::toward(dodge::safe_step(sight, world.bird.at, goal));
        if self.style == Style::Shooter || world.setup.auto_dive || !world.bird.can_dive() {
            return false;
        }
        let prey = plan::prey(sight, bird);
        if let Some(at) = prey {
            self.last_dive = Some((at, world.tick));
        }
        prey.is_some() || self.style == Style::Spammer
    }
}
