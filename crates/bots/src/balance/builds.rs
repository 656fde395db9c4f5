//! Whole runs with builds that lean one way, and with builds that no offer would allow.

use rules::ascent::{Bullets, Checkpoint, Events, Herd, Rulebook, Setup, Shots, Start, State};
use rules::{Dice, TICKS_PER_SECOND};

use super::play::Bench;
use super::routes::spread;
use super::sample::Sample;
use super::targets::Target;
use crate::{Bot, Style};

/// For each of the bench's seeds.
const RANDOM_RUNS: u32 = 50;
const MOST_RANDOM_UPGRADES: u32 = 12;
/// Twice the longest that a run should last.
const HUNG: u32 = 28 * 60 * TICKS_PER_SECOND;
const BUILD_STREAM: u32 = 8;

pub fn families(bench: &Bench) -> Vec<Target> {
    let book = bench.book;
    println!("\nSkilled on any route, always taking one family's card.\n");
    println!("| Family | Score | Finished |\n|---|--:|--:|");
    let score = |family| {
        let sample = Sample(bench.each_seed(|seed| {
            bench.play(
                Bot::new(Style::Skilled, seed),
                State::new(book, bench.setup(seed)),
                |state| {
                    let offers = &mut state.build.offers;
                    if offers.iter().any(|&offer| book[offer].family == Some(family)) {
                        offers.retain(|&offer| book[offer].family == Some(family));
                    }
                    true
                },
            )
        }));
        let score = sample.median(|run| run.score);
        println!("| {} | {score} | {:.0}% |", book[family].name, sample.share(|run| run.finished));
        f64::from(score)
    };
    let scores: Vec<f64> = book.families.ids().map(score).collect();
    vec![Target::new("The best family's score over the worst's, %", spread(&scores), ..=25.0)]
}

pub fn limits(bench: &Bench) -> Vec<Target> {
    let faults = bench.each_seed(|seed| {
        let seeds = seed * RANDOM_RUNS..(seed + 1) * RANDOM_RUNS;
        seeds.filter_map(|seed| random_run(bench.book, seed).err()).collect::<Vec<_>>()
    });
    faults.iter().flatten().for_each(|fault| println!("{fault}"));
    let what = format!(
        "Of {} runs with random builds, those that hang or overflow",
        faults.len() as u32 * RANDOM_RUNS
    );
    vec![Target::new(what, faults.concat().len() as f64, ..=0.0)]
}

/// Plays any build, bot and difficulty from any sky to the end. The error names what went wrong.
pub fn random_run(book: &Rulebook, seed: u32) -> Result<(), String> {
    let mut dice = Dice::new(seed, BUILD_STREAM);
    let count = 1 + dice.below(MOST_RANDOM_UPGRADES);
    let mut any = |count: usize| dice.below(count as u32) as u8;
    let upgrades = (0..count).map(|_| any(book.upgrades.len()).into()).collect();
    let start = Start { leg: any(book.course.route.len()).into(), ..Start::default() };
    let setup =
        Setup { difficulty: any(book.difficulties.len()).into(), ..Setup::usual(book, seed) };
    let style =
        [Style::Skilled, Style::Clumsy, Style::Planner, Style::Spammer][usize::from(any(4))];
    let from = Checkpoint { start, upgrades, hearts: u32::MAX, ..Checkpoint::default() };
    let (mut state, mut events) = (State::resume(book, setup, &from), Events::default());
    let mut bot = Bot::new(style, seed);
    for _ in 0..HUNG {
        bot.step(book, &mut state, &mut events);
        let overflows = [
            ("pigs", state.herd.len() > Herd::MOST),
            ("bullets", state.bullets.list.len() > Bullets::MOST),
            ("shots", state.shots.list.len() > Shots::MOST),
            ("events", events.len() >= Events::MOST),
            ("points", state.score.points == u32::MAX),
        ];
        if let Some((what, _)) = overflows.iter().find(|found| found.1) {
            return Err(format!("seed {seed}: too many {what} at tick {}", state.tick));
        }
        if state.is_over() {
            return Ok(());
        }
    }
    Err(format!("seed {seed}: still in {:?} after {} s", state.course.stage, state.seconds()))
}
