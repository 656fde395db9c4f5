//! The command's only use of the file system: reading inputs, and writing beside them.

use super::{Result, failure, print};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use wingbeat_import::{File, Opened, Options, Problem, limits, report, text};

/// A file that has been opened as a rig.
pub struct Input {
    pub opened: Opened,
    path: PathBuf,
    /// Every file that it is made of, images included.
    sources: Vec<PathBuf>,
}

impl Input {
    /// Prints the importer's notes.
    pub fn open(path: &Path, options: &Options) -> Result<Self> {
        let name = path.to_string_lossy();
        let file = read(path).map_err(Problem::from).and_then(|bytes| File::new(&name, bytes));
        let file = file.map_err(|problem| problem.report("error", &name, ""))?;
        let mut sources = vec![path.to_owned()];
        let opened = file.open(options, &mut |neighbour| {
            sources.push(beside(path, neighbour));
            read_neighbour(path, neighbour)
        });
        let opened = opened.map_err(|problem| problem.report("error", &name, file.text()))?;
        eprint!("{}", report::notes(&name, &opened.notes));
        let images = opened.file.rig.sprites().iter().filter_map(|sprite| sprite.image.as_deref());
        let drawn = images.filter(|image| opened.pictures.iter().all(|made| made.name != *image));
        sources.extend(drawn.map(|image| beside(path, image)));
        sources.dedup();
        Ok(Self { opened, path: path.to_owned(), sources })
    }

    pub fn error(&self, cause: String) -> String {
        failure(&self.path, cause)
    }

    pub fn note(&self, note: String) {
        eprint!("{}", report::notes(&self.path.to_string_lossy(), &[note]));
    }

    /// Refuses to write over an input, under whatever name.
    pub fn may_write(&self, path: &Path) -> Result<()> {
        let is_it = |source: &PathBuf| {
            source.is_file() && same_file::is_same_file(source, path).unwrap_or(false)
        };
        if path.is_file() && self.sources.iter().any(is_it) {
            let cause = "this is the input, or a file that it needs: choose another output file";
            return Err(failure(path, cause.into()));
        }
        Ok(())
    }

    /// Writes to the file if there is one, and otherwise prints.
    pub fn deliver(&self, text: &str, output: Option<&Path>) -> Result<()> {
        let Some(path) = output.filter(|path| !is_stream(path)) else { return print(text) };
        self.may_write(path)?;
        write(path, text.as_bytes())
    }
}

pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn beside(file: &Path, neighbour: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(neighbour)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| failure(path, format!("cannot write the file: {error}")))
}

/// Stops reading just past the limit, so that a huge file costs no more than a large one.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        return Err("this is a folder: name the files in it".into());
    }
    let cannot_read = |error: io::Error| format!("cannot read the file: {error}");
    let source: Box<dyn Read> = match is_stream(path) {
        true => Box::new(io::stdin()),
        false => Box::new(fs::File::open(path).map_err(cannot_read)?),
    };
    let mut bytes = Vec::new();
    source.take(limits::BINARY_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    read(path).and_then(|bytes| text::decode(&bytes)).map_err(|cause| failure(path, cause))
}

/// A file that another file names. A pipe or a device could keep the command waiting for ever.
pub fn read_neighbour(file: &Path, neighbour: &str) -> Result<Vec<u8>> {
    let path = Path::new(".").join(beside(file, neighbour));
    if path.exists() && !path.is_file() {
        return Err("this is not an ordinary file".into());
    }
    read(&path)
}
