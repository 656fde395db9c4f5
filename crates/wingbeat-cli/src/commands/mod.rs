//! One module for each subcommand, and the reading and writing that they share.

pub mod check;
pub mod graph;
pub mod import;
pub mod info;
pub mod script;
pub mod trace;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use wingbeat_import::aseprite::Sheet;
use wingbeat_import::rig_file::RigFile;
use wingbeat_import::{Problem, text};

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    Findings = 1,
    Unusable = 2,
}

/// An error is a finished report, ready for standard error.
pub type Result<T = Outcome> = std::result::Result<T, String>;

/// A file's text and its name.
pub struct Input {
    path: PathBuf,
    text: String,
}

impl Input {
    fn open(path: &Path) -> Result<Self> {
        let text = read_text(path).map_err(|cause| failure(path, cause))?;
        Ok(Self { path: path.to_owned(), text })
    }

    fn report(&self, heading: &str, problem: &Problem) -> String {
        problem.report(heading, &self.path.to_string_lossy(), &self.text)
    }

    fn error(&self, problem: impl Into<Problem>) -> String {
        self.report("error", &problem.into())
    }

    fn is_sheet(&self) -> bool {
        text::is_json(&self.text)
    }

    /// Prints what the importer had to assume.
    fn sheet(&self) -> std::result::Result<Sheet, Problem> {
        let stem = self.path.file_stem().filter(|stem| *stem != "-").unwrap_or("sheet".as_ref());
        let sheet = Sheet::from_json(&self.text, &stem.to_string_lossy())?;
        for note in &sheet.notes {
            eprint!("{}", self.report("note", &note.clone().into()));
        }
        Ok(sheet)
    }

    /// A sheet stands for the rig that `import` makes of it.
    fn rig(&self) -> std::result::Result<RigFile, Problem> {
        let text = if self.is_sheet() { &self.sheet()?.to_rig()? } else { &self.text };
        let folder = self.path.parent().unwrap_or(Path::new(""));
        RigFile::compile(text, |base| read_text(&folder.join(base)))
    }

    fn usable_rig(&self) -> Result<RigFile> {
        self.rig().map_err(|problem| self.error(problem))
    }
}

/// Stops reading just past the limit, so that a huge file costs no more than a large one.
fn read_text(path: &Path) -> Result<String> {
    if path.is_dir() {
        return Err("this is a folder: name the files in it".into());
    }
    let cannot_read = |error: io::Error| format!("cannot read the file: {error}");
    let source: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(cannot_read)?),
    };
    let mut bytes = Vec::new();
    source.take(text::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    text::decode(&bytes)
}

fn failure(path: &Path, cause: String) -> String {
    Problem::from(cause).report("error", &path.to_string_lossy(), "")
}

/// A reader that has had enough, such as `head`, is no failure.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("error: cannot write the output: {error}\n"))
        }
        _ => Ok(()),
    }
}

fn print_json(value: &serde_json::Value) -> Result<()> {
    print(&format!("{value:#}\n"))
}

/// Writes to the file if there is one, but never over the input.
fn deliver(text: &str, input: &Input, output: Option<&Path>) -> Result {
    match output.filter(|path| *path != Path::new("-")) {
        None => print(text)?,
        Some(path)
            if path.canonicalize().is_ok_and(|to| Some(to) == input.path.canonicalize().ok()) =>
        {
            return Err(failure(path, "this is the input: choose another output file".into()));
        }
        Some(path) => fs::write(path, text)
            .map_err(|error| failure(path, format!("cannot write the file: {error}")))?,
    }
    Ok(Outcome::Success)
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Says that there is no such thing, and what was probably meant.
fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    const NEAR_ENOUGH: f64 = 0.5;
    let name: String = name.chars().take(100).collect();
    let likeness = |other: &str| {
        strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase())
    };
    let nearest = known.map(|other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = match nearest {
        Some((likeness, other)) if likeness >= NEAR_ENOUGH => format!("did you mean `{other}`?"),
        _ => "`wingbeat info` lists them".to_owned(),
    };
    format!("the rig has no {kind} `{name}`; {hint}")
}
