//! Runs programs from the project's top folder, with the project's own tools first on PATH.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub const CONDA_TOOLS: &str = ".tools/conda";
pub const NODE_TOOLS: &str = ".tools/node";
pub const CARGO_TOOLS: &str = ".tools/cargo";

#[derive(Clone)]
pub struct Shell {
    pub root: PathBuf,
    path: OsString,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("xtask has no parent")?;
        let ours = [CARGO_TOOLS, CONDA_TOOLS, NODE_TOOLS].map(|tools| root.join(tools).join("bin"));
        let inherited = env::var_os("PATH").unwrap_or_default();
        let all = ours.into_iter().chain(env::split_paths(&inherited)).chain(browser_folders());
        let path = env::join_paths(all)?;
        Ok(Self { root: root.to_owned(), path, variables: Vec::new() })
    }

    /// The same, with one more variable in its programs' environment.
    pub fn with_variable(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut shell = self.clone();
        shell.variables.push((name, value.into()));
        shell
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        env::split_paths(&self.path)
            .flat_map(|folder| {
                suffixes.iter().map(move |end| folder.join(format!("{program}{end}")))
            })
            .find(|file| file.is_file())
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(arguments).current_dir(&self.root).env("PATH", &self.path);
        command.envs(self.variables.iter().cloned());
        // Cargo describes xtask's own build in these. Build scripts that watch them would rebuild.
        for (name, _) in env::vars_os() {
            let name = name.to_string_lossy();
            if name == "CARGO"
                || name.starts_with("CARGO_PKG_")
                || name.starts_with("CARGO_MANIFEST_")
            {
                command.env_remove(&*name);
            }
        }
        // Trunk refuses the usual `NO_COLOR=1`.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Result {
        let line = format!("{program} {}", arguments.join(" "));
        eprintln!("$ {line}");
        match self.command(program, arguments).status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("`{line}` failed ({status})").into()),
            Err(error) => Err(format!("could not start `{program}`: {error}").into()),
        }
    }

    /// Runs a command whose arguments hold no spaces.
    pub fn run_line(&self, line: &str) -> Result {
        let words: Vec<&str> = line.split_whitespace().collect();
        self.run(words[0], &words[1..])
    }

    /// What a program prints, or `None` if it is missing or fails.
    pub fn read(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program, arguments).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Runs a binary of the `tools` crate in the caller's folder, and passes its exit code on.
    pub fn run_tool(&self, tool: &str, arguments: &[&str]) -> Result<ExitCode> {
        let cargo =
            ["run", "--quiet", "--profile", "tools", "--package", "tools", "--bin", tool, "--"];
        let mut command = self.command("cargo", &[&cargo, arguments].concat());
        let status = command.current_dir(env::current_dir()?).status()?;
        Ok(ExitCode::from(status.code().map_or(1, |code| code as u8)))
    }
}

/// Where browsers install on macOS and Windows, which leave them off PATH.
fn browser_folders() -> impl Iterator<Item = PathBuf> {
    let apps = ["Chromium", "Google Chrome", "Firefox"];
    let on_macos = apps.map(|app| PathBuf::from(format!("/Applications/{app}.app/Contents/MacOS")));
    let roots = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].map(env::var_os);
    let on_windows = roots.into_iter().flatten().flat_map(|root| {
        ["Chromium/Application", "Google/Chrome/Application", "Mozilla Firefox"]
            .map(|folder| Path::new(&root).join(folder))
    });
    on_macos.into_iter().chain(on_windows).filter(|folder| folder.is_dir())
}
