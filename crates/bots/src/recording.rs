//! Runs written down as text, so that tests can pin them without depending on a bot.
//!
//! A line is `TICKS X Y` (steer toward a cell), the same with ` dive` (press in the first of
//! those ticks), `TICKS still`, or `choose INDEX` (in the next tick). The last line is the
//! [`summary`].

use std::fmt::Write;

use rules::Steer;
use rules::ascent::{Command, Events, Setup, Start, State, step};

use crate::bot::Bot;
use crate::shipped::book;

/// A whole run with the lesson, on Normal.
pub fn whole() -> Setup {
    practice(1, "normal", 0, false)
}

pub fn hard() -> Setup {
    practice(2, "hard", 0, true)
}

pub fn one_thumb() -> Setup {
    practice(3, "easy", 2, false)
}

fn practice(seed: u32, difficulty: &str, leg: u32, boss: bool) -> Setup {
    let difficulty = book().difficulties.find(difficulty).expect("the book has this difficulty");
    Setup {
        difficulty,
        start: Start { leg, boss, peak: 0 },
        lesson: leg == 0,
        ..Setup::usual(book(), seed)
    }
}

pub fn summary(state: &State) -> String {
    let State { outcome, tick, score, course, .. } = state;
    format!(
        "{outcome:?} tick {tick} score {} height {} hash {:016x}",
        score.points,
        course.height,
        state.fingerprint()
    )
}

pub fn record(mut bot: Bot, setup: Setup) -> String {
    let (mut state, mut events) = (State::new(book(), setup), Events::default());
    let (mut text, mut held, mut ticks) = (String::new(), Command::default(), 0);
    while !state.is_over() {
        let command = bot.command(book(), &state);
        if ticks == 0 || command.dive || command.choose.is_some() || command.steer != held.steer {
            write_line(&mut text, held, std::mem::take(&mut ticks));
            held = command;
        }
        if let Some(index) = command.choose {
            text += &format!("choose {index}\n");
        }
        ticks += 1;
        step(book(), &mut state, &[command], &mut events);
    }
    write_line(&mut text, held, ticks);
    text + &summary(&state) + "\n"
}

/// Plays every line but the summary.
///
/// # Panics
/// On a line that [`record`] would not write.
pub fn replay(setup: Setup, text: &str) -> State {
    let (mut state, mut events, mut choose) = (State::new(book(), setup), Events::default(), None);
    for line in text.lines().take(text.lines().count().saturating_sub(1)) {
        let number =
            |word: &str| word.parse::<u16>().unwrap_or_else(|_| panic!("bad line: {line}"));
        let words: Vec<&str> = line.split(' ').collect();
        let (ticks, steer) = match words[..] {
            ["choose", index] => {
                choose = Some(number(index) as u8);
                continue;
            }
            [ticks, "still", ..] => (ticks, Steer::Still),
            [ticks, x, y, ..] => (ticks, Steer::Toward { x: number(x), y: number(y) }),
            _ => panic!("bad line: {line}"),
        };
        for tick in 0..number(ticks) {
            let dive = tick == 0 && line.ends_with("dive");
            step(
                book(),
                &mut state,
                &[Command { steer, dive, choose: choose.take() }],
                &mut events,
            );
        }
    }
    state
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
