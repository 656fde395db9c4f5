//! One tick: the systems, in order. Each one's signature says what it may change.

use super::book::Rulebook;
use super::event::Events;
use super::setup::Command;
use super::state::State;
use super::systems::*;

/// Plays one tick, with a command for each player, and replaces `events` with what happened.
#[rustfmt::skip]
pub fn step(book: &Rulebook, state: &mut State, commands: &[Command], events: &mut Events) {
    let State {
        setup, tick, hit_stop, players, hearts, build, course, herd, boss, shots, bullets,
        cascades, score, checkpoint, outcome,
    } = state;
    events.clear();
    motion::remember_places(players, herd, shots, bullets);
    offers::choose(book, commands, build, players, events);
    forks::choose(book, commands, course, events);
    if outcome.is_some() || !build.offers.is_empty() || course.at_fork {
        return;
    }
    *tick += 1;
    flight::remember_presses(commands, players);
    if *hit_stop > 0 {
        *hit_stop -= 1;
        return;
    }
    offers::offer(book, setup.seed, course, build, events);
    forks::offer(book, setup, course, events);
    build.enter(book, course, players);
    let rules = Rules { book, build, numbers: &build.numbers, tick: *tick, setup };

    let scene = course::Scene { herd, boss: *boss, cascades, score };
    *outcome = course::advance(rules, course, scene, events);
    stages::clear_sky(course, herd, bullets);
    stages::throw_birds(course, players);
    stages::mend(rules, course, hearts, events);
    stages::pay_bonus(rules, course, checkpoint, score, events);
    stages::keep_checkpoint(rules, course, *hearts, score, checkpoint, events);
    lesson::run(rules, course, herd, events);
    waves::run(rules, course, herd, events);
    meetings::shield(course, players);
    interlude::run(rules, course, herd, events);
    updraft::run(rules, course, players, herd, cascades, score);

    motion::move_pigs(rules, course, players, herd);
    pulls::run(rules, course.stage, players, herd);
    ripeness::run(rules, course.stage, players, herd, events);
    pigs::age(rules, course.stage, score, herd, events);
    attacks::run(rules, *boss, players, herd, bullets, events);
    flight::fly(rules, commands, *boss, herd, players, events);
    *hit_stop = dives::land(rules, players, herd, cascades, score, events);
    shots::fire(rules, course.stage, players, shots, events);
    shots::fly(rules, shots, herd, events);
    bursts::run(rules, *boss, course, herd, cascades, bullets, score, events);
    reactions::run(rules, players, herd, shots, cascades, events);
    puzzles::run(rules, boss, herd, cascades, events);
    scoring::run(rules, course.stage, herd, cascades, score, events);
    boss::run(rules, course, players, boss, herd, bullets, events);

    attacks::move_bullets(bullets, players);
    wounds::touch(herd, players, score, events);
    if let Some(wound) = wounds::suffer(rules, course.stage, players, hearts, bullets, score, events) {
        (*hit_stop, *outcome) = (wounds::HIT_STOP, wound.outcome);
        checkpoint.hearts = checkpoint.hearts.saturating_sub(wound.hearts).max(1);
    }
    herd.remove_gone();
}
