//! One module for each subcommand, and the printing that they share.

pub mod check;
mod files;
pub mod graph;
pub mod import;
pub mod info;
pub mod pose;
pub mod script;
pub mod trace;

use std::io::{self, Write};
use std::path::Path;
use wingbeat_import::Problem;

pub use files::Input;

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    Findings = 1,
    Unusable = 2,
}

/// An error is a finished report, ready for standard error.
pub type Result<T = Outcome> = std::result::Result<T, String>;

fn failure(path: &Path, cause: String) -> String {
    Problem::from(cause).report("error", &path.to_string_lossy(), "")
}

/// A reader that has had enough, such as `head`, is no failure.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("error: cannot write the output: {error}\n"))
        }
        _ => Ok(()),
    }
}

fn print_json(value: &serde_json::Value) -> Result<()> {
    print(&format!("{value:#}\n"))
}

/// By way of text, or 0.1 would print as 0.10000000149011612.
fn number(number: f32) -> serde_json::Value {
    (number + 0.0).to_string().parse().unwrap_or_default()
}

/// Says that there is no such thing, and what was probably meant.
fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    const NEAR_ENOUGH: f64 = 0.5;
    let name: String = name.chars().take(100).collect();
    let likeness = |other: &str| {
        strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase())
    };
    let nearest = known.map(|other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = match nearest {
        Some((likeness, other)) if likeness >= NEAR_ENOUGH => format!("did you mean `{other}`?"),
        _ => "`wingbeat info` lists them".to_owned(),
    };
    format!("the rig has no {kind} `{name}`; {hint}")
}
