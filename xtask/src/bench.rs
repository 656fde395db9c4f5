//! Builds what the benchmarks measure, as it ships, and runs `bench/run.js`.

use crate::setup::{self, WASM};
use crate::shell::{Result, Shell};
use crate::{npm, site};
use std::fs;

/// `bench/site.js` serves this folder.
const FOLDER: &str = "target/bench";

pub fn run(shell: &Shell, groups: &[&str]) -> Result {
    setup::browser_tools(shell)?;
    // Before minutes of building.
    shell.run("node", &[&["bench/run.js", "--check-names"], groups].concat())?;
    if groups.is_empty() || groups.contains(&"javascript") {
        npm::build(shell)?;
    }
    if groups != ["javascript"] {
        site::build(shell, site::TEST_SITE)?;
        build_our_side(shell)?;
        shell.run_line("cargo build --profile tools --package tools --bin verify")?;
    }
    shell.run("node", &[&["bench/run.js"], groups].concat())
}

/// The steps that Trunk takes for the game, with the flags that the game's page gives it.
fn build_our_side(shell: &Shell) -> Result {
    let page = fs::read_to_string(shell.root.join("www/index.html"))?;
    let (level, flags) =
        (attribute(&page, "data-wasm-opt")?, attribute(&page, "data-wasm-opt-params")?);
    let (linked, bound) =
        (format!("target/{WASM}/release/bench_wasm.wasm"), format!("{FOLDER}/bench_wasm_bg.wasm"));
    for line in [
        format!("cargo build --release --target {WASM} --package bench-wasm"),
        format!("wasm-bindgen --target web --no-typescript --out-dir {FOLDER} {linked}"),
        format!("wasm-opt -O{level} {flags} {bound} -o {bound}"),
    ] {
        shell.run_line(&line)?;
    }
    Ok(())
}

fn attribute<'a>(page: &'a str, name: &str) -> Result<&'a str> {
    let rest = page.split_once(&format!("{name}=\"")).map(|(_, rest)| rest);
    Ok(rest.and_then(|rest| rest.split('"').next()).ok_or(format!("the page has no {name}"))?)
}
