//! What `wingbeat check` prints, for any program that stands in for it.

use crate::rig_file::Finding;
use crate::{File, Opened, Options, Problem, Read};
use serde_json::json;

/// One file, and what became of it.
#[non_exhaustive]
pub struct Checked {
    pub name: String,
    pub notes: Vec<String>,
    pub findings: Result<Vec<Finding>, Problem>,
    /// The findings or the error, each with its line quoted.
    printed: String,
}

#[non_exhaustive]
pub struct Report {
    /// For standard output.
    pub out: String,
    /// For standard error.
    pub err: String,
    /// 0 for success, 1 for findings, 2 if a file was unusable.
    pub status: u8,
}

impl Checked {
    /// `bytes` are the file's, or why it could not be read. `name` is printed as it is given.
    pub fn new(name: &str, bytes: Result<Vec<u8>, String>, read: &mut Read) -> Self {
        let file = bytes.map_err(Problem::from).and_then(|bytes| File::new(name, bytes));
        let text = file.as_ref().map_or("", File::text);
        let open = |file: &File| file.open(&Options::default(), read);
        let (findings, notes) = match file.as_ref().map_err(Problem::clone).and_then(open) {
            Ok(Opened { file, mut notes, .. }) => {
                let (advice, findings): (Vec<_>, _) =
                    file.findings().into_iter().partition(Finding::is_only_advice);
                notes.extend(advice.into_iter().map(|it| it.problem.message));
                (Ok(findings), notes)
            }
            Err(problem) => (Err(problem), Vec::new()),
        };
        let warn = |it: &Finding| it.problem.report(&format!("warning[{}]", it.kind), name, text);
        let printed = match &findings {
            Ok(findings) => findings.iter().map(warn).collect(),
            Err(problem) => problem.report("error", name, text),
        };
        Self { name: name.to_owned(), notes, findings, printed }
    }

    fn status(&self) -> u8 {
        self.findings.as_ref().map_or(2, |findings| u8::from(!findings.is_empty()))
    }
}

pub fn check(files: &[Checked], json: bool) -> Report {
    let (mut out, mut err) = (String::new(), String::new());
    for file in files {
        err += &notes(&file.name, &file.notes);
        if !json {
            *(if file.findings.is_ok() { &mut out } else { &mut err }) += &file.printed;
        }
    }
    out += &if json { document(files) } else { summary(files) };
    Report { out, err, status: files.iter().map(Checked::status).max().unwrap_or(0) }
}

/// A line for each.
pub fn notes(file: &str, notes: &[String]) -> String {
    notes.iter().map(|note| Problem::from(note.clone()).report("note", file, "")).collect()
}

/// As in "1 file" and "2 files".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn document(files: &[Checked]) -> String {
    let entry = |file: &Checked| {
        json!({
            "file": file.name,
            "error": file.findings.as_ref().err(),
            "findings": file.findings.as_deref().unwrap_or_default(),
            "notes": file.notes,
        })
    };
    format!("{:#}\n", json!({"files": files.iter().map(entry).collect::<Vec<_>>()}))
}

fn summary(files: &[Checked]) -> String {
    let findings = files.iter().flat_map(|file| &file.findings).map(Vec::len).sum();
    let unusable = files.iter().filter(|file| file.findings.is_err()).count();
    let tally =
        format!("{} in {}", count(findings, "finding"), count(files.len() - unusable, "file"));
    match unusable {
        0 => format!("{tally}\n"),
        _ => format!("{tally}; {} could not be checked\n", count(unusable, "file")),
    }
}
