//! What each upgrade is worth, against none and against the others.

use std::ops::Bound;

use super::play::Bench;
use super::sample::percent;
use super::targets::Target;
use crate::style::Style;

pub fn worth(bench: &Bench) -> Vec<Target> {
    let book = bench.book;
    let trials = bench.each_seed(|seed| {
        let score = |upgrade| bench.sky_with(Style::Skilled, seed, upgrade).score;
        (score(None), book.upgrades.ids().map(Some).map(score).collect::<Vec<_>>())
    });
    println!("\nSkilled with one upgrade, through the peaks of one sky on Normal.\n");
    println!("| Upgrade     | Points gained | Best of its offer |");
    println!("|-------------|--------------:|------------------:|");
    let plain: f64 = trials.iter().map(|(plain, _)| f64::from(*plain)).sum();
    let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
    let (mut gains, mut bests) = (Vec::new(), Vec::new());
    for upgrade in book.upgrades.ids() {
        let (mut points, mut wins) = (0.0, 0.0);
        for (_, scores) in &trials {
            let own = scores[upgrade.index()];
            points += f64::from(own);
            // It wins an offer when both of its rivals scored less.
            wins += pairs(scores.iter().filter(|&&other| other < own).count());
        }
        let offers = pairs(book.upgrades.len() - 1) * trials.len() as f64;
        let (gain, best) = (percent(points - plain, plain), percent(wins, offers));
        println!("| {:11} | {gain:+12.0}% | {best:16.0}% |", book[upgrade].name);
        gains.push(gain);
        bests.push(best);
    }
    let end =
        |values: &[f64], pick: fn(f64, f64) -> f64| values.iter().copied().fold(f64::NAN, pick);
    vec![
        Target::new(
            "The least that an upgrade gains, %",
            end(&gains, f64::min),
            (Bound::Excluded(0.0), Bound::Unbounded),
        ),
        Target::new(
            "The least often that one is the best of its offer, %",
            end(&bests, f64::min),
            15.0..,
        ),
        Target::new("The most often, %", end(&bests, f64::max), ..=60.0),
    ]
}
