//! The checks, quickest first: those to run while working, and the whole.

use crate::setup::{self, WASM};
use crate::shell::{Result, Shell};
use crate::{npm, released, site};
use std::{fs, thread};

/// The crates that run in a browser.
const WASM_CRATES: &str =
    "-p space-escape -p stage -p rules -p wingbeat -p synth -p content -p lab -p bench-wasm";
/// These two are outside the workspace.
const EXAMPLE: &str = "--manifest-path examples/macroquad/Cargo.toml";
const FUZZER: &str = "--manifest-path fuzz/Cargo.toml";

const NATIVE_TESTS: &str = "cargo test --workspace --all-features";

/// Lint, types and the native tests.
pub fn run_quick(shell: &Shell) -> Result {
    setup::build_tools(shell)?;
    setup::node_tools(shell)?;
    lint(shell)?;
    shell.run_line(NATIVE_TESTS)
}

pub fn run_all(shell: &Shell) -> Result {
    // Most of its runs start from nothing, where keeping incremental state only costs time.
    let shell = &shell.with_variable("CARGO_INCREMENTAL", "0");
    side_by_side(|| setup::browser_tools(shell), || setup::build_tools(shell))?;
    lint(shell)?;
    // A release build spends most of its time on one core.
    let release_builds = || npm::build(shell).and_then(|()| site::build(shell, site::TEST_SITE));
    side_by_side(|| rust_tests(shell), release_builds)?;
    node_tests(shell)?;
    shell.run_line("npx playwright test")
}

fn side_by_side(one: impl FnOnce() -> Result, other: impl FnOnce() -> Result + Send) -> Result {
    thread::scope(|scope| {
        let other = scope.spawn(|| other().map_err(|error| error.to_string()));
        one()?;
        Ok(other.join().map_err(|_| "a step panicked")??)
    })
}

fn lint(shell: &Shell) -> Result {
    for line in [
        "cargo fmt --all --check",
        &format!("cargo fmt --check {EXAMPLE}"),
        &format!("cargo fmt --check {FUZZER}"),
        "npx eslint --max-warnings 0 .",
        "npm run --silent types",
        "cargo clippy --workspace --all-targets --all-features -- -D warnings",
        &format!("cargo clippy --target {WASM} {WASM_CRATES} -- -D warnings"),
        &format!("cargo clippy --target {WASM} -p wingbeat-js --all-features -- -D warnings"),
    ] {
        shell.run_line(line)?;
    }
    Ok(())
}

/// They leave the `wingbeat` command and examples in `target/debug`, for the later steps to run.
fn rust_tests(shell: &Shell) -> Result {
    for line in [
        NATIVE_TESTS,
        &format!("cargo clippy --target {WASM} -p space-escape -p rules --tests -- -D warnings"),
        &format!("cargo clippy {EXAMPLE} --target-dir target -- -D warnings"),
        &format!("cargo clippy {FUZZER} --target-dir target --no-default-features -- -D warnings"),
        &format!("cargo test --target {WASM} -p space-escape -p rules --tests"),
    ] {
        shell.run_line(line)?;
    }
    released::check(shell)
}

/// Every `tests/*/*.test.js`, by name: Node 20 takes no pattern, and later ones take no folder.
fn node_tests(shell: &Shell) -> Result {
    let mut files = Vec::new();
    for folder in fs::read_dir(shell.root.join("tests"))? {
        for file in fs::read_dir(folder?.path()).into_iter().flatten() {
            let file = file?.path().strip_prefix(&shell.root)?.to_string_lossy().into_owned();
            if file.ends_with(".test.js") || file.ends_with(".test.mjs") {
                files.push(file);
            }
        }
    }
    files.sort();
    let files = files.iter().map(String::as_str);
    shell.run(
        "node",
        &["--test", "--test-reporter=spec"].into_iter().chain(files).collect::<Vec<_>>(),
    )
}
