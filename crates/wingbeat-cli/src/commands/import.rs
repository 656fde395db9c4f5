//! `wingbeat import`.

use super::{Input, Outcome, Result, failure, files};
use std::path::Path;
use wingbeat_import::{Opened, Origin, text, to_ron};

pub fn run(input: &Input, output: Option<&Path>, force: bool) -> Result {
    let Opened { file, source, origin, pictures, bases, .. } = &input.opened;
    let rig = match origin {
        Origin::Rig if bases.is_empty() && !text::is_json(&file.text) => {
            let cause =
                "this is a rig already, and not an Aseprite sheet or another file to import";
            return Err(input.error(cause.to_owned()));
        }
        Origin::Rig => &to_ron(source),
        _ => &file.text,
    };
    if rig.len() > wingbeat::limits::FILE_BYTES {
        let limit = wingbeat::limits::FILE_BYTES >> 20;
        let cause =
            format!("as text the rig is over the limit of {limit} MiB: name the file as a `base`");
        return Err(input.error(cause));
    }
    let Some(output) = output.filter(|path| !files::is_stream(path)) else {
        if let Some(picture) = pictures.first() {
            input.note(format!("the picture `{}` is written only with --output", picture.name));
        }
        return input.deliver(rig, None).map(|()| Outcome::Success);
    };
    let pictures =
        pictures.iter().map(|picture| (files::beside(output, &picture.name), &*picture.png));
    let outputs: Vec<_> = pictures.chain([(output.to_owned(), rig.as_bytes())]).collect();
    for (path, _) in outputs.iter().rev() {
        input.may_write(path)?;
        // An imported rig is there to be edited, so a second import must not undo that work.
        if path.is_file() && !force {
            return Err(failure(path, "the file exists: add --force to replace it".into()));
        }
    }
    outputs.iter().try_for_each(|(path, bytes)| files::write(path, bytes))?;
    Ok(Outcome::Success)
}
