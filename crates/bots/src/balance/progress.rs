//! What brings a player back: birds, missions, levels, the daily climb and a second player.

use rules::ascent::{Outcome, Setup, Stage, State};

use super::play::Bench;
use super::routes::spread;
use super::sample::Sample;
use super::targets::Target;
use crate::{Bot, Career, Style, play_together};

/// A career is long, so there is one for this many of the bench's seeds.
const SEEDS_PER_CAREER: usize = 10;
const EVENINGS_RUNS: u32 = 20;
const MOST_RUNS: u32 = 150;

fn skilled(bench: &Bench, setup: impl Fn(u32) -> Setup + Sync) -> Sample {
    Sample(bench.each_seed(|seed| {
        bench.play(Bot::new(Style::Skilled, seed), State::new(bench.book, setup(seed)), |_| true)
    }))
}

fn mean_score(sample: &Sample) -> f64 {
    sample.total(|run| run.score) / sample.0.len() as f64
}

pub fn birds(bench: &Bench) -> Vec<Target> {
    println!("\nSkilled with each bird.\n\n| Bird | Mean score | Finished |\n|---|--:|--:|");
    let (mut scores, mut least_won) = (Vec::new(), f64::INFINITY);
    for bird in bench.book.birds.ids() {
        let sample = skilled(bench, |seed| Setup { birds: vec![bird], ..bench.setup(seed) });
        let (score, won) = (mean_score(&sample), sample.share(|run| run.finished));
        println!("| {} | {score:.0} | {won:.0}% |", bench.book[bird].name);
        scores.push(score);
        least_won = least_won.min(won);
    }
    vec![
        Target::new("The best bird's score over the worst's, %", spread(&scores), ..=25.0),
        Target::new("Skilled finishes with the worst bird, %", least_won, 50.0..),
    ]
}

pub fn missions(bench: &Bench) -> Vec<Target> {
    let book = bench.book;
    let bench = Bench::new(book, bench.seeds.iter().copied().step_by(SEEDS_PER_CAREER));
    let (mut first_birds, mut left) = (Vec::new(), Vec::new());
    println!("\nFrom a new save: the run in which each mission was done.\n");
    for style in [Style::Clumsy, Style::Single] {
        for (first_bird, career) in bench.each_seed(|seed| {
            let (mut career, mut first_bird) = (Career::new(book, style, seed), 1);
            while career.runs < EVENINGS_RUNS {
                career.play_run();
                first_bird += u32::from(career.birds() == 0);
            }
            (first_bird, career)
        }) {
            print_career(style, &career);
            first_birds.push(first_bird);
            left.push(book.missions.list.len() - career.done.len());
        }
    }
    let careers = bench.each_seed(|seed| {
        let mut career = Career::new(book, Style::Planner, seed);
        while !career.is_complete() && career.runs < MOST_RUNS {
            career.play_run();
        }
        career
    });
    careers.iter().for_each(|career| print_career(Style::Planner, career));
    let undone = careers.iter().map(|career| book.missions.list.len() - career.done.len());
    let latest = first_birds.into_iter().max().unwrap_or(0);
    vec![
        Target::new(
            "The latest run in which Clumsy or Single unlocks a bird",
            latest.into(),
            ..=5.0,
        ),
        Target::new(
            format!("The fewest missions that they have left after {EVENINGS_RUNS} runs"),
            left.into_iter().min().unwrap_or(0) as f64,
            1.0..,
        ),
        Target::new("Missions that Planner never does", undone.sum::<usize>() as f64, ..=0.0),
    ]
}

fn print_career(style: Style, career: &Career) {
    let done: Vec<_> = career.done.iter().map(|(name, run)| format!("{name} {run}")).collect();
    println!("- {style:?}, {} in {} runs: {}", done.len(), career.runs, done.join(", "));
}

pub fn levels(bench: &Bench) -> Vec<Target> {
    let (book, top) = (bench.book, bench.book.levels.steps.len() as u8);
    println!("\nSkilled at each level.\n\n| Level | Finished |\n|--:|--:|");
    let [bottom, _, top] = [0, top / 2, top].map(|level| {
        let sample = skilled(bench, |seed| Setup { level, ..bench.setup(seed) });
        println!("| {level} | {:.0}% |", sample.share(|run| run.finished));
        sample.share(|run| run.finished)
    });
    let endless = skilled(bench, |seed| Setup { endless: true, ..bench.setup(seed) });
    let daily = Sample(bench.each_seed(|day| {
        let state = State::new(book, Setup::daily(book, day));
        bench.play(Bot::new(Style::Skilled, day), state, |state| state.course.stage != Stage::Climb)
    }));
    let minutes = |sample: &Sample| f64::from(sample.median(|run| run.seconds)) / 60.0;
    vec![
        Target::new("Skilled finishes the top level, %", top, 1.0..=bottom / 2.0),
        Target::new("Its median endless flight, minutes", minutes(&endless), 10.0..=45.0),
        Target::new("Its median daily climb, minutes", minutes(&daily), 2.0..=4.5),
    ]
}

pub fn pairs(bench: &Bench) -> Vec<Target> {
    println!("\nTwo players.\n\n| Bots | Mean score | Finished |\n|---|--:|--:|");
    let teams = [[Style::Sweller, Style::Diver], [Style::Skilled; 2], [Style::Planner; 2]];
    let [divided, skilled, planners] = teams.map(|styles| {
        let runs = bench.each_seed(|seed| {
            let state = play_together(bench.book, styles, seed, |_| false);
            (f64::from(state.score.points), f64::from(state.outcome == Some(Outcome::Won)))
        });
        let mean =
            |of: fn(&(f64, f64)) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
        println!("| {styles:?} | {:.0} | {:.0}% |", mean(|run| run.0), 100.0 * mean(|run| run.1));
        mean(|run| run.0)
    });
    let ratio = divided / skilled.max(planners);
    vec![Target::new("Two that divide the work, against the better two that do not", ratio, 1.05..)]
}
