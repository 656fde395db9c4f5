//! Changes a rig's text, and keeps its comments and layout. An unpublished internal of the lab.
//!
//! A [`Change`] is made to the rig as data. [`rewrite`] then writes the old and the new rig out
//! plainly, and carries just their differences over to the author's text, in RON or JSON.

mod change;
mod events;
mod fields;
mod layout;
mod machine;
mod patch;
mod references;
mod tree;

pub use change::Change;
pub use machine::Draft;

use wingbeat::source::RigSource;
use wingbeat_import::{text::is_json, to_ron};

/// The text of `new`, as near to `text` as it can be.
pub fn rewrite(text: &str, new: &RigSource) -> Result<String, String> {
    let old = RigSource::from_text(text).map_err(|error| error.to_string())?;
    let json = is_json(text);
    let plain = |source: &RigSource| if json { source.to_json() } else { to_ron(source) };
    let rewritten = patch::patch(text, &plain(&old), &plain(new), json);
    // Whatever the text's oddities, it must never come to mean something else.
    rewritten.filter(|text| RigSource::from_text(text).is_ok_and(|read| read == *new)).ok_or_else(
        || "this cannot be fitted into the way the file is written: change it in the text".into(),
    )
}

/// The line, from 1, on which the thing at a path of names and list positions is written.
pub fn line_of(text: &str, path: &[String]) -> Option<usize> {
    let top = tree::parse(text)?;
    let (mut node, mut start) = (&top, 0);
    for step in path {
        let item = match node.is_keyed() {
            true => node.items.iter().find(|item| item.name() == *step)?,
            false => node.items.get(step.parse::<usize>().ok()?)?,
        };
        (node, start) = (&item.value, item.start);
    }
    Some(1 + text[..start].matches('\n').count())
}
