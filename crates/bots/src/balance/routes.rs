//! The targets of whole runs, on every route.

use rules::ascent::{Rulebook, SkyId};

use super::play::{Bench, HEADINGS};
use super::sample::percent;
use super::targets::{self, Target};

pub fn all(bench: &Bench) -> Vec<Target> {
    let (mut all, mut scores) = (Vec::<Target>::new(), Vec::new());
    for route in every_route(bench.book) {
        let names: Vec<&str> = route.iter().map(|&sky| bench.book[sky].name.as_str()).collect();
        println!("\nBy {}.\n\n{HEADINGS}", names.join(", "));
        let bench = bench.on_route(route);
        let parts = [targets::skill, targets::difficulty, targets::cheats];
        for (row, target) in parts.iter().flat_map(|part| part(&bench)).enumerate() {
            if !target.met {
                println!("{target}");
            }
            match all.get_mut(row) {
                Some(known) => known.and(&target),
                None => all.push(target),
            }
        }
        scores.push(f64::from(bench.skilled().median(|run| run.score)));
    }
    all.push(Target::new("The richest route over the poorest, %", spread(&scores), ..=25.0));
    all
}

/// The percentage by which the greatest exceeds the least.
pub fn spread(values: &[f64]) -> f64 {
    let [least, most] =
        [f64::min, f64::max].map(|pick| values.iter().copied().fold(f64::NAN, pick));
    percent(most - least, least)
}

fn every_route(book: &Rulebook) -> Vec<Vec<SkyId>> {
    book.course.route.iter().fold(vec![Vec::new()], |routes, skies| {
        let longer = |route: &Vec<SkyId>| {
            skies.iter().map(|&sky| [&route[..], &[sky]].concat()).collect::<Vec<_>>()
        };
        routes.iter().flat_map(longer).collect()
    })
}
