//! A copy of `assets/` for a test to change.

use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub const ASSETS: &str = "assets";

pub fn copy_of_assets() -> TempDir {
    let assets = tempfile::tempdir().unwrap();
    copy(Path::new(ASSETS), assets.path());
    assets
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}
