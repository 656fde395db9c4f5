//! The project's commands. Each installs what it needs, then runs other programs.

mod bench;
mod checks;
mod npm;
mod released;
mod setup;
mod shell;
mod site;

use shell::{Result, Shell};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [TRUNK FLAGS]   serve the game and rebuild it on every change
  check                run lint, types and the native tests
  test                 run every check
  released             run the released wingbeat's tests on today's
  dist                 write the static site to dist/ and a zip of it to target/
  npm                  write wingbeat's npm package to target/npm/
  shots                save screenshots of every screen to target/shots/
  pictures             make the docs' pictures, the icons and the preview card again
  bench [GROUP...]     measure speed beside other engines, into target/bench.json
  verify CODE_OR_LINK  play a replay and print its score
  balance              play Ascent with bots and print a table
  wav [NAME...]        render music and effects to target/wav/";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    run(&arguments).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(arguments: &[&str]) -> Result<ExitCode> {
    let shell = Shell::new()?;
    match arguments {
        ["play", flags @ ..] => {
            setup::build_tools(&shell)?;
            setup::editor_tools(&shell);
            shell.run("trunk", &[&["serve"], flags].concat())?;
        }
        ["check"] => checks::run_quick(&shell)?,
        ["released"] => {
            shell.run_line("cargo build --package wingbeat-cli")?;
            released::check(&shell)?;
        }
        ["test"] => checks::run_all(&shell)?,
        ["npm"] => npm::build(&shell)?,
        ["dist"] => {
            site::build(&shell, "dist")?;
            site::zip(&shell, "dist", "target/space-escape.zip")?;
        }
        [script @ ("shots" | "pictures"), flags @ ..] => {
            setup::browser_tools(&shell)?;
            site::build(&shell, site::TEST_SITE)?;
            let script = format!("tests/browser/{script}.js");
            shell.run("node", &[&[script.as_str()], flags].concat())?;
        }
        ["bench", groups @ ..] => bench::run(&shell, groups)?,
        [tool @ ("verify" | "balance" | "wav"), rest @ ..] => return shell.run_tool(tool, rest),
        [] | ["help" | "--help" | "-h"] => println!("{USAGE}"),
        _ => {
            eprintln!("error: no such command: {}\n\n{USAGE}", arguments.join(" "));
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}
