//! Every check, quickest first.

use crate::setup::{self, WASM};
use crate::shell::{Result, Shell};
use crate::site;

/// The crates that run in a browser.
const WASM_CRATES: &str =
    "-p space-escape -p stage -p rules -p wingbeat -p synth -p content -p lab -p bench-wasm";
/// These two are outside the workspace.
const EXAMPLE: &str = "--manifest-path examples/macroquad/Cargo.toml";
const FUZZER: &str = "--manifest-path fuzz/Cargo.toml";

pub fn run_all(shell: &Shell) -> Result {
    setup::build_tools(shell)?;
    setup::browser_tools(shell)?;
    for line in [
        "cargo fmt --all --check",
        &format!("cargo fmt --check {EXAMPLE}"),
        &format!("cargo fmt --check {FUZZER}"),
        "npx eslint --max-warnings 0 .",
        "npm run --silent types",
        "cargo clippy --workspace --all-targets --all-features -- -D warnings",
        &format!("cargo clippy --target {WASM} {WASM_CRATES} -- -D warnings"),
        &format!("cargo clippy --target {WASM} -p space-escape -p rules --tests -- -D warnings"),
        &format!("cargo clippy {EXAMPLE} --target-dir target -- -D warnings"),
        &format!("cargo clippy {FUZZER} --target-dir target --no-default-features -- -D warnings"),
        "cargo test --workspace --all-features",
        &format!("cargo test --target {WASM} -p space-escape -p rules --tests"),
        "node --test tests/three/",
    ] {
        shell.run_line(line)?;
    }
    site::build(shell, site::TEST_SITE)?;
    shell.run_line("npx playwright test")
}
