//! The `wingbeat` command.

mod commands;

use clap::{Parser, Subcommand};
use commands::{Outcome, graph::Format};
use std::path::PathBuf;
use std::process::ExitCode;

/// Checks, draws and traces animation state machines, and imports Aseprite sheets.
#[derive(Parser)]
#[command(name = "wingbeat", version)]
#[command(after_help = "A FILE of - is standard input.\n\
    Exit status: 0 for success, 1 for findings, 2 for unusable input.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Report mistakes in rigs' state machines
    Check {
        /// Rigs or Aseprite sheets
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
    /// Draw a rig's state machines
    Graph {
        /// A rig or an Aseprite sheet
        file: PathBuf,
        /// By default the one that the output's extension names, or else svg
        #[arg(short, long)]
        format: Option<Format>,
        /// Draw only this layer
        #[arg(short, long, value_name = "NAME")]
        layer: Option<String>,
        /// Write to this file instead of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// List what a rig or an Aseprite sheet holds
    Info {
        /// A rig or an Aseprite sheet
        file: PathBuf,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
    /// Write a rig with a clip and a state for each tag of an Aseprite sheet
    Import {
        /// The JSON data of File > Export Sprite Sheet
        sheet: PathBuf,
        /// Write to this file instead of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Replace the output file if it exists
        #[arg(long, requires = "output")]
        force: bool,
    },
    /// Feed a rig timed parameter changes, and print its transitions
    #[command(after_help = commands::script::EXAMPLE)]
    Trace {
        /// A rig or an Aseprite sheet
        file: PathBuf,
        /// A text file with a time and its changes on each line
        script: PathBuf,
        /// The longest update, in milliseconds
        #[arg(long, default_value_t = 10, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
        step: u32,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check { files, json } => commands::check::run(&files, json),
        Command::Graph { file, format, layer, output } => {
            commands::graph::run(&file, format, layer.as_deref(), output.as_deref())
        }
        Command::Info { file, json } => commands::info::run(&file, json),
        Command::Import { sheet, output, force } => {
            commands::import::run(&sheet, output.as_deref(), force)
        }
        Command::Trace { file, script, step, json } => {
            commands::trace::run(&file, &script, step, json)
        }
    };
    let outcome = outcome.unwrap_or_else(|report| {
        eprint!("{report}");
        Outcome::Unusable
    });
    ExitCode::from(outcome as u8)
}
