//! `wingbeat check`: every file is checked, whatever became of those before it.

use super::{Outcome, Result, files, print};
use std::path::PathBuf;
use wingbeat_import::report::{self, Checked};

pub fn run(paths: &[PathBuf], json: bool) -> Result {
    let check = |path: &PathBuf| {
        let mut read = |neighbour: &str| files::read_neighbour(path, neighbour);
        Checked::new(&path.to_string_lossy(), files::read(path), &mut read)
    };
    let report = report::check(&paths.iter().map(check).collect::<Vec<_>>(), json);
    eprint!("{}", report.err);
    print(&report.out)?;
    Ok(match report.status {
        0 => Outcome::Success,
        1 => Outcome::Findings,
        _ => Outcome::Unusable,
    })
}
