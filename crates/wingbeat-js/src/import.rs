//! The module that reads every format.

use crate::list::{List, list};
use crate::reading::{Files, to_js};
use crate::tree::Tree;
use wasm_bindgen::prelude::*;
use wingbeat_import::report::{self, Checked};
use wingbeat_import::{File, Options, Problem};

/// The object form with its bases merged in, the notes, and each packed picture's name and PNG.
#[wasm_bindgen]
pub fn open(
    name: &str,
    bytes: Vec<u8>,
    armature: Option<String>,
    files: &Files,
) -> Result<List, String> {
    let mut options = Options::default();
    options.armature = armature;
    let file = File::new(name, bytes).map_err(one_line)?;
    let opened = file.open(&options, &mut |path: &str| files.read(path)).map_err(one_line)?;
    let pictures = opened.pictures.into_iter().map(|picture| list![picture.name, picture.png]);
    Ok(list![
        to_js(&opened.source.to_object()),
        opened.notes.into_iter().collect::<List>(),
        pictures.collect::<List>(),
    ])
}

/// For an object with a `base`, which `open` takes as a file.
#[wasm_bindgen(js_name = toJson)]
pub fn to_json(tree: &Tree) -> Result<String, String> {
    tree.source().map(|source| source.to_json()).map_err(|error| error.to_string())
}

/// `wingbeat check`: its standard output, its standard error and its exit status.
#[wasm_bindgen(js_name = checkFiles)]
pub fn check_files(paths: Vec<String>, json: bool, files: &Files) -> List {
    let check = |path: &String| {
        let folder = &path[..path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)];
        let mut read_beside = |other: &str| files.read(&format!("{folder}{other}"));
        Checked::new(path, files.read(path), &mut read_beside)
    };
    let report = report::check(&paths.iter().map(check).collect::<Vec<_>>(), json);
    list![report.out, report.err, report.status]
}

/// As wingbeat's own errors print.
fn one_line(Problem { message, at }: Problem) -> String {
    match at {
        Some(at) => format!("line {}, column {}: {message}", at.line, at.column),
        None => message,
    }
}
