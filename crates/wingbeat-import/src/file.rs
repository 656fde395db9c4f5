//! Opens a file of any format as a rig, with its bases.

use crate::format::{self, Format};
use crate::import::{Import, Origin, Picture, Read};
use crate::rig_file::RigFile;
use crate::sheet::{self, Sheet};
use crate::{Problem, aseprite, atlas, dragonbones, foreign, json, machine, paths, text, write};
use wingbeat::source::RigSource;

/// The comment that opens an imported rig's text.
pub const HEADING: &str = "\
// Imported. Replace the triggers with your game's own parameters, and give each transition the
// states it may leave. To keep your machine through new exports, name the artist's file as a `base`.
";

/// A file's name and content, not yet understood.
pub struct File {
    name: String,
    content: Content,
}

enum Content {
    Text(String),
    Aseprite(Vec<u8>),
}

#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Of a DragonBones file. By default the largest that no other contains.
    pub armature: Option<String>,
}

#[non_exhaustive]
pub struct Opened {
    /// Its text is the file's own for a rig, and otherwise the RON that was made.
    pub file: RigFile,
    /// With its bases merged in.
    pub source: RigSource,
    pub origin: Origin,
    /// What had to be assumed, renamed or left out.
    pub notes: Vec<String>,
    pub pictures: Vec<Picture>,
    /// As the rigs name them, nearest first.
    pub bases: Vec<String>,
}

impl File {
    /// Only the last step of `name` matters: neighbours and images may be named after it.
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        let content = match foreign::is_aseprite(&bytes) {
            true => Content::Aseprite(bytes),
            false => Content::Text(
                text::decode(&bytes).map_err(|why| foreign::by_extension(name).unwrap_or(why))?,
            ),
        };
        Ok(Self { name: paths::file_name(name).to_owned(), content })
    }

    /// What a [`Problem`]'s position points into. It is empty for a binary file.
    pub fn text(&self) -> &str {
        match &self.content {
            Content::Text(text) => text,
            Content::Aseprite(_) => "",
        }
    }

    /// Whether it is a rig, in RON or JSON, and not something to import.
    pub fn is_rig(&self) -> Result<bool, Problem> {
        let Content::Text(text) = &self.content else { return Ok(false) };
        Ok(matches!(format::of_text(text)?, Format::Ron | Format::JsonRig))
    }

    /// `read` is asked for bases and atlas pages, some of which need not exist, but never for images.
    pub fn open(&self, options: &Options, read: &mut Read) -> Result<Opened, Problem> {
        let Import { source, origin, notes, pictures } = self.import(options, read)?;
        let is_rig = matches!(origin, Origin::Rig);
        let has_machine = !source.layers.is_empty();
        let mut bases = Bases { has_machine, notes, pictures, ..Bases::default() };
        let explain = |error: wingbeat::Error| match is_rig {
            true => Problem::from(error.located(self.text())),
            false => format!("the file does not fit in a rig: {}", error.message()).into(),
        };
        let source = source.with_bases(|name| bases.open(name, read)).map_err(explain)?;
        let rig = source.compile().map_err(explain)?;
        let text = if is_rig {
            self.text().to_owned()
        } else {
            HEADING.to_owned() + &write::to_ron(&source)
        };
        let Bases { names, notes, pictures, .. } = bases;
        Ok(Opened { file: RigFile { rig, text }, source, origin, notes, pictures, bases: names })
    }

    fn import(&self, options: &Options, read: &mut Read) -> Result<Import, Problem> {
        let stem = Some(paths::stem(&self.name)).filter(|stem| *stem != "-").unwrap_or("sheet");
        let armature = options.armature.as_deref();
        let (text, format) = match &self.content {
            Content::Text(text) => (text, format::of_text(text)?),
            Content::Aseprite(bytes) => {
                no_armature(armature)?;
                let (sheet, pictures) = aseprite::read_binary(bytes, stem)?;
                return Ok(Import { pictures, ..of_sheet(sheet, Origin::Aseprite)? });
            }
        };
        no_armature(armature.filter(|_| format != Format::DragonBones))?;
        match format {
            Format::Ron | Format::JsonRig => Ok(Import {
                source: RigSource::from_text(text)?,
                origin: Origin::Rig,
                notes: Vec::new(),
                pictures: Vec::new(),
            }),
            Format::Frames => match json::parse::<sheet::json::Export>(text, "sheet")? {
                export if export.is_atlas() => {
                    of_sheet(atlas::read(export, &self.name, stem, read)?, Origin::Atlas)
                }
                export => of_sheet(aseprite::read_export(export, stem)?, Origin::Aseprite),
            },
            Format::DragonBonesAtlas => {
                of_sheet(dragonbones::read_atlas(text, stem)?, Origin::Atlas)
            }
            Format::DragonBones => dragonbones::read(text, stem, armature, read),
        }
    }
}

fn no_armature(wanted: Option<&str>) -> Result<(), String> {
    wanted.map_or(Ok(()), |name| {
        Err(format!("there is no armature `{name}`: only DragonBones skeletons have armatures"))
    })
}

fn of_sheet(sheet: Sheet, origin: fn(Sheet) -> Origin) -> Result<Import, Problem> {
    let (source, notes) = (sheet::to_source(&sheet)?, sheet.notes.clone());
    Ok(Import { source, notes, origin: origin(sheet), pictures: Vec::new() })
}

/// What is gathered on the way up a chain of bases.
#[derive(Default)]
struct Bases {
    /// Of the last one read, from the first rig's.
    folder: String,
    /// Whether a rig on the way has layers, which take the place of an import's own.
    has_machine: bool,
    names: Vec<String>,
    notes: Vec<String>,
    pictures: Vec<Picture>,
}

impl Bases {
    fn open(&mut self, name: &str, read: &mut Read) -> Result<RigSource, String> {
        let (path, armature) = match name.split_once(".json#") {
            Some((stem, armature)) => (format!("{stem}.json"), Some(armature.to_owned())),
            None => (name.to_owned(), None),
        };
        let (path, bytes) = self.find(path, read)?;
        let folder = paths::folder(&path).replace('\\', "/");
        let file = File::new(&path, bytes).map_err(|problem| problem.to_string())?;
        let mut beside = |neighbour: &str| read(&format!("{folder}{neighbour}"));
        let Import { mut source, origin, notes, pictures } = file
            .import(&Options { armature }, &mut beside)
            .map_err(|problem| problem.to_string())?;
        if paths::leaves_its_folder(&path) {
            self.notes.push(format!("the base `{name}` is read from outside the rig's folder"));
        }
        if self.has_machine && !matches!(origin, Origin::Rig) {
            machine::remove(&mut source);
        }
        let drawn = source.sprites.iter_mut().filter(|(_, it)| paths::is_relative(&it.image));
        drawn.for_each(|(_, sprite)| sprite.image.insert_str(0, &folder));
        self.has_machine |= !source.layers.is_empty();
        self.names.push(name.to_owned());
        self.notes.extend(notes.iter().map(|note| format!("in the base `{name}`, {note}")));
        let moved = |picture: Picture| Picture { name: folder.clone() + &picture.name, ..picture };
        self.pictures.extend(pictures.into_iter().map(moved));
        self.folder = folder;
        Ok(source)
    }

    /// The first rig's folder goes first, because rigs that rely on it must keep their meaning.
    fn find(&self, path: String, read: &mut Read) -> Result<(String, Vec<u8>), String> {
        let beside = format!("{}{path}", self.folder);
        match read(&path) {
            Err(_) if beside != path => Ok((beside.clone(), read(&beside)?)),
            found => Ok((path, found?)),
        }
    }
}
