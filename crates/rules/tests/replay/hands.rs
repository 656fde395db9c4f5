//! Scripted input with the habits of real hands and devices: tremor, sweeps and uneven events.
#![expect(clippy::disallowed_types, reason = "hands move in floats, outside the exact rules")]

use rules::classic::Command;
use rules::{Dice, Point, Steer, UNIT};
use std::f64::consts::TAU;

const MINUTE: u32 = 3600;

/// A place in field units at a time in seconds.
type Path = fn(f64) -> (f64, f64);

pub const PATHS: [(&str, Path); 5] = [
    ("weaving", |t| {
        (240.0 + wave(t, 0.31, 130.0) + wave(t, 0.83, 60.0), 560.0 + wave(t, 0.47, 50.0))
    }),
    ("strokes", strokes),
    ("fast sweeps", |t| {
        (240.0 + wave(t + wave(t, 0.3, 0.1), 1.5, 220.0), 560.0 + wave(t, 3.0, 25.0))
    }),
    ("circles", |t| circle(0.5 * t, 150.0)),
    ("fast circles", |t| circle(1.5 * t + wave(t, 0.2, 0.2), 150.0 + wave(t, 0.37, 30.0))),
];

/// When the pointer's place was last reported, as of a time.
#[derive(Clone, Copy, Debug)]
pub enum Events {
    /// So many a second. Above 60, several coalesce into one tick.
    Steady(f64),
    /// From 8 to 40 ms apart, as on a busy phone.
    Uneven,
}

pub const EVENTS: [Events; 4] =
    [Events::Steady(60.0), Events::Steady(125.0), Events::Steady(30.0), Events::Uneven];

/// A minute along `path` with a finger down, shaking by up to `tremor` units each way.
pub fn drag(path: Path, events: Events, tremor: f64) -> Vec<Command> {
    let mut dice = Dice::new(11, 0);
    let (mut next_event, mut steer) = (0.0, Steer::Still);
    let commands = (0..MINUTE).map(|tick| {
        while next_event <= f64::from(tick) / 60.0 + 0.001 {
            let (x, y) = path(next_event);
            let mut shaken = |v: f64| ((v + tremor * spread(&mut dice)) * f64::from(UNIT)) as i32;
            steer = Steer::toward(Point::new(shaken(x), shaken(y)));
            next_event += match events {
                Events::Steady(rate) => 1.0 / rate,
                Events::Uneven => 0.024 + 0.016 * spread(&mut dice),
            };
        }
        Command { steer, fire: true }
    });
    commands.collect()
}

/// A minute in which the given keys of left, right, up, down and fire change at random moments.
pub fn keys(changes_a_second: u32, keys: u32) -> Vec<Command> {
    let mut dice = Dice::new(12, 0);
    let mut down = [false; 5];
    let commands = (0..MINUTE).map(|_| {
        if dice.below(60) < changes_a_second {
            down[dice.below(keys) as usize] ^= true;
        }
        let axis =
            |less: usize| Steer::FULL_PUSH * (i8::from(down[less + 1]) - i8::from(down[less]));
        Command { steer: pushing(axis(0), axis(2)), fire: down[4] }
    });
    commands.collect()
}

/// The same steering, with about three uneven taps of fire a second.
pub fn with_fire_taps(mut commands: Vec<Command>) -> Vec<Command> {
    let mut dice = Dice::new(13, 0);
    let (mut fire, mut left) = (false, 0);
    for command in &mut commands {
        if left == 0 {
            fire = !fire;
            left = if fire { dice.between(3, 8) } else { dice.between(6, 22) };
        }
        left -= 1;
        command.fire = fire;
    }
    commands
}

/// A minute of a thumb that never rests on a noisy stick.
pub fn stick() -> Vec<Command> {
    let mut dice = Dice::new(14, 0);
    let commands = (0..MINUTE).map(|tick| {
        let t = f64::from(tick) / 60.0;
        let mut axis = |v: f64| (v + 0.2 * spread(&mut dice)).round().clamp(-4.0, 4.0) as i8;
        let x = axis(wave(t, 0.9, 3.5) + wave(t, 2.3, 1.5));
        Command { steer: pushing(x, axis(wave(t, 0.7, 2.5) + wave(t, 1.7, 1.0))), fire: false }
    });
    commands.collect()
}

pub fn pushing(x: i8, y: i8) -> Steer {
    if (x, y) == (0, 0) { Steer::Still } else { Steer::Push { x, y } }
}

/// From -1 to 1.
fn spread(dice: &mut Dice) -> f64 {
    f64::from(dice.between(-1000, 1000)) / 1000.0
}

fn wave(t: f64, hertz: f64, size: f64) -> f64 {
    size * (TAU * hertz * t).sin()
}

fn circle(turns: f64, radius: f64) -> (f64, f64) {
    (240.0 + wave(turns + 0.25, 1.0, radius), 400.0 + wave(turns, 1.0, radius))
}

/// Reaches a new random place three times a second, easing in and out as an arm does.
fn strokes(t: f64) -> (f64, f64) {
    let (stroke, part) = ((3.0 * t) as u32, (3.0 * t).fract());
    let eased = part.powi(3) * (10.0 - 15.0 * part + 6.0 * part * part);
    let axis = |stream| {
        let [from, to] = [stroke, stroke + 1].map(|n| spread(&mut Dice::new(n, stream)));
        from + (to - from) * eased
    };
    (240.0 + 200.0 * axis(1), 500.0 + 150.0 * axis(2))
}
