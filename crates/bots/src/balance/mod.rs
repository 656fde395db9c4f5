//! Measures Ascent's balance: bots play it over many seeds, and each target passes or fails.

mod builds;
mod play;
mod progress;
mod routes;
mod sample;
mod targets;
mod upgrades;

pub use builds::random_run;
pub use play::Bench;
pub use targets::Target;

/// It prints its rows and returns its targets.
pub type Part = fn(&Bench) -> Vec<Target>;

pub const PARTS: [(&str, Part); 9] = [
    ("routes", routes::all),
    ("upgrades", upgrades::worth),
    ("evolutions", upgrades::evolutions),
    ("families", builds::families),
    ("limits", builds::limits),
    ("birds", progress::birds),
    ("missions", progress::missions),
    ("levels", progress::levels),
    ("pairs", progress::pairs),
];
