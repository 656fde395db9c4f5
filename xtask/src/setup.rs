//! Installs the tools that are missing into `.tools/`, and does nothing when all are there.

use crate::shell::{CARGO_TOOLS, CONDA_TOOLS, NODE_TOOLS, Result, Shell};
use std::fs;
use std::path::Path;

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// Copies of the `package-lock.json` that all the packages, or just the editor's, came from.
const RECEIPT: &str = "node_modules/.installed-from";
const EDITOR_RECEIPT: &str = "node_modules/.editor-installed-from";

/// Rust's wasm32 library, Trunk, wasm-opt and wasm-bindgen.
pub fn build_tools(shell: &Shell) -> Result {
    let complete =
        has_wasm_target(shell) && ["trunk", "wasm-opt"].iter().all(|t| shell.find(t).is_some());
    if !complete && shell.find("micromamba").is_some() {
        eprintln!("Installing Rust with its wasm32 library, Trunk and wasm-opt into {CONDA_TOOLS}");
        let prefix = shell.root.join(CONDA_TOOLS);
        let prefix = prefix.to_string_lossy();
        shell.run(
            "micromamba",
            &["create", "--yes", "--quiet", "--prefix", &prefix, "--file", "environment.yml"],
        )?;
    }
    if !has_wasm_target(shell) {
        eprintln!("Installing Rust's wasm32 library");
        shell.run("rustup", &["target", "add", WASM])?;
    }
    // Trunk fetches wasm-opt itself when a release build finds none.
    if shell.find("trunk").is_none() {
        cargo_install(&for_trunk(shell), "trunk", TRUNK_VERSION, &["--locked"])?;
    }
    let version = locked_version(shell, "wasm-bindgen")?;
    let installed = shell.read("wasm-bindgen", &["--version"]).unwrap_or_default();
    if installed.split_whitespace().nth(1) != Some(&version)
        || shell.find("wasm-bindgen-test-runner").is_none()
    {
        // A debug build is ready minutes sooner and is quick enough for a game this small.
        cargo_install(
            shell,
            "wasm-bindgen-cli",
            &version,
            &["--debug", "--config", "profile.dev.debug=false"],
        )?;
    }
    Ok(())
}

/// Chromium, its driver, Firefox and the npm packages.
pub fn browser_tools(shell: &Shell) -> Result {
    let mut missing = Vec::new();
    let browsers = ["chromium", "chromium-browser", "google-chrome", "chrome", "Google Chrome"];
    if std::env::var_os("CHROMIUM").is_none()
        && browsers.iter().all(|name| shell.find(name).is_none())
    {
        missing.push("chromium");
    }
    if std::env::var_os("CHROMEDRIVER").is_none() && shell.find("chromedriver").is_none() {
        missing.push("chromium-driver");
    }
    let firefoxes = ["firefox-esr", "firefox"];
    if std::env::var_os("FIREFOX").is_none()
        && firefoxes.iter().all(|name| shell.find(name).is_none())
    {
        missing.push("firefox-esr");
    }
    system_packages(shell, &missing)?;
    node_tools(shell)
}

/// Node.js and the npm packages.
pub fn node_tools(shell: &Shell) -> Result {
    if shell.find("npm").is_none() {
        system_packages(shell, &["nodejs", "npm"])?;
    }
    npm_packages(shell)
}

/// The few npm packages that the lab's text editor is bundled from. The site builds without them,
/// so a failure is only reported.
pub fn editor_tools(shell: &Shell) {
    let install = || -> Result {
        if shell.find("npm").is_none() && shell.find("micromamba").is_some() {
            eprintln!("Installing Node.js into {NODE_TOOLS}, for the lab's text editor");
            let prefix = shell.root.join(NODE_TOOLS);
            let create = ["create", "--yes", "--quiet", "--prefix", &prefix.to_string_lossy()];
            let what = ["--channel", "conda-forge", "nodejs=22"];
            shell.run("micromamba", &[&create[..], &what].concat())?;
        }
        let wanted = fs::read(shell.root.join("package-lock.json"))?;
        let receipts = [RECEIPT, EDITOR_RECEIPT].map(|receipt| fs::read(shell.root.join(receipt)));
        if receipts.iter().flatten().any(|receipt| *receipt == wanted) {
            return Ok(());
        }
        // Whoever has the packages for tests keeps them.
        if shell.root.join("node_modules/eslint").is_dir() {
            return npm_packages(shell);
        }
        shell.run_line("npm ci --ignore-scripts --omit=dev")?;
        Ok(fs::write(shell.root.join(EDITOR_RECEIPT), wanted)?)
    };
    if std::env::var_os("WITHOUT_LAB").is_none()
        && let Err(error) = install()
    {
        eprintln!("warning: the lab's text editor was not installed: {error}");
    }
}

fn system_packages(shell: &Shell, packages: &[&str]) -> Result {
    if packages.is_empty() {
        return Ok(());
    }
    let names = packages.join(" ");
    if shell.find("apt-get").is_none() || shell.read("id", &["-u"]).as_deref() != Some("0") {
        return Err(format!(
            "these are missing and need root to install. On Debian, run:\n\n    sudo apt-get install {names}\n\n\
             Browsers that are not on PATH can be named in CHROMIUM, CHROMEDRIVER and FIREFOX."
        )
        .into());
    }
    eprintln!("Installing {names}");
    shell.run_line("apt-get update -qq")?;
    shell.run_line(&format!("env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq {names}"))
}

fn npm_packages(shell: &Shell) -> Result {
    let wanted = fs::read(shell.root.join("package-lock.json"))?;
    let receipt = shell.root.join(RECEIPT);
    if fs::read(&receipt).ok().as_ref() != Some(&wanted) {
        eprintln!("Installing the npm packages for tests into node_modules");
        shell.run_line("npm ci --ignore-scripts")?;
        fs::write(receipt, wanted)?;
    }
    Ok(())
}

/// Trunk's locked libdeflate names a processor feature that GCC 16 has dropped, unless this is defined.
fn for_trunk(shell: &Shell) -> Shell {
    let compiler = std::env::var("CC").unwrap_or("cc".into());
    let is_gcc = shell.read(&compiler, &["--version"]).is_some_and(|text| !text.contains("clang"));
    let version = shell.read(&compiler, &["-dumpversion"]).unwrap_or_default();
    let major: u32 = version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0);
    let flags = std::env::var("CFLAGS").unwrap_or_default() + " -D__EVEX512__";
    if is_gcc && major >= 16 { shell.with_variable("CFLAGS", flags) } else { shell.clone() }
}

fn has_wasm_target(shell: &Shell) -> bool {
    let library = shell.read("rustc", &["--print", "target-libdir", "--target", WASM]);
    library.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn cargo_install(shell: &Shell, name: &str, version: &str, flags: &[&str]) -> Result {
    eprintln!("Installing {name} {version} into {CARGO_TOOLS}; this takes a few minutes, once");
    shell.run(
        "cargo",
        &[&["install", name, "--version", version, "--root", CARGO_TOOLS], flags].concat(),
    )
}

fn locked_version(shell: &Shell, name: &str) -> Result<String> {
    let lock = fs::read_to_string(shell.root.join("Cargo.lock"))?;
    let heading = format!("name = \"{name}\"");
    let line = lock.lines().skip_while(|line| *line != heading).nth(1);
    let version = line.and_then(|line| line.split('"').nth(1));
    Ok(version.ok_or(format!("Cargo.lock does not list {name}"))?.to_owned())
}
