//! Measures Ascent's balance: bots play it over many seeds, and each target passes or fails.
//!
//! `balance [SEEDS]` exits with 1 if a target is missed, and with 2 on a bad argument.

use std::process::ExitCode;
use std::thread;

use bots::{Bot, Style, book};
use rules::ascent::{Events, Outcome, Setup, Stage, Start, State, UpgradeId};

const DEFAULT_SEEDS: u32 = 200;
const MAX_SEEDS: u32 = 10_000;

/// What one bot did over all the seeds. Shares are percentages, and the rest are medians.
struct Row {
    seconds: u32,
    score: u32,
    reached_boss: f64,
    finished: f64,
}

/// How one upgrade did against none, and against the others.
struct Worth {
    upgrade: &'static str,
    /// Percent more points than without an upgrade.
    gain: f64,
    /// The percentage of its possible offers of three in which it scored the most.
    best: f64,
}

struct Bench {
    seeds: u32,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seeds = match arguments.as_slice() {
        [] => Some(DEFAULT_SEEDS),
        [seeds] => seeds.parse().ok().filter(|seeds| (1..=MAX_SEEDS).contains(seeds)),
        _ => None,
    };
    let Some(seeds) = seeds else {
        eprintln!(
            "balance takes a number of seeds from 1 to {MAX_SEEDS}, not \"{}\"",
            arguments.join(" ")
        );
        return ExitCode::from(2);
    };
    let targets = Bench { seeds }.measure();
    println!();
    for (met, target) in &targets {
        println!("{}  {target}", if *met { "pass" } else { "FAIL" });
    }
    if targets.iter().all(|(met, _)| *met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Bench {
    /// Prints the tables, and returns each target with whether it was met.
    fn measure(&self) -> Vec<(bool, String)> {
        println!("Medians and shares over {} seeds, without the lesson.\n", self.seeds);
        println!(
            "| Bot                | Difficulty | Seconds |  Score | Chain | First boss | Finished |"
        );
        println!(
            "|--------------------|------------|--------:|-------:|------:|-----------:|---------:|"
        );
        let hiders =
            [Style::Still, Style::Corner].map(|style| (style, self.row(style, "normal", false)));
        let cheats = [Style::Shooter, Style::Camper, Style::Spammer]
            .map(|style| (style, self.row(style, "normal", false)));
        let [clumsy_easy, clumsy] =
            ["easy", "normal"].map(|level| self.row(Style::Clumsy, level, false));
        self.row(Style::Clumsy, "normal", true);
        let [skilled, skilled_hard] =
            ["normal", "hard"].map(|level| self.row(Style::Skilled, level, false));
        let worths = self.worths();

        let mut targets = Vec::new();
        for (style, Row { seconds, .. }) in hiders {
            targets.push((seconds <= 75, format!("{style:?} is out within 75 s: {seconds} s")));
        }
        for (style, row) in cheats {
            let ratio = f64::from(skilled.score) / f64::from(row.score.max(1));
            targets.push((
                ratio >= 3.0,
                format!("Skilled scores at least 3 times {style:?}: {ratio:.1}"),
            ));
        }
        for (met, target, share) in [
            (
                clumsy.reached_boss > 66.7,
                "Clumsy reaches the first boss in over 2 runs of 3",
                clumsy.reached_boss,
            ),
            (
                clumsy_easy.finished >= 50.0,
                "Clumsy finishes at least half on Easy",
                clumsy_easy.finished,
            ),
            (skilled.finished > 50.0, "Skilled finishes most runs", skilled.finished),
            (
                skilled_hard.finished < 50.0,
                "Skilled finishes under half on Hard",
                skilled_hard.finished,
            ),
        ] {
            targets.push((met, format!("{target}: {share:.1}%")));
        }
        let none_fail = |target: &str, fails: fn(&Worth) -> bool| {
            let failed: Vec<_> = worths.iter().filter(|w| fails(w)).map(|w| w.upgrade).collect();
            (
                failed.is_empty(),
                if failed.is_empty() { target.into() } else { format!("{target}: {failed:?}") },
            )
        };
        targets
            .push(none_fail("No upgrade is the best in over 60% of its offers", |w| w.best > 60.0));
        targets.push(none_fail("No upgrade is the best in under 15% of its offers", |w| {
            w.best < 15.0
        }));
        targets.push(none_fail("Every upgrade scores more than none", |w| w.gain <= 0.0));
        targets
    }

    fn row(&self, style: Style, level: &str, auto_dive: bool) -> Row {
        let runs = self.each_seed(|seed| {
            let (bot, difficulty) =
                (Bot::new(style, seed), book().difficulties.find(level).expect("a difficulty"));
            let bot = if auto_dive { bot.with_one_thumb() } else { bot };
            bot.play(book(), Setup { difficulty, ..Setup::usual(book(), seed) })
        });
        let median = |of: fn(&State) -> u32| {
            let mut values: Vec<u32> = runs.iter().map(of).collect();
            values.sort_unstable();
            values[values.len() / 2]
        };
        let share = |of: fn(&&State) -> bool| {
            percent(runs.iter().filter(of).count() as f64, runs.len() as f64)
        };
        let row = Row {
            seconds: median(State::seconds),
            score: median(|run| run.score.points),
            reached_boss: share(|run| run.course.reached() > Start::default()),
            finished: share(|run| run.outcome == Some(Outcome::Won)),
        };
        let (name, level) =
            (format!("{style:?}{}", if auto_dive { ", one thumb" } else { "" }), level);
        let (Row { seconds, score, reached_boss, finished }, chain) =
            (&row, median(|run| run.score.chain.longest));
        println!(
            "| {name:18} | {level:10} | {seconds:7} | {score:6} | {chain:5} | {reached_boss:9.1}% | {finished:7.1}% |"
        );
        row
    }

    /// Each seed is played with no upgrade and with each one alone.
    fn worths(&self) -> Vec<Worth> {
        let trials = self.each_seed(|seed| {
            (
                self.trial(seed, None),
                book()
                    .upgrades
                    .ids()
                    .map(|upgrade| self.trial(seed, Some(upgrade)))
                    .collect::<Vec<_>>(),
            )
        });
        println!("\nClumsy with one upgrade, through one sky on Normal.\n");
        println!("| Upgrade     | Points gained | Best of its offer |");
        println!("|-------------|--------------:|------------------:|");
        let plain: f64 = trials.iter().map(|(plain, _)| f64::from(*plain)).sum();
        let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
        let worth = |upgrade: UpgradeId| {
            let (mut points, mut wins) = (0.0, 0.0);
            for (_, scores) in &trials {
                let own = scores[upgrade.index()];
                points += f64::from(own);
                // It wins an offer when both of its rivals scored less.
                wins += pairs(scores.iter().filter(|&&other| other < own).count());
            }
            let offers = pairs(book().upgrades.len() - 1) * trials.len() as f64;
            let (gain, best) = (percent(points - plain, plain), percent(wins, offers));
            let upgrade = &book()[upgrade].name;
            println!("| {upgrade:11} | {gain:+12.0}% | {best:16.0}% |");
            Worth { upgrade, gain, best }
        };
        book().upgrades.ids().map(worth).collect()
    }

    /// The score from one sky, which the seed picks.
    fn trial(&self, seed: u32, upgrade: Option<UpgradeId>) -> u32 {
        let start = Start { leg: seed % book().course.route.len() as u32, ..Start::default() };
        let mut state = State::new(book(), Setup { start, ..Setup::usual(book(), seed) });
        let State { mut build, mut players, .. } = State::new(book(), Setup::usual(book(), seed));
        upgrade.into_iter().for_each(|upgrade| build.take(book(), upgrade, &mut players));
        (state.build, state.players) = (build, players);
        let (mut bot, mut events) = (Bot::new(Style::Clumsy, seed), Events::default());
        while !state.is_over() && !matches!(state.course.stage, Stage::Climb | Stage::Ending) {
            state.build.offers.clear();
            bot.step(book(), &mut state, &mut events);
        }
        state.score.points
    }

    /// Shares the seeds among the cores.
    fn each_seed<T: Send>(&self, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let (cores, play) = (thread::available_parallelism().map_or(1, usize::from), &play);
        thread::scope(|scope| {
            let share = |core| {
                scope.spawn(move || (core..self.seeds).step_by(cores).map(play).collect::<Vec<T>>())
            };
            let workers: Vec<_> = (0..cores as u32).map(share).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a bot panicked")).collect()
        })
    }
}

fn percent(part: f64, whole: f64) -> f64 {
    100.0 * part / whole
}
