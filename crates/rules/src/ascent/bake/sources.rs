//! The rulebook's files as text, and errors that point into them.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

const MOST_BYTES: usize = 256 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: PathBuf,
    pub line: usize,
    pub cause: String,
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}: {}", self.file.display(), self.line, self.cause)
    }
}

impl std::error::Error for Fault {}

#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Only errors use it.
    pub folder: PathBuf,
    /// Each file's text, by its path from `folder`, such as `pigs/plain.ron`.
    pub files: BTreeMap<String, String>,
}

impl Sources {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let mut sources = Self { folder: folder.to_owned(), files: BTreeMap::new() };
        sources.add_folder(folder, "")?;
        Ok(sources)
    }

    /// An error at the place where `words` are found, one after another, outside comments.
    pub fn fault(&self, file: &str, words: &[&str], cause: impl Display) -> Fault {
        let text = self.files.get(file).map_or("", String::as_str);
        let code: Vec<&str> =
            text.lines().map(|line| line.split("//").next().unwrap_or(line)).collect();
        let code = code.join("\n");
        let at = words
            .iter()
            .fold(0, |at, word| code[at..].find(word).map_or(at, |on| at + on + word.len()));
        Fault {
            file: self.folder.join(file),
            line: 1 + code[..at].matches('\n').count(),
            cause: cause.to_string(),
        }
    }

    /// The file that holds a pig or a boss.
    pub fn pig_file(&self, name: &str) -> String {
        let pig = format!("pigs/{name}.ron");
        if self.files.contains_key(&pig) { pig } else { format!("bosses/{name}.ron") }
    }

    /// Each file's path and stem, folder by folder and in order of name.
    pub(super) fn files_in<'a>(
        &'a self,
        folders: &'a [&str],
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        folders.iter().flat_map(|folder| {
            self.files.keys().filter_map(move |file| {
                let stem = file.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".ron")?;
                Some((file.as_str(), stem))
            })
        })
    }

    pub(super) fn parse<T: DeserializeOwned>(&self, file: &str) -> Result<T, Fault> {
        let text =
            self.files.get(file).ok_or_else(|| self.fault(file, &[], "the file is missing"))?;
        if text.len() > MOST_BYTES {
            let cause = format!("the file has {} bytes, and the limit is {MOST_BYTES}", text.len());
            return Err(self.fault(file, &[], cause));
        }
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(text.trim_start_matches('\u{feff}')).map_err(|error| Fault {
            file: self.folder.join(file),
            line: error.span.end.line,
            cause: error.code.to_string(),
        })
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Fault> {
        let unread = |file: &Path, error: std::io::Error| Fault {
            file: file.to_owned(),
            line: 1,
            cause: error.to_string(),
        };
        for entry in fs::read_dir(folder).map_err(|error| unread(folder, error))?.flatten() {
            let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
            if path.is_dir() {
                self.add_folder(&path, &format!("{name}/"))?;
            } else if name.ends_with(".ron") {
                self.files
                    .insert(name, fs::read_to_string(&path).map_err(|error| unread(&path, error))?);
            }
        }
        Ok(())
    }
}
