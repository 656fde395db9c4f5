//! Opens a file of any format as a rig.

use crate::aseprite::Sheet;
use crate::rig_file::RigFile;
use crate::{Problem, text};
use wingbeat::source::RigSource;

/// Gives the bytes of a neighbouring file, from its path relative to the first file's folder.
pub type Read<'a> = dyn FnMut(&str) -> Result<Vec<u8>, String> + 'a;

pub struct File {
    name: String,
    text: String,
}

#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {}

#[non_exhaustive]
pub struct Opened {
    pub file: RigFile,
    /// With its bases merged in.
    pub source: RigSource,
    /// What had to be assumed, renamed or left out.
    pub notes: Vec<String>,
    pub pictures: Vec<Picture>,
}

/// An image that the importer made, under the name that the rig's sprites give it.
#[derive(Clone)]
pub struct Picture {
    pub name: String,
    pub png: Vec<u8>,
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        Ok(Self { name: name.to_owned(), text: text::decode(&bytes)? })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn open(&self, _: &Options, read: &mut Read) -> Result<Opened, Problem> {
        let (mut text, mut notes) = (self.text.clone(), Vec::new());
        if text::is_json(&text) {
            let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
            let sheet = Sheet::from_json(&text, name.rsplit_once('.').map_or(name, |it| it.0))?;
            (text, notes) = (sheet.to_rig()?, sheet.notes);
        }
        let mut read_base = |name: &str| text::decode(&read(name)?);
        let file = RigFile::compile(&text, &mut read_base)?;
        let source = RigSource::from_ron_with(&text, read_base).map_err(|it| it.to_string())?;
        Ok(Opened { file, source, notes, pictures: Vec::new() })
    }
}
