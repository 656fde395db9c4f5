//! One tick: the systems, in order. Each one's signature says what it may change.

use super::book::Rulebook;
use super::event::Events;
use super::setup::Command;
use super::state::State;
use super::systems::{
    Arena, Rules, attacks, boss, bursts, course, flight, offers, pigs, shots, wounds,
};

/// Plays one tick, with a command for each player, and replaces `events` with what happened.
pub fn step(book: &Rulebook, state: &mut State, commands: &[Command], events: &mut Events) {
    let State {
        setup,
        tick,
        hit_stop,
        players,
        hearts,
        build,
        course,
        herd,
        boss,
        shots,
        bullets,
        echo,
        score,
        outcome,
    } = state;
    events.clear();
    flight::remember_places(players, herd, shots, bullets);
    offers::choose(book, commands, build, players, events);
    if outcome.is_some() || !build.offers.is_empty() {
        return;
    }
    *tick += 1;
    flight::remember_presses(commands, players);
    if *hit_stop > 0 {
        *hit_stop -= 1;
        return;
    }
    offers::offer(book, course, build, events);
    let rules = Rules { book, build, numbers: &build.numbers, tick: *tick };
    let arena = &mut Arena { herd, boss, shots, bullets, echo, score, events };
    *outcome = course::advance(rules, setup, course, players, hearts, arena);
    let (stage, sink) = (course.stage, course.sink_speed(book, rules.numbers));
    bursts::run_chain_and_echo(rules, arena);
    boss::run(rules, arena);
    pigs::run(rules, stage, sink, players, arena);
    attacks::run(rules, players, arena);
    wounds::suffer(rules, stage, players, hearts, hit_stop, outcome, arena);
    flight::fly(rules, stage, commands, players, hit_stop, arena);
    shots::fire(rules, stage, players, arena.shots, arena.events);
    shots::fly(rules, stage, arena);
    attacks::move_bullets(arena.bullets, players);
    wounds::suffer(rules, stage, players, hearts, hit_stop, outcome, arena);
    wounds::touch(arena.herd, players);
    wounds::suffer(rules, stage, players, hearts, hit_stop, outcome, arena);
    arena.herd.remove_gone();
}
