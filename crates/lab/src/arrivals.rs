//! Decides what to show of files that have just come, and starts a rig on an artist's file.

use crate::document::{Document, rig_source};
use crate::folder::Folder;
use crate::paths::{self, extension, file_name, stem};
use serde::Serialize;
use wingbeat_import::File;

#[derive(Serialize)]
pub struct Welcome {
    pub open: Option<String>,
    /// The paths and texts of new rigs.
    pub made: Vec<(String, String)>,
}

/// With no rig among them, each character gets one.
pub fn welcome(folder: &Folder) -> Welcome {
    let is_readable =
        |path: &&String| matches!(&*extension(path), "ron" | "json" | "ase" | "aseprite");
    let is_rig = |path: &&String| {
        let is_rig = File::new(path, folder.0[*path].clone()).and_then(|file| file.is_rig());
        is_rig.unwrap_or(extension(path) == "ron")
    };
    let (rigs, others): (Vec<_>, Vec<_>) = folder.0.keys().filter(is_readable).partition(is_rig);
    let base = |rig: &&String| Some(folder.find(rig, &rig_source(folder, rig)?.base)?.path);
    let bases: Vec<&str> = rigs.iter().filter_map(base).collect();
    if let Some(rig) = rigs.iter().find(|rig| !bases.contains(&rig.as_str())).or(rigs.first()) {
        return Welcome { open: Some((*rig).clone()), made: Vec::new() };
    }
    // An atlas may only serve a skeleton, or another page.
    let (mut characters, mut served) = (Vec::new(), Vec::new());
    for path in &others {
        if !served.contains(*path) {
            let uses = Document::open(folder, path).map(|document| document.uses);
            characters.push((*path, uses.is_ok()));
            served.extend(uses.unwrap_or_default().into_iter().filter(|used| used != *path));
        }
    }
    characters.retain(|(path, _)| !served.contains(path));
    let mut made: Vec<(String, String)> = Vec::new();
    for (path, _) in characters.iter().filter(|(_, is_sound)| *is_sound) {
        let rig = rig_on(path, |new| made.iter().any(|(other, _)| other == new));
        made.push(rig);
    }
    let first = made.first().map(|(path, _)| path).or(others.first().copied());
    Welcome { open: first.cloned(), made }
}

/// The path and text of a rig that has an artist's file as its base.
pub fn rig_on(base: &str, is_taken: impl Fn(&str) -> bool) -> (String, String) {
    let name = paths::beside(base, stem(base).trim_end_matches("_ske"));
    let text = format!(
        "// The art and the clips come from the base, so it can be exported again at any time.\n\
         (\n    version: 1,\n    base: {},\n)\n",
        serde_json::json!(file_name(base))
    );
    (paths::unused(&name, ".ron", is_taken), text)
}
