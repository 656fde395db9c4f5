//! `wingbeat check`: every file is checked, whatever became of those before it.

use super::{Input, Outcome, Result, count, print, print_json, read_text};
use serde_json::json;
use std::path::{Path, PathBuf};
use wingbeat_import::Problem;
use wingbeat_import::rig_file::Finding;

struct Checked {
    input: Input,
    findings: std::result::Result<Vec<Finding>, Problem>,
}

pub fn run(files: &[PathBuf], json: bool) -> Result {
    let checked: Vec<Checked> = files.iter().map(|path| Checked::new(path)).collect();
    if json {
        print_json(&json!({"files": checked.iter().map(Checked::to_json).collect::<Vec<_>>()}))?;
    } else {
        checked.iter().try_for_each(Checked::print)?;
        print(&summary(&checked))?;
    }
    Ok(checked.iter().map(Checked::outcome).max().unwrap_or(Outcome::Success))
}

fn summary(checked: &[Checked]) -> String {
    let findings = checked.iter().flat_map(|file| &file.findings).map(Vec::len).sum();
    let unusable = checked.iter().filter(|file| file.findings.is_err()).count();
    let tally =
        format!("{} in {}", count(findings, "finding"), count(checked.len() - unusable, "file"));
    match unusable {
        0 => format!("{tally}\n"),
        _ => format!("{tally}; {} could not be checked\n", count(unusable, "file")),
    }
}

impl Checked {
    fn new(path: &Path) -> Self {
        let text = read_text(path);
        let input = Input { path: path.to_owned(), text: text.clone().unwrap_or_default() };
        let rig = text.map_err(Problem::from).and_then(|_| input.rig());
        Self { findings: rig.map(|rig| rig.findings()), input }
    }

    fn outcome(&self) -> Outcome {
        match self.findings.as_deref() {
            Ok([]) => Outcome::Success,
            Ok(_) => Outcome::Findings,
            Err(_) => Outcome::Unusable,
        }
    }

    fn print(&self) -> Result<()> {
        match &self.findings {
            Ok(findings) => findings.iter().try_for_each(|finding| {
                print(&self.input.report(&format!("warning[{}]", finding.kind), &finding.problem))
            }),
            Err(problem) => {
                eprint!("{}", self.input.error(problem.clone()));
                Ok(())
            }
        }
    }

    fn to_json(&self) -> serde_json::Value {
        json!({
            "file": self.input.path.to_string_lossy(),
            "error": self.findings.as_ref().err(),
            "findings": self.findings.as_deref().unwrap_or_default(),
        })
    }
}
