//! The targets that whole runs must meet.

use std::fmt::{self, Display};
use std::ops::{Bound, RangeBounds};

use rules::ascent::UpgradeId;

use super::play::Bench;
use super::sample::{Sample, percent};
use crate::style::Style;

pub struct Target {
    pub met: bool,
    what: String,
    wanted: String,
    /// The least and the most that was measured.
    span: [f64; 2],
}

impl Target {
    pub(super) fn new(what: impl Display, value: f64, wanted: impl RangeBounds<f64>) -> Self {
        let bounds = match (wanted.start_bound(), wanted.end_bound()) {
            (Bound::Included(low), Bound::Included(high)) => format!("{low} to {high}"),
            (Bound::Included(low), _) => format!("at least {low}"),
            (Bound::Excluded(low), _) => format!("over {low}"),
            (_, Bound::Included(high)) => format!("at most {high}"),
            (_, Bound::Excluded(high)) => format!("under {high}"),
            _ => "any".into(),
        };
        Self {
            met: wanted.contains(&value),
            what: what.to_string(),
            wanted: bounds,
            span: [value; 2],
        }
    }

    /// Takes in the same target as it was measured elsewhere.
    pub(super) fn and(&mut self, other: &Self) {
        self.met &= other.met;
        self.span = [self.span[0].min(other.span[0]), self.span[1].max(other.span[1])];
    }
}

impl Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most] = self.span.map(|value| (value * 100.0).round() / 100.0);
        let verdict = if self.met { "pass" } else { "FAIL" };
        write!(out, "| {verdict} | {} | {} | {least}", self.what, self.wanted)?;
        if most > least { write!(out, " to {most} |") } else { write!(out, " |") }
    }
}

fn ratio(one: &Sample, other: &Sample) -> f64 {
    f64::from(one.median(|run| run.score)) / f64::from(other.median(|run| run.score))
}

/// The sky is full, cascades are large, and waiting pays.
pub fn skill(bench: &Bench) -> Vec<Target> {
    let skilled = bench.skilled();
    let [planner, single] =
        [Style::Planner, Style::Single].map(|style| bench.row(style, "normal", false));
    let crowds = (0..).zip([5.5, 10.0, 15.0]).map(|(leg, least)| {
        let what = format!("Pigs that Skilled sees in the waves of sky {}", leg + 1);
        Target::new(what, skilled.crowd(Some(leg), |crowd| crowd.pigs), least..)
    });
    let at_top = percent(skilled.total(|run| run.bursts_at_top), skilled.total(|run| run.bursts));
    let rest = [
        Target::new(
            "Its time in the waves with no pig, %",
            100.0 * skilled.crowd(None, |crowd| crowd.empty_ticks),
            ..=12.0,
        ),
        Target::new("Its median cascade", skilled.cascade(50).into(), 4.0..),
        Target::new("Its 90th percentile", skilled.cascade(90).into(), 12.0..),
        Target::new("Its bursts at the top multiplier, %", at_top, ..=35.0),
        Target::new("Planner's score against Single's", ratio(&planner, &single), 1.8..),
        Target::new("Formations that two runs share, %", skilled.shared_formations(), ..=33.3),
    ];
    crowds.chain(rest).collect()
}

/// A beginner gets somewhere, and skill is faster and scores more.
pub fn difficulty(bench: &Bench) -> Vec<Target> {
    let skilled = bench.skilled();
    let hard = bench.row(Style::Skilled, "hard", false);
    let [easy, clumsy] = ["easy", "normal"].map(|level| bench.row(Style::Clumsy, level, false));
    bench.row(Style::Clumsy, "normal", true);
    let (quick, slow) = (skilled.where_both_finish(&clumsy), clumsy.where_both_finish(skilled));
    let saved = 100.0 - percent(quick.total(|run| run.seconds), slow.total(|run| run.seconds));
    let minutes = || {
        let finished = [skilled, &hard, &easy, &clumsy]
            .into_iter()
            .flat_map(|sample| &sample.0)
            .filter(|run| run.finished);
        finished.map(|run| f64::from(run.seconds) / 60.0)
    };
    vec![
        Target::new(
            "Skilled's score against Clumsy's, where both finish",
            ratio(&quick, &slow),
            1.5..,
        ),
        Target::new("How much shorter its run is there, %", saved, 5.0..),
        Target::new(
            "Clumsy reaches the first boss, %",
            clumsy.share(|run| run.reached_boss),
            85.0..,
        ),
        Target::new("Clumsy finishes on Easy, %", easy.share(|run| run.finished), 80.0..),
        Target::new("Clumsy finishes, %", clumsy.share(|run| run.finished), 20.0..),
        Target::new("Skilled finishes, %", skilled.share(|run| run.finished), 85.0..),
        Target::new("Skilled finishes on Hard, %", hard.share(|run| run.finished), 10.0..=50.0),
        Target::new(
            "The shortest of those finished runs, minutes",
            minutes().fold(f64::NAN, f64::min),
            7.0..,
        ),
        Target::new("The longest, minutes", minutes().fold(f64::NAN, f64::max), ..=14.0),
    ]
}

/// No way of playing without the one rule gets anywhere, whatever upgrade it is handed.
pub fn cheats(bench: &Bench) -> Vec<Target> {
    let (skilled, mut targets) = (bench.skilled(), Vec::new());
    for style in [Style::Still, Style::Corner, Style::Shooter, Style::Camper, Style::Spammer] {
        let plain = bench.row(style, "normal", false);
        let upgrade =
            |seed: u32| UpgradeId::from((seed as usize % bench.book.upgrades.len()) as u8);
        let helped = Sample(bench.each_seed(|seed| bench.run_with(style, seed, upgrade(seed))));
        let finished =
            plain.total(|run| run.finished.into()) + helped.total(|run| run.finished.into());
        let score = 100.0 * ratio(&plain, skilled).max(ratio(&helped, skilled));
        targets.push(Target::new(format!("Runs that {style:?} finishes"), finished, ..=0.0));
        targets.push(Target::new("Its score against Skilled's, %", score, ..5.0));
    }
    let staller = bench.row(Style::Staller, "normal", false);
    targets.push(Target::new("Staller's score against Skilled's", ratio(&staller, skilled), ..1.0));
    targets
}
