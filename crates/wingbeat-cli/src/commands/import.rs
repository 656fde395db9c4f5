//! `wingbeat import`.

use super::{Input, Result, deliver, failure};
use std::path::Path;

pub fn run(sheet: &Path, output: Option<&Path>, force: bool) -> Result {
    let input = Input::open(sheet)?;
    if !input.is_sheet() {
        return Err(
            input.error("this is not an Aseprite sheet's JSON, which starts with `{`".to_owned())
        );
    }
    let rig =
        input.sheet().and_then(|sheet| sheet.to_rig()).map_err(|problem| input.error(problem))?;
    // An imported rig is there to be edited, so a second import must not undo that work.
    if let Some(path) = output.filter(|path| path.is_file() && !force) {
        return Err(failure(path, "the file exists: add --force to replace it".into()));
    }
    deliver(&rig, &input, output)
}
