//! Every rig that can be opened, with the edits made to it.

use crate::content::{GAME_RIGS, LAB_RIGS};
use crate::pictures::{Pictures, file_name, stem};
use serde::Serialize;
use wingbeat_import::aseprite::Sheet;
use wingbeat_import::rig_file::RigFile;
use wingbeat_import::{Problem, text};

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
    /// The rig, which for a sheet is the one made from it.
    pub text: String,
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
        RigFile::compile(text, |base| {
            let anywhere =
                || self.documents.iter().position(|other| file_name(&other.id) == file_name(base));
            let found = self.find(&format!("{folder}{}", file_name(base))).or_else(anywhere);
            let text = found.map(|index| self.documents[index].good.clone());
            text.ok_or_else(|| "open it together with this rig".to_owned())
        })
    }

    /// Takes in rigs and sheets. All are shelved before any is compiled, since one may be another's
    /// base. `lone_image` is the only picture that came with them, if there was just one.
    pub fn add(
        &mut self,
        files: &[(String, Vec<u8>)],
        pictures: &Pictures,
        lone_image: Option<&str>,
    ) -> Vec<Arrival> {
        let mut trial = Self { documents: self.documents.clone() };
        let shelve = |(name, bytes): &(String, Vec<u8>)| {
            let (text, notes) = rig_text(name, bytes, pictures, lone_image)?;
            let document = Document::new(trial.id_for(name, &text), &text);
            trial.shelve(document.clone());
            Ok((document, notes))
        };
        let shelved: Vec<Result<_, Problem>> = files.iter().map(shelve).collect();
        let mut arrivals = Vec::new();
        for ((name, _), shelved) in files.iter().zip(shelved) {
            let admitted = shelved.and_then(|(document, notes)| {
                trial.compile(&document.id, &document.text)?;
                self.shelve(document.clone());
                let messages = notes.iter().map(|note| format!("{name}: {note}")).collect();
                Ok(Arrival { id: Some(document.id), text: document.text, messages })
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
                && other.good.contains(file_name(&gone.id))
                && compiles(self, other)
                && !compiles(&rest, other)
        })
    }

    /// A file replaces the one of its name, unless that has edits which would be lost.
    fn id_for(&self, name: &str, text: &str) -> String {
        let is_free = |id: &String| {
            let taken = self.find(id).map(|index| &self.documents[index]);
            taken.is_none_or(|other| !other.is_edited() || other.text == text)
        };
        let numbered = (2..).map(|number| format!("{OWN}{} ({number}).ron", stem(name)));
        [format!("{OWN}{}.ron", stem(name))]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }

    fn shelve(&mut self, document: Document) {
        match self.find(&document.id) {
            Some(index) => self.documents[index] = document,
            None => self.documents.push(document),
        }
    }
}

/// The rig in a file or made from it, and the importer's notes.
fn rig_text(
    name: &str,
    bytes: &[u8],
    pictures: &Pictures,
    lone_image: Option<&str>,
) -> Result<(String, Vec<String>), Problem> {
    let text = text::decode(bytes)?;
    if !text::is_json(&text) {
        return Ok((text, Vec::new()));
    }
    let mut sheet = Sheet::from_json(&text, stem(name))?;
    // People rename the picture after exporting it.
    if let Some(image) = lone_image.filter(|_| pictures.named(&sheet.image).is_none()) {
        sheet.image = image.to_owned();
    }
    Ok((sheet.to_rig()?, sheet.notes))
}
