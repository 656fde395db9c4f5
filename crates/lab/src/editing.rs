//! Turns a change in the picture into new texts for a project's files.

use crate::document::{Document, rig_source};
use crate::folder::Folder;
use crate::paths;
use rig_edit::{Change, Draft, rewrite};

/// The paths and new texts. Nothing comes of it unless the rig would still compile.
pub fn change(
    folder: &Folder,
    path: &str,
    document: &Document,
    changes: &[Change],
) -> Result<Vec<(String, String)>, String> {
    let own = document.own.clone().ok_or("this is an artist's file: make a rig on it first")?;
    let has_imported_machine = document.has_imported_machine(folder);
    let mut draft = Draft { own, whole: &document.whole, has_imported_machine };
    changes.iter().try_for_each(|change| draft.apply(change))?;
    let text = rewrite(&document.file.text, &draft.own)?;
    if let Err(problem) = Document::read(folder, path, text.clone().into()) {
        return Err(match changes {
            [Change::RemoveParam { name } | Change::RemoveNode { name, .. }] => {
                still_used(name, &problem.message)
            }
            [Change::RemoveLayer { layer }] => still_used(layer, &problem.message),
            _ => problem.message,
        });
    }
    let mut texts = vec![(path.to_owned(), text)];
    let is_renaming = |change: &Change| {
        use Change::{RenameLayer, RenameNode, RenameParam};
        matches!(change, RenameParam { .. } | RenameLayer { .. } | RenameNode { .. })
    };
    if changes.iter().any(is_renaming) {
        for heir in folder.0.keys().filter(|other| is_built_on(folder, other, path)) {
            let Some((text, old)) = folder.text(heir).zip(rig_source(folder, heir)) else {
                continue;
            };
            let mut new = old.clone();
            changes.iter().for_each(|change| Draft::follow(&mut new, change));
            if new != old {
                texts.push((heir.clone(), rewrite(&text, &new)?));
            }
        }
    }
    Ok(texts)
}

/// The compiler's message opens with the place that needs the thing.
fn still_used(name: &str, message: &str) -> String {
    match message.split_once(": there is no") {
        Some((place, _)) => format!("`{name}` is still used by {place}"),
        None => message.to_owned(),
    }
}

fn is_built_on(folder: &Folder, rig: &str, base: &str) -> bool {
    matches!(&*paths::extension(rig), "ron" | "json")
        && rig_source(folder, rig).is_some_and(|source| !source.base.is_empty())
        && Document::open(folder, rig).is_ok_and(|heir| heir.uses.iter().any(|used| used == base))
}
