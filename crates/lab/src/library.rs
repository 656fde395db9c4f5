//! Every rig that can be opened, with the edits made to it.

use crate::arrivals::{self, Converted};
use crate::content::{GAME_RIGS, LAB_RIGS};
use crate::pictures::{Pictures, file_name};
use serde::Serialize;
use wingbeat::source::RigSource;
use wingbeat_import::rig_file::RigFile;
use wingbeat_import::{Problem, remove_machine, to_ron};

const OWN: &str = "own/";

#[derive(Clone)]
pub struct Document {
    /// Its shelf and its file, as in `game/ascent/sow.ron`. Stored edits are filed under it.
    pub id: String,
    pub original: String,
    /// What the editor holds.
    pub text: String,
    /// The last text that compiled.
    pub good: String,
}

/// What became of a file that was handed to [`Library::add`].
#[derive(Default, Serialize)]
pub struct Arrival {
    /// `None` if it was refused.
    pub id: Option<String>,
    /// The rig, which for an artist's file is the one made from it.
    pub text: String,
    /// The names and bytes of the images that were packed from it.
    pub pictures: Vec<(String, Vec<u8>)>,
    pub messages: Vec<String>,
}

pub struct Library {
    pub documents: Vec<Document>,
}

impl Arrival {
    fn refused(name: &str, Problem { message, at }: Problem) -> Self {
        let place = at.map(|at| format!(", line {}, column {}", at.line, at.column));
        Self {
            messages: vec![format!("{name}{}: {message}", place.unwrap_or_default())],
            ..Self::default()
        }
    }
}

impl Document {
    fn new(id: String, text: &str) -> Self {
        // A checkout on Windows may have given the built-in rigs CRLF, which a text area drops.
        let text = text.replace("\r\n", "\n");
        Self { id, original: text.clone(), good: text.clone(), text }
    }

    pub fn is_own(&self) -> bool {
        self.id.starts_with(OWN)
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.original
    }
}

impl Library {
    pub fn built_in() -> Self {
        let shelves = [("lab", LAB_RIGS), ("game", GAME_RIGS)];
        let documents = shelves.into_iter().flat_map(|(shelf, rigs)| {
            rigs.iter().map(move |(name, text)| Document::new(format!("{shelf}/{name}"), text))
        });
        Self { documents: documents.collect() }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.documents.iter().position(|document| document.id == id)
    }

    /// A base is looked for beside the rig, and then on every shelf.
    pub fn compile(&self, id: &str, text: &str) -> Result<RigFile, Problem> {
        let folder = id.strip_suffix(file_name(id)).unwrap_or_default();
        let find = |name: &str| {
            let anywhere = || self.documents.iter().position(|other| file_name(&other.id) == name);
            self.find(&format!("{folder}{name}"))
                .or_else(anywhere)
                .map(|at| &self.documents[at].good)
        };
        RigFile::compile(text, |base| {
            if let Some(written) = find(file_name(base)) {
                return Ok(written.clone());
            }
            let imported = find(&format!("{}.ron", file_name(base)));
            let imported = imported.ok_or("open it together with this rig")?;
            let mut source = RigSource::from_ron(imported).map_err(|error| error.to_string())?;
            if RigSource::from_ron(text).is_ok_and(|rig| !rig.layers.is_empty())
                && is_imported(imported)
            {
                remove_machine(&mut source);
            }
            Ok(to_ron(&source))
        })
    }

    /// Takes in rigs and artists' files. All are shelved before any is compiled, since one may be another's
    /// base. `lone_image` is the only picture that came with them, if there was just one.
    pub fn add(
        &mut self,
        files: &[(String, Vec<u8>)],
        pictures: &Pictures,
        lone_image: Option<&str>,
    ) -> Vec<Arrival> {
        let mut trial = Self { documents: self.documents.clone() };
        let shelve = |(name, rig): (_, Result<Converted, Problem>)| {
            let shelved = rig.map(|rig| {
                let document = Document::new(trial.id_for(&rig.title, &rig.text), &rig.text);
                trial.shelve(document.clone());
                (document, rig)
            });
            (name, shelved)
        };
        let converted = arrivals::convert(files, pictures, lone_image);
        let shelved: Vec<_> = converted.into_iter().map(shelve).collect();
        let mut arrivals = Vec::new();
        for (name, shelved) in shelved {
            let admitted = shelved.and_then(|(document, Converted { notes, pictures, .. })| {
                trial.compile(&document.id, &document.text)?;
                self.shelve(document.clone());
                Ok(Arrival {
                    id: Some(document.id),
                    text: document.text,
                    pictures: pictures.into_iter().map(|it| (it.name, it.png)).collect(),
                    messages: notes.iter().map(|note| format!("{name}: {note}")).collect(),
                })
            });
            arrivals.push(admitted.unwrap_or_else(|problem| Arrival::refused(name, problem)));
        }
        arrivals
    }

    /// A rig that would stop compiling if this one were gone.
    pub fn dependent_on(&self, index: usize) -> Option<&Document> {
        let mut rest = Self { documents: self.documents.clone() };
        let gone = rest.documents.remove(index);
        let compiles =
            |library: &Self, other: &Document| library.compile(&other.id, &other.good).is_ok();
        self.documents.iter().find(|other| {
            other.id != gone.id
                && other.good.contains(file_name(&gone.id).trim_end_matches(".ron"))
                && compiles(self, other)
                && !compiles(&rest, other)
        })
    }

    /// A file replaces the one of its name, unless that has edits which would be lost.
    fn id_for(&self, title: &str, text: &str) -> String {
        let is_free = |id: &String| {
            let taken = self.find(id).map(|index| &self.documents[index]);
            taken.is_none_or(|other| !other.is_edited() || other.text == text)
        };
        let numbered = (2..).map(|number| format!("{OWN}{title} ({number}).ron"));
        [format!("{OWN}{title}.ron")].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    fn shelve(&mut self, document: Document) {
        match self.find(&document.id) {
            Some(index) => self.documents[index] = document,
            None => self.documents.push(document),
        }
    }
}

/// A base that was a JSON rig keeps its layers, which are its author's.
fn is_imported(text: &str) -> bool {
    text.starts_with(wingbeat_import::HEADING)
}
