//! Builds the animation lab in the site's own profile, and copies it to the site's `lab/`.
//! Trunk runs it as a hook. With `WITHOUT_LAB` set it does nothing.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, fs, io};

/// Trunk runs wasm-bindgen and wasm-opt even when nothing has changed, so it is started only
/// when one of these has.
const SOURCES: [&str; 13] = [
    "Cargo.lock",
    "Cargo.toml",
    "assets",
    "crates/lab",
    "crates/playground",
    "crates/rig-edit",
    "crates/stage",
    "crates/wingbeat",
    "crates/wingbeat-graph",
    "crates/wingbeat-import",
    "crates/wingbeat-text",
    "package-lock.json",
    "www/icon.svg",
];

fn main() -> ExitCode {
    add_lab().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn add_lab() -> Result<(), Box<dyn Error>> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("this is a hook for Trunk to run")?;
    if env::var_os("WITHOUT_LAB").is_some() {
        return Ok(());
    }
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let root = tools::project_root();
    let built = root.join(if release { "target/lab-release" } else { "target/lab-debug" });
    let stamp = built.with_extension("stamp");

    let times = SOURCES.iter().map(|source| last_change(&root.join(source)));
    let sources = format!("{:?}", times.collect::<io::Result<Vec<_>>>()?);
    if !built.is_dir() || fs::read_to_string(&stamp).ok().as_ref() != Some(&sources) {
        let mut trunk = Command::new("trunk");
        trunk.arg("build").args(release.then_some("--release")).arg("--dist").arg(&built);
        let status = trunk.current_dir(root.join("crates/lab")).status();
        if !status.map_err(|error| format!("could not start `trunk`: {error}"))?.success() {
            return Err("the lab did not build".into());
        }
        fs::write(stamp, sources)?;
    }
    add_editor(root, &built);
    Ok(copy(&built, &PathBuf::from(site).join("lab"))?)
}

/// Bundles CodeMirror over the lab's plain text area, which stays if that cannot be done.
fn add_editor(root: &Path, built: &Path) {
    if built.join("scripts/text/box-licences.txt").is_file() {
        return;
    }
    let mut node = Command::new("node");
    node.arg("crates/lab/editor/bundle.js").arg(built).current_dir(root);
    let has_packages = root.join("node_modules/@codemirror/view").is_dir();
    if !has_packages || !node.status().is_ok_and(|status| status.success()) {
        eprintln!(
            "warning: the lab has a plain text area. For its editor, install Node.js and run \
             `cargo xtask play` or `npm ci`"
        );
    }
}

/// A folder's own time counts too, since it changes when a file is removed.
fn last_change(path: &Path) -> io::Result<SystemTime> {
    let own = path.metadata()?.modified()?;
    if !path.is_dir() {
        return Ok(own);
    }
    fs::read_dir(path)?.try_fold(own, |last, entry| Ok(last.max(last_change(&entry?.path())?)))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))
    })
}
