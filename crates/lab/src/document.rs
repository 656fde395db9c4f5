//! One file of a project, compiled with its bases.

use crate::folder::Folder;
use crate::paths;
use crate::search::Search;
use wingbeat::source::RigSource;
use wingbeat_import::rig_file::RigFile;
use wingbeat_import::{File, Options, Origin, Problem};

pub struct Document {
    pub file: RigFile,
    /// As the file has it. An artist's file has none, and cannot be edited as a rig.
    pub own: Option<RigSource>,
    /// With its bases merged in.
    pub whole: RigSource,
    pub notes: Vec<String>,
    /// The paths and bytes of the PNGs that the importers made.
    pub packed: Vec<(String, Vec<u8>)>,
    /// The paths of the other files that were read for it, in order.
    pub uses: Vec<String>,
}

impl Document {
    pub fn open(folder: &Folder, path: &str) -> Result<Self, Problem> {
        let bytes = folder.0.get(path).ok_or_else(|| "the project has no such file".to_owned())?;
        Self::read(folder, path, bytes.clone())
    }

    /// As if the file at `path` held these bytes.
    pub fn read(folder: &Folder, path: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        let file = File::new(path, bytes)?;
        // The importers try several places in turn, and no guess may come before one of those.
        let mut search = Search::strict(folder, path);
        let mut opened = file.open(&Options::default(), &mut |wanted| search.read(wanted));
        if let Some(second) = search.with_guesses() {
            search = second;
            opened = file.open(&Options::default(), &mut |wanted| search.read(wanted));
        }
        let (opened, Search { uses, mut notes, .. }) = (opened?, search);
        let is_rig = matches!(opened.origin, Origin::Rig);
        let packed = opened.pictures.into_iter().map(|it| (paths::beside(path, &it.name), it.png));
        // Within a project nothing is outside, so that is not worth a note here.
        notes
            .extend(opened.notes.into_iter().filter(|it| !it.contains("outside the rig's folder")));
        Ok(Self {
            own: is_rig.then(|| RigSource::from_text(&opened.file.text)).transpose()?,
            packed: packed.collect(),
            file: opened.file,
            whole: opened.source,
            notes,
            uses,
        })
    }

    /// What plays when nothing else can.
    pub fn empty() -> Self {
        let nothing = Self::read(&Folder::default(), "", "(version: 1)".into());
        nothing.expect("the smallest rig compiles")
    }

    /// Whether its machine is the one that an import comes with.
    pub fn has_imported_machine(&self, folder: &Folder) -> bool {
        let source = |path: &String| rig_source(folder, path);
        let mut rigs = self.own.clone().into_iter().chain(self.uses.iter().map_while(source));
        self.uses.iter().any(|path| source(path).is_none()) && rigs.all(|rig| rig.layers.is_empty())
    }
}

/// Unless the file is something else, or too broken to read.
pub fn rig_source(folder: &Folder, path: &str) -> Option<RigSource> {
    let file = File::new(path, folder.0.get(path)?.clone()).ok()?;
    file.is_rig().ok()?.then(|| RigSource::from_text(file.text()).ok())?
}
