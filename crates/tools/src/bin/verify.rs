//! Plays a replay natively and prints what it really scored.
//!
//! Exits with 1 for a replay that does not check out, and with 2 for input it cannot use.

use rules::replay::{MAX_INPUT_BYTES, Replay, ReplayError};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask verify CODE_OR_LINK_OR_FILE

Plays a Classic replay and prints `score=N ticks=N kills=N`. Give `-` to read standard input.
Exits with 1 if the replay is cut off or altered, and with 2 if there is none that can be played.";

const DOES_NOT_CHECK_OUT: u8 = 1;
const UNUSABLE: u8 = 2;

struct Failure {
    status: u8,
    message: String,
}

impl Failure {
    fn unusable(message: String) -> Self {
        Self { status: UNUSABLE, message }
    }
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        let status = match error {
            ReplayError::CutOff | ReplayError::Altered => DOES_NOT_CHECK_OUT,
            ReplayError::NotACode | ReplayError::Newer | ReplayError::TooLong => UNUSABLE,
        };
        Self { status, message: error.to_string() }
    }
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    match run(&arguments) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(Failure { status, message }) => {
            eprintln!("error: {message}");
            ExitCode::from(status)
        }
    }
}

fn run(arguments: &[OsString]) -> Result<String, Failure> {
    let replay = match arguments {
        [] => return Err(Failure::unusable(format!("no replay was given\n\n{USAGE}"))),
        [flag] if flag == "--help" || flag == "-h" => return Ok(USAGE.to_owned()),
        [dash] if dash == "-" => read("standard input", Ok(io::stdin()))?,
        [path] if Path::new(path).exists() => read(&path.to_string_lossy(), File::open(path))?,
        // A message pasted without quotes arrives as many words.
        words => parse_words(words)?,
    };
    let outcome = replay.outcome();
    Ok(format!("score={} ticks={} kills={}", outcome.score, outcome.ticks, outcome.kills))
}

/// Reads one byte past the limit, which is enough to have a file of any size refused.
fn read(name: &str, source: io::Result<impl Read>) -> Result<Replay, Failure> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::unusable(format!("cannot read {name}: {error}")))?;
    Ok(Replay::parse_bytes(&bytes)?)
}

fn parse_words(words: &[OsString]) -> Result<Replay, Failure> {
    Replay::parse_bytes(words.join(OsStr::new(" ")).as_encoded_bytes()).map_err(|error| match error
    {
        ReplayError::NotACode => Failure::unusable(format!("{error}, and no file has that name")),
        _ => error.into(),
    })
}
