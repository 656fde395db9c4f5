//! Builds the npm package `wingbeat`, as a file to install from. Nothing is published.

use crate::setup::{self, WASM};
use crate::shell::{Result, Shell};
use std::fs::File;
use std::num::NonZeroU64;

const FOLDER: &str = "target/npm";
/// Features of `wingbeat-js`, each of which makes a module.
const MODULES: [&str; 4] = ["player", "ron", "check", "import"];
/// Unlike the game, the package holds wingbeat's compiler, which is most of its size.
const FOR_SIZE: &str = "--release --config profile.release.package.wingbeat.opt-level='z'";
const WASM_OPT_FROM_NPM: &str = "npx --yes --package binaryen@121.0.0 wasm-opt";
/// Merging and inlining make the file shorter, and its gzip longer.
const WASM_OPT_FLAGS: &str = "-Os --one-caller-inline-max-function-size 0 \
    --skip-pass=merge-similar-functions --low-memory-unused --zero-filled-memory \
    --reorder-functions-by-name --strip-producers";

pub fn build(shell: &Shell) -> Result {
    setup::build_tools(shell)?;
    setup::node_tools(shell)?;
    for module in MODULES {
        build_module(shell, module)?;
    }
    shell.run_line("node crates/wingbeat-js/pack/build.js")?;
    shell.run_line(&format!("npm pack --silent ./{FOLDER}/package --pack-destination {FOLDER}"))?;
    println!("The package is {FOLDER}/wingbeat-{}.tgz", env!("CARGO_PKG_VERSION"));
    Ok(())
}

fn build_module(shell: &Shell, name: &str) -> Result {
    let linked = format!("target/{WASM}/release/wingbeat_js.wasm");
    let bound = format!("{FOLDER}/wasm/{name}_bg.wasm");
    let bindgen = "wasm-bindgen --target web --no-typescript --omit-default-module-path";
    // Without one of ours, Trunk keeps its own out of reach.
    let wasm_opt = if shell.find("wasm-opt").is_some() { "wasm-opt" } else { WASM_OPT_FROM_NPM };
    for line in [
        format!("cargo build {FOR_SIZE} --target {WASM} --package wingbeat-js --features {name}"),
        format!("{bindgen} --out-dir {FOLDER}/wasm --out-name {name} {linked}"),
        format!("{wasm_opt} {WASM_OPT_FLAGS} {bound} -o {bound}"),
    ] {
        shell.run_line(&line)?;
    }
    // Zopfli's gzip is 3% shorter than zlib's best. More rounds than these add little.
    let iteration_count = NonZeroU64::MIN.saturating_add(2);
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let packed = File::create(shell.root.join(format!("{bound}.gz")))?;
    Ok(zopfli::compress(
        options,
        zopfli::Format::Gzip,
        File::open(shell.root.join(bound))?,
        packed,
    )?)
}
