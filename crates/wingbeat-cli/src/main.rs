//! The `wingbeat` command.

mod commands;

use clap::{Args, Parser, Subcommand};
use commands::{Input, Outcome, graph::Format};
use std::path::PathBuf;
use std::process::ExitCode;
use wingbeat_import::Options;

/// Checks, draws and traces animation state machines, and imports artists' files.
#[derive(Parser)]
#[command(name = "wingbeat", version)]
#[command(
    after_help = "A FILE is a rig (RON or JSON), an Aseprite sheet or file, a JSON atlas or\n\
    DragonBones JSON. A FILE of - is standard input.\n\
    Exit status: 0 for success, 1 for findings, 2 for unusable input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Args)]
struct Source {
    /// A rig, or a file that can be imported
    file: PathBuf,
    /// The armature to read from a DragonBones file
    #[arg(long, value_name = "NAME")]
    armature: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Report mistakes in rigs' state machines
    Check {
        /// Rigs, or files that can be imported
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
    /// Draw a rig's state machines
    Graph {
        #[command(flatten)]
        source: Source,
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
    /// List what a file holds
    Info {
        #[command(flatten)]
        source: Source,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
    /// Write a rig with a clip and a state for each animation of an artist's file
    Import {
        #[command(flatten)]
        source: Source,
        /// Write to this file instead of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Replace the output file if it exists
        #[arg(long, requires = "output")]
        force: bool,
    },
    /// Print where every bone is at a moment of a clip
    Pose {
        #[command(flatten)]
        source: Source,
        /// With none, the rest pose
        #[arg(long, value_name = "NAME")]
        clip: Option<String>,
        /// Milliseconds into the clip; several are parted by commas
        #[arg(long, default_value = "0", value_name = "MS", value_delimiter = ',', value_parser = commands::pose::moment)]
        at: Vec<f64>,
        /// A skin to wear; several may be given
        #[arg(long, value_name = "NAME")]
        skin: Vec<String>,
        /// Print a line of JSON for each moment, which also has the draws, boxes and points
        #[arg(long)]
        json: bool,
    },
    /// Feed a rig timed parameter changes, and print its transitions and events
    #[command(after_help = commands::script::EXAMPLE)]
    Trace {
        #[command(flatten)]
        source: Source,
        /// A text file with a time and its changes on each line
        script: PathBuf,
        /// The longest update, in milliseconds
        #[arg(long, default_value_t = 10, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
        step: u32,
        /// Print events on standard output, with states' entries, exits, loops and ends
        #[arg(long)]
        events: bool,
        /// Print one JSON document
        #[arg(long)]
        json: bool,
    },
}

impl Source {
    fn open(self) -> commands::Result<Input> {
        let mut options = Options::default();
        options.armature = self.armature;
        Input::open(&self.file, &options)
    }
}

fn run(command: Command) -> commands::Result {
    match command {
        Command::Check { files, json } => commands::check::run(&files, json),
        Command::Graph { source, format, layer, output } => {
            commands::graph::run(&source.open()?, format, layer.as_deref(), output.as_deref())
        }
        Command::Info { source, json } => commands::info::run(&source.open()?, json),
        Command::Import { source, output, force } => {
            commands::import::run(&source.open()?, output.as_deref(), force)
        }
        Command::Pose { source, clip, at, skin, json } => {
            commands::pose::run(&source.open()?, clip.as_deref(), &at, &skin, json)
        }
        Command::Trace { source, script, step, events, json } => {
            commands::trace::run(&source.open()?, &script, step, events, json)
        }
    }
}

fn main() -> ExitCode {
    let outcome = run(Arguments::parse().command).unwrap_or_else(|report| {
        eprint!("{report}");
        Outcome::Unusable
    });
    ExitCode::from(outcome as u8)
}
