//! A scripted player that looks ahead to stay alive, for runs of any length on any device.

use crate::hands::pushing;
use rules::classic::{Command, World};
use rules::replay::{Header, Recorder};
use rules::{Dice, Field, Point, Steer, UNIT};

const LOOK_AHEAD: u32 = 36;
const TICKS_PER_PLAN: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
    Pad,
}

pub const DEVICES: [Device; 4] = [Device::Keyboard, Device::Mouse, Device::Touch, Device::Pad];

pub fn header(seed: u32, field: Field) -> Header {
    Header { seed, field, speed_percent: 100, auto_fire: false, day: None }
}

/// Plays until a pig ends the run or `ticks` have passed.
pub fn fly(header: Header, device: Device, ticks: u32) -> (World, Recorder) {
    let (mut world, mut recorder) = (World::new(header.seed, header.field), Recorder::new(header));
    let mut pilot = Pilot::new(device, &world);
    while world.tick < ticks && !world.over {
        let command = pilot.command(&world);
        world.tick(command);
        recorder.record(command, &world);
    }
    (world, recorder)
}

/// The code of a short run, for tests that are about the code's text.
pub fn sample_code() -> String {
    let (world, recorder) = fly(header(7, Field::Wide), Device::Keyboard, 900);
    recorder.finish(&world).unwrap()
}

pub struct Pilot {
    device: Device,
    dice: Dice,
    goal: Point,
    pointer: Point,
}

impl Pilot {
    pub fn new(device: Device, world: &World) -> Self {
        Self { device, dice: Dice::new(device as u32, 9), goal: world.bird, pointer: world.bird }
    }

    pub fn command(&mut self, world: &World) -> Command {
        if world.tick.is_multiple_of(TICKS_PER_PLAN) {
            self.goal = safest_goal(world);
        }
        let gap = self.goal - world.bird;
        let tremor = Point::new(self.dice.between(-UNIT, UNIT), self.dice.between(-UNIT, UNIT));
        self.pointer += (self.goal - self.pointer).scaled(1, 2) + tremor;
        let pointing = Steer::toward(self.pointer);
        let in_line = world.pigs.iter().any(|pig| (pig.at.x - world.bird.x).abs() < 24 * UNIT);
        let resting = gap.length() < 4 * UNIT && !in_line;
        let key = |gap: i32| if gap.abs() < 8 * UNIT { 0 } else { 4 * gap.signum() as i8 };
        let tilt = |gap: i32| (gap / (3 * UNIT)).clamp(-4, 4) as i8;
        let (steer, fire) = match self.device {
            Device::Keyboard => (pushing(key(gap.x), key(gap.y)), in_line),
            Device::Pad => (pushing(tilt(gap.x), tilt(gap.y)), in_line),
            Device::Mouse | Device::Touch if resting => (Steer::Still, false),
            Device::Mouse => (pointing, in_line),
            Device::Touch => (pointing, true),
        };
        Command { steer, fire }
    }
}

/// Under the lowest pig that is still far enough to shoot, unless somewhere else is safer.
fn safest_goal(world: &World) -> Point {
    let home_y = world.field.size().y - 90 * UNIT;
    let prey = world.pigs.iter().find(|pig| pig.at.y < home_y - 130 * UNIT);
    let hunt = prey.map_or(world.bird, |pig| Point::new(pig.at.x, home_y + pig.at.x % (32 * UNIT)));
    let escapes = [(0, 0), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 1), (-1, -1), (1, -1)]
        .map(|(x, y)| world.bird + Point::from_units(120 * x, 120 * y));
    let mut best = (0, hunt);
    for goal in [hunt].into_iter().chain(escapes) {
        let ticks = safe_ticks(world, goal);
        if ticks == LOOK_AHEAD {
            return goal;
        } else if ticks > best.0 {
            best = (ticks, goal);
        }
    }
    best.1
}

/// How long a bird that heads for `goal` keeps a wide berth of every pig.
fn safe_ticks(world: &World, goal: Point) -> u32 {
    let margin = Point::from_units(32, 32);
    let mut bird = world.bird;
    let too_close = |tick: &u32| {
        bird = Steer::toward(goal).apply(bird, 5 * UNIT, margin, world.field.size() - margin);
        let berth = (37 + (2 * *tick as i32).min(16)) * UNIT;
        world.pigs.iter().any(|pig| {
            let gap = pig.at + Point::from_units(0, 3 * (*tick as i32 + 1)) - bird;
            gap.x.abs() < berth && gap.y.abs() < berth
        })
    };
    (0..LOOK_AHEAD).find(too_close).unwrap_or(LOOK_AHEAD)
}
