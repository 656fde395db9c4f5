//! What each upgrade is worth, against none and against the others.

use std::ops::Bound;

use rules::ascent::UpgradeId;

use super::play::Bench;
use super::sample::percent;
use super::targets::Target;
use crate::style::Style;

const GAIN: (Bound<f64>, Bound<f64>) = (Bound::Excluded(0.0), Bound::Unbounded);

fn end(values: &[f64], pick: fn(f64, f64) -> f64) -> f64 {
    values.iter().copied().fold(f64::NAN, pick)
}

pub fn worth(bench: &Bench) -> Vec<Target> {
    let book = bench.book;
    let basic: Vec<UpgradeId> =
        book.upgrades.ids().filter(|&id| book[id].evolves.is_none()).collect();
    let trials = bench.each_seed(|seed| {
        let score = |upgrades: &[UpgradeId]| bench.sky_with(Style::Skilled, seed, upgrades).score;
        (score(&[]), basic.chunks(1).map(score).collect::<Vec<_>>())
    });
    println!("\nSkilled with one upgrade, through the peaks of one sky on Normal.\n");
    println!("| Upgrade     | Points gained | Best of its offer |");
    println!("|-------------|--------------:|------------------:|");
    let plain: f64 = trials.iter().map(|(plain, _)| f64::from(*plain)).sum();
    let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
    let (mut gains, mut bests) = (Vec::new(), Vec::new());
    for (place, &upgrade) in basic.iter().enumerate() {
        let (mut points, mut wins) = (0.0, 0.0);
        for (_, scores) in &trials {
            let own = scores[place];
            points += f64::from(own);
            // It wins an offer when both of its rivals scored less.
            wins += pairs(scores.iter().filter(|&&other| other < own).count());
        }
        let offers = pairs(basic.len() - 1) * trials.len() as f64;
        let (gain, best) = (percent(points - plain, plain), percent(wins, offers));
        println!("| {:11} | {gain:+12.0}% | {best:16.0}% |", book[upgrade].name);
        gains.push(gain);
        bests.push(best);
    }
    vec![
        Target::new("The least that an upgrade gains, %", end(&gains, f64::min), GAIN),
        Target::new(
            "The least often that one is the best of its offer, %",
            end(&bests, f64::min),
            15.0..,
        ),
        Target::new("The most often, %", end(&bests, f64::max), ..=60.0),
    ]
}

pub fn evolutions(bench: &Bench) -> Vec<Target> {
    let (book, mut gains) = (bench.book, Vec::new());
    println!("\nSkilled with an evolution, against its pair alone.\n");
    println!("| Evolution   | Points gained |\n|-------------|--------------:|");
    for id in book.upgrades.ids() {
        let Some([one, other]) = book[id].evolves else { continue };
        let [pair, evolved] = [&[one, other][..], &[one, other, id]].map(|upgrades| -> f64 {
            let score = |seed| f64::from(bench.sky_with(Style::Skilled, seed, upgrades).score);
            bench.each_seed(score).iter().sum()
        });
        let gain = percent(evolved - pair, pair);
        println!("| {:11} | {gain:+12.0}% |", book[id].name);
        gains.push(gain);
    }
    vec![Target::new(
        "The least that an evolution gains over its pair, %",
        end(&gains, f64::min),
        GAIN,
    )]
}
