//! The checks, quickest first: those to run while working, and the whole.

use crate::setup::{self, WASM};
use crate::shell::{Result, Shell};
use crate::{npm, released, site};
use std::fs;

/// The crates that run in a browser.
const WASM_CRATES: &str =
    "-p space-escape -p stage -p rules -p wingbeat -p synth -p content -p lab -p bench-wasm";
/// These two are outside the workspace.
const EXAMPLE: &str = "--manifest-path examples/macroquad/Cargo.toml";
const FUZZER: &str = "--manifest-path fuzz/Cargo.toml";

/// Lint, types and the native tests.
pub fn run_quick(shell: &Shell) -> Result {
    setup::build_tools(shell)?;
    setup::node_tools(shell)?;
    for line in [
        "cargo fmt --all --check",
        &format!("cargo fmt --check {EXAMPLE}"),
        &format!("cargo fmt --check {FUZZER}"),
        "npx eslint --max-warnings 0 .",
        "npm run --silent types",
        "cargo clippy --workspace --all-targets --all-features -- -D warnings",
        &format!("cargo clippy --target {WASM} {WASM_CRATES} -- -D warnings"),
        &format!("cargo clippy --target {WASM} -p wingbeat-js --all-features -- -D warnings"),
        "cargo test --workspace --all-features",
    ] {
        shell.run_line(line)?;
    }
    Ok(())
}

pub fn run_all(shell: &Shell) -> Result {
    setup::browser_tools(shell)?;
    run_quick(shell)?;
    for line in [
        &format!("cargo clippy --target {WASM} -p space-escape -p rules --tests -- -D warnings"),
        &format!("cargo clippy {EXAMPLE} --target-dir target -- -D warnings"),
        &format!("cargo clippy {FUZZER} --target-dir target --no-default-features -- -D warnings"),
        &format!("cargo test --target {WASM} -p space-escape -p rules --tests"),
    ] {
        shell.run_line(line)?;
    }
    // The native tests left the `wingbeat` command and examples in `target/debug`. These steps run them.
    released::check(shell)?;
    npm::build(shell)?;
    node_tests(shell)?;
    site::build(shell, site::TEST_SITE)?;
    shell.run_line("npx playwright test")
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
