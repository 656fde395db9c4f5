//! Checks that programs written against the released wingbeat still work: the release's tests and
//! examples run on today's library and command, and its command compiles on today's libraries.

use crate::shell::{Result, Shell};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use zip::ZipArchive;

const COMMIT: &str = "8e9b1eb306bdaf0cf49f1a238f4a37afb7fcca0f";
const FOLDER: &str = "target/released";
const MANIFEST: &str = include_str!("released.toml");
const EXAMPLES: [&str; 9] = [
    "bake",
    "blend_tree",
    "check",
    "events",
    "export",
    "layers",
    "reload",
    "sprite_sheet",
    "why_not",
];
/// Released tests that pin what was never promised. Each has its successor among today's tests.
const OUTDATED: &[&str] = &[];

/// The `wingbeat` command must be in `target/debug`.
pub fn check(shell: &Shell) -> Result {
    if shell.read("git", &["cat-file", "-e", COMMIT]).is_none() {
        eprintln!(
            "SKIPPED: the check of wingbeat's public API needs commit {COMMIT}, which this copy's \
             history lacks. In a shallow clone, `git fetch --unshallow` brings it."
        );
        return Ok(());
    }
    unpack(shell)?;
    let package = format!("--manifest-path {FOLDER}/Cargo.toml --target-dir target");
    let skips: String = OUTDATED.iter().map(|test| format!(" --skip {test}")).collect();
    let command = shell.root.join(format!("target/debug/wingbeat{EXE_SUFFIX}"));
    shell
        .with_variable("CARGO_BIN_EXE_wingbeat", command)
        .run_line(&format!("cargo test {package} --no-fail-fast -- --quiet --exact{skips}"))?;
    // `export` wants a rig on its input, so it is only compiled.
    for example in EXAMPLES.into_iter().filter(|&name| name != "export") {
        let program = shell.root.join(format!("target/debug/examples/released_{example}"));
        shell
            .read(&program.to_string_lossy(), &[])
            .ok_or(format!("the released example `{example}` fails on today's library"))?;
    }
    Ok(())
}

/// Files that are there already keep their dates, so that Cargo does not build them again.
fn unpack(shell: &Shell) -> Result {
    let folder = shell.root.join(FOLDER);
    let archive = format!("{FOLDER}/{COMMIT}.zip");
    let manifest = folder.join("Cargo.toml");
    if !manifest.exists() || !shell.root.join(&archive).exists() {
        fs::create_dir_all(&folder)?;
        shell
            .run_line(&format!("git archive -o {archive} {COMMIT}:crates wingbeat wingbeat-cli"))?;
        ZipArchive::new(File::open(shell.root.join(&archive))?)?.extract(&folder)?;
    }
    let example = |name| {
        format!(
            "\n[[example]]\nname = \"released_{name}\"\npath = \"wingbeat/examples/{name}.rs\"\n"
        )
    };
    fs::write(manifest, MANIFEST.to_owned() + &EXAMPLES.map(example).concat())?;
    // Today's versions of the dependencies, which are built already.
    fs::copy(shell.root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Ok(())
}
