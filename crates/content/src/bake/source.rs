//! The text of a file in `assets/`, and errors that point into it.

use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    pub path: PathBuf,
    /// The file's stem.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: PathBuf) -> Result<Self, String> {
        let text =
            fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), name, path })
    }

    /// In order of name, so that a build gives the same bytes on any machine.
    pub fn all_in(folder: &Path, extension: &str) -> Result<Vec<Self>, String> {
        let entries =
            fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|found| found == extension));
        paths.sort();
        paths.into_iter().map(Self::read).collect()
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| {
            format!("{}:{}: {}", self.path.display(), error.span.start.line, error.code)
        })
    }

    pub fn fault(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.path.display())
    }

    /// The first line that has `name` in quotes.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        let quoted = format!("\"{name}\"");
        self.text.lines().position(|line| line.contains(&quoted)).map(|index| index + 1)
    }

    /// A fault on the line that has `name`.
    pub fn fault_at(&self, name: &str, cause: impl Display) -> String {
        match self.line_of(name) {
            Some(line) => format!("{}:{line}: {cause}", self.path.display()),
            None => self.fault(cause),
        }
    }
}
