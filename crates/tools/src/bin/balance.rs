//! Measures Ascent's balance: bots play it over many seeds, and each target passes or fails.
//!
//! `balance [SEEDS] [PART...]` exits with 1 if a target is missed, and with 2 on a bad argument.

use std::process::ExitCode;

use bots::balance::{Bench, PARTS};

const DEFAULT_SEEDS: u32 = 100;
const MAX_SEEDS: u32 = 10_000;

fn main() -> ExitCode {
    let (mut seeds, mut parts) = (DEFAULT_SEEDS, Vec::new());
    for argument in std::env::args().skip(1) {
        match (argument.parse(), PARTS.iter().find(|part| part.0 == argument)) {
            (Ok(count @ 1..=MAX_SEEDS), _) => seeds = count,
            (_, Some(&part)) => parts.push(part),
            _ => {
                let names = PARTS.map(|part| part.0).join(", ");
                eprintln!(
                    "balance takes a number of seeds from 1 to {MAX_SEEDS} and any of {names}, not \"{argument}\""
                );
                return ExitCode::from(2);
            }
        }
    }
    println!("Medians and shares over {seeds} seeds, without the lesson.");
    let bench = Bench::new(bots::book(), 0..seeds);
    let parts = if parts.is_empty() { &PARTS[..] } else { &parts };
    let targets: Vec<_> = parts.iter().flat_map(|part| part.1(&bench)).collect();
    println!(
        "\n| | Target, on Normal unless it says otherwise | Wanted | Measured |\n|---|---|---|--:|"
    );
    targets.iter().for_each(|target| println!("{target}"));
    if targets.iter().all(|target| target.met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
