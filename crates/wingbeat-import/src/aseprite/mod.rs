//! Reads the JSON data of an Aseprite sprite sheet, and Aseprite's own files.

mod binary;
mod export;
mod slices;
mod sources;
mod tags;
mod timeline;

pub use crate::sheet::{Clip, Direction, Sheet};
pub(crate) use binary::read as read_binary;
pub(crate) use export::read as read_export;

use crate::{Problem, json, sheet, write};

impl Sheet {
    /// Reads an Aseprite sheet. [`File`](crate::File) reads every format.
    ///
    /// `stem` is the file's name without its extension, for a sheet that names no image.
    pub fn from_json(text: &str, stem: &str) -> Result<Self, Problem> {
        Ok(read_export(json::parse(text, "Aseprite sheet")?, stem)?)
    }

    /// A rig with a clip, a state and a trigger for each tag. It is known to compile.
    pub fn to_rig(&self) -> Result<String, Problem> {
        let text = write::to_ron(&sheet::to_source(self)?);
        wingbeat::Rig::from_ron(&text)
            .map_err(|error| format!("the sheet does not fit in a rig: {}", error.message()))?;
        Ok(text)
    }
}
