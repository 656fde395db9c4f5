//! Runs written down as text, so that tests can pin them without depending on a bot.
//!
//! A line is `TICKS X Y` (steer toward a cell), the same with ` dive` (press in the first of
//! those ticks), `TICKS still`, or `choose INDEX`. The last line is the [`summary`].

use std::fmt::Write;

use rules::Steer;
use rules::ascent::{Command, Difficulty, Setup, Sky, Start, World};

use crate::{Bot, Style, waves};

/// A whole run with the lesson, on Normal.
pub const WHOLE: Setup = practice(1, Difficulty::Normal, Sky::Farm, false);
pub const HARD: Setup = practice(2, Difficulty::Hard, Sky::Farm, true);
pub const ONE_THUMB: Setup =
    Setup { auto_dive: true, ..practice(3, Difficulty::Easy, Sky::Orbit, false) };

const fn practice(seed: u32, difficulty: Difficulty, sky: Sky, boss: bool) -> Setup {
    Setup { seed, difficulty, start: Start { sky, boss }, lesson: true, auto_dive: false }
}

pub fn summary(world: &World) -> String {
    let World { outcome, tick, score, height, .. } = world;
    format!("{outcome:?} tick {tick} score {score} height {height} hash {:016x}", world.hash())
}

pub fn record(style: Style, setup: Setup) -> String {
    let (mut bot, mut world) = (Bot::new(style, setup.seed), World::new(setup, waves()));
    let (mut text, mut held, mut ticks) = (String::new(), Command::default(), 0);
    while !world.is_over() {
        if let Some(index) = bot.choice(&world) {
            write_line(&mut text, held, std::mem::take(&mut ticks));
            text += &format!("choose {index}\n");
            world.choose(index);
        }
        let command = bot.command(&world);
        if ticks == 0 || command.dive || command.steer != held.steer {
            write_line(&mut text, held, std::mem::take(&mut ticks));
            held = command;
        }
        ticks += 1;
        world.tick(command);
    }
    write_line(&mut text, held, ticks);
    text + &summary(&world) + "\n"
}

/// Plays every line but the summary.
///
/// # Panics
/// On a line that [`record`] would not write.
pub fn replay(setup: Setup, text: &str) -> World {
    let mut world = World::new(setup, waves());
    for line in text.lines().take(text.lines().count().saturating_sub(1)) {
        let number =
            |word: &str| word.parse::<u16>().unwrap_or_else(|_| panic!("bad line: {line}"));
        let words: Vec<&str> = line.split(' ').collect();
        let (ticks, steer) = match words[..] {
            ["choose", index] => {
                world.choose(number(index).into());
                continue;
            }
            [ticks, "still", ..] => (ticks, Steer::Still),
            [ticks, x, y, ..] => (ticks, Steer::Toward { x: number(x), y: number(y) }),
            _ => panic!("bad line: {line}"),
        };
        for tick in 0..number(ticks) {
            world.tick(Command { steer, dive: tick == 0 && line.ends_with("dive") });
        }
    }
    world
}

fn write_line(text: &mut String, command: Command, ticks: u32) {
    let dive = if command.dive { " dive" } else { "" };
    match command.steer {
        _ if ticks == 0 => Ok(()),
        Steer::Toward { x, y } => writeln!(text, "{ticks} {x} {y}{dive}"),
        Steer::Still => writeln!(text, "{ticks} still{dive}"),
        Steer::Push { .. } => unreachable!("bots steer toward points"),
    }
    .expect("a string takes any text");
}
