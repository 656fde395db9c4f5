//! Has a bot play every seed, on all the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;

use rules::ascent::{Checkpoint, Events, Rulebook, Setup, SkyId, Stage, Start, State, UpgradeId};

use super::sample::{Run, Sample};
use crate::bot::Bot;
use crate::style::Style;

pub struct Bench<'a> {
    pub book: &'a Rulebook,
    pub(super) seeds: Vec<u32>,
    /// With none, the bots choose at random.
    pub(super) route: Vec<SkyId>,
    /// Every part compares with these.
    skilled: OnceLock<Sample>,
}

pub(super) const HEADINGS: &str = "\
| Bot                | Difficulty | Seconds |    Score | Pigs on screen | Cascade, 50% 90% most | Updrafts | First boss | Finished |
|--------------------|------------|--------:|---------:|---------------:|----------------------:|---------:|-----------:|---------:|";

impl<'a> Bench<'a> {
    pub fn new(book: &'a Rulebook, seeds: impl Iterator<Item = u32>) -> Self {
        Self { book, seeds: seeds.collect(), route: Vec::new(), skilled: OnceLock::new() }
    }

    pub(super) fn on_route(&self, route: Vec<SkyId>) -> Self {
        Self { route, ..Self::new(self.book, self.seeds.iter().copied()) }
    }

    pub(super) fn setup(&self, seed: u32) -> Setup {
        Setup { skies: self.route.clone(), ..Setup::usual(self.book, seed) }
    }

    pub(super) fn skilled(&self) -> &Sample {
        self.skilled.get_or_init(|| self.row(Style::Skilled, "normal", false))
    }

    /// Plays whole runs, and prints their row of the table.
    pub(super) fn row(&self, style: Style, level: &str, one_thumb: bool) -> Sample {
        let difficulty =
            self.book.difficulties.find(level).expect("the targets name this difficulty");
        let sample = Sample(self.each_seed(|seed| {
            let bot = Bot::new(style, seed);
            let state = State::new(self.book, Setup { difficulty, ..self.setup(seed) });
            self.play(if one_thumb { bot.with_one_thumb() } else { bot }, state, |_| true)
        }));
        let name = format!("{style:?}{}", if one_thumb { ", one thumb" } else { "" });
        let [middle, high, most] = [50, 90, 100].map(|rank| sample.cascade(rank));
        println!(
            "| {name:18} | {level:10} | {:7} | {:8} | {:14.1} | {:>21} | {:8} | {:9.0}% | {:7.0}% |",
            sample.median(|run| run.seconds),
            sample.median(|run| run.score),
            sample.crowd(None, |crowd| crowd.pigs),
            format!("{middle}, {high}, {most}"),
            sample.median(|run| run.updrafts),
            sample.share(|run| run.reached_boss),
            sample.share(|run| run.finished),
        );
        sample
    }

    /// A whole run that holds an upgrade from the start, and takes more as usual.
    pub(super) fn run_with(&self, style: Style, seed: u32, upgrade: UpgradeId) -> Run {
        let mut state = State::new(self.book, self.setup(seed));
        state.build.take(self.book, upgrade, &mut state.players);
        self.play(Bot::new(style, seed), state, |_| true)
    }

    /// The peaks of one sky, which the seed picks, with these upgrades and no others.
    pub(super) fn sky_with(&self, style: Style, seed: u32, upgrades: &[UpgradeId]) -> Run {
        let mut on_route = self.book.course.route.iter().flatten().cycle();
        let skies = self.book.way_to(*on_route.nth(seed as usize).expect("a route has a sky"));
        let start = Start { leg: skies.len() as u32 - 1, ..Start::default() };
        let from = Checkpoint {
            start,
            upgrades: upgrades.to_vec(),
            hearts: u32::MAX,
            ..Default::default()
        };
        let state = State::resume(self.book, Setup { skies, ..self.setup(seed) }, &from);
        self.play(Bot::new(style, seed), state, |state| {
            state.build.offers.clear();
            state.course.stage != Stage::Boss
        })
    }

    pub(super) fn play(
        &self,
        mut bot: Bot,
        mut state: State,
        goes_on: impl Fn(&mut State) -> bool,
    ) -> Run {
        let (mut run, mut events) = (Run::default(), Events::default());
        while !state.is_over() && goes_on(&mut state) {
            bot.step(self.book, &mut state, &mut events);
            run.watch(&state, &events);
        }
        run
    }

    pub(super) fn each_seed<T: Send>(&self, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| {
                    while let Some(&seed) = self.seeds.get(next.fetch_add(1, Ordering::Relaxed)) {
                        let result = play(seed);
                        results.lock().expect("a bot panicked").push((seed, result));
                    }
                });
            }
        });
        let mut results = results.into_inner().expect("a bot panicked");
        results.sort_by_key(|result| result.0);
        results.into_iter().map(|result| result.1).collect()
    }
}
