//! Measures Ascent's balance: bots play it over many seeds, and each target passes or fails.
//!
//! `balance [SEEDS]` exits with 1 if a target is missed, and with 2 on a bad argument.

use std::process::ExitCode;

use bots::balance::{Bench, HEADINGS, PARTS};

const DEFAULT_SEEDS: u32 = 100;
const MAX_SEEDS: u32 = 10_000;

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
    println!("Medians and shares over {seeds} seeds, without the lesson.\n\n{HEADINGS}");
    let bench = Bench::new(bots::book(), 0..seeds);
    let targets: Vec<_> = PARTS.iter().flat_map(|part| part(&bench)).collect();
    println!(
        "\n| | Target, on Normal unless it says otherwise | Wanted | Measured |\n|---|---|---|--:|"
    );
    targets.iter().for_each(|target| println!("{target}"));
    if targets.iter().all(|target| target.met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
