//! Two bots at one screen.

use rules::ascent::{Events, Rulebook, Setup, State, step};

use crate::bot::Bot;
use crate::style::Style;

/// Plays a run for two, both with the usual bird, until it ends or `stops`.
pub fn play_together(
    book: &Rulebook,
    styles: [Style; 2],
    seed: u32,
    stops: impl Fn(&State) -> bool,
) -> State {
    let setup = Setup { birds: vec![book.course.bird; 2], ..Setup::usual(book, seed) };
    let (mut state, mut events) = (State::new(book, setup), Events::default());
    let mut bots = [0, 1].map(|seat| Bot::new(styles[seat], 2 * seed + seat as u32).in_seat(seat));
    while !state.is_over() && !stops(&state) {
        let commands = bots.each_mut().map(|bot| bot.command(book, &state));
        step(book, &mut state, &commands, &mut events);
    }
    state
}
