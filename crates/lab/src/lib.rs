//! The animation lab. An unpublished internal with no stable API.
//!
//! [`Lab`] holds the rigs, plays one and answers the page's questions, and knows no browser. The
//! scripts in `www/` send it [`Action`]s and show its [outline](Lab::outline) and
//! [report](Lab::report); `web.rs` carries these across and paints the canvas.

mod arrivals;
mod content;
mod library;
mod outline;
mod pictures;
mod pieces;
mod report;
mod scene;
mod session;
mod skin;
#[cfg(target_arch = "wasm32")]
mod web;

pub use library::{Arrival, Document};
pub use scene::View;

use library::Library;
use pictures::Pictures;
use playground::Button;
use scene::{Framing, Overlay, Scene};
use serde::Deserialize;
use session::Session;
use skin::Skin;
use stage::{Atlas, DrawList, Vec2};
use wingbeat::Rig;
use wingbeat::inspect::Graph;
use wingbeat_import::Problem;
use wingbeat_import::rig_file::{Finding, RigFile};

/// A rig that has these can be played in the level.
const LEVEL_PARAMS: [&str; 3] = ["velocity.x", "isGrounded", "inputJump"];

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    /// `code` is a `KeyboardEvent.code`.
    Key {
        code: String,
        down: bool,
    },
    /// Holds a boolean or a number at a value. With none, the level has it back.
    Hold {
        name: String,
        value: Option<f32>,
    },
    Fire {
        name: String,
    },
    Force {
        name: String,
    },
    Pause {
        paused: bool,
    },
    Speed {
        speed: f32,
    },
    Step,
    Scrub {
        back: usize,
    },
    Restart,
    View {
        view: View,
    },
}

pub struct Lab {
    library: Library,
    pictures: Pictures,
    open: Open,
    /// Differs whenever the atlas is another one.
    atlas_number: u32,
    list: DrawList,
    overlay: Overlay,
}

/// The rig that is playing.
struct Open {
    document: usize,
    file: RigFile,
    /// What is wrong with the editor's text, if `file` is an older one.
    error: Option<Problem>,
    graphs: Vec<Graph>,
    findings: Vec<Finding>,
    skin: Skin,
    framing: Framing,
    view: View,
    session: Session,
}

fn fits_level(rig: &Rig) -> bool {
    LEVEL_PARAMS.iter().all(|name| rig.param(name).is_some())
}

impl Open {
    fn new(library: &Library, pictures: &Pictures, index: usize) -> Result<Self, Problem> {
        let document = &library.documents[index];
        let compile = |text: &str| library.compile(&document.id, text);
        let (file, error) = match compile(&document.text) {
            Ok(file) => (file, None),
            Err(error) => {
                (compile(&document.good).or_else(|_| compile(&document.original))?, Some(error))
            }
        };
        let skin = Skin::new(&file.rig, pictures, document.is_own());
        let in_level = fits_level(&file.rig);
        Ok(Self {
            document: index,
            error,
            graphs: file.graphs(),
            findings: file.findings(),
            framing: Framing::measure(&file.rig, &skin),
            skin,
            view: if in_level { View::Level } else { View::Alone },
            session: Session::new(&file.rig, in_level),
            file,
        })
    }
}

impl Lab {
    /// Opens on the hero. `url_of` gives an address from which the browser can load an SVG text.
    pub fn new(url_of: impl FnMut(&str) -> String) -> Result<Self, String> {
        let (library, pictures) = (Library::built_in(), Pictures::built_in(url_of)?);
        let open = Open::new(&library, &pictures, 0).map_err(|problem| problem.message)?;
        Ok(Self {
            library,
            pictures,
            open,
            atlas_number: 0,
            list: DrawList::default(),
            overlay: Overlay::default(),
        })
    }

    pub fn document(&self) -> &Document {
        &self.library.documents[self.open.document]
    }

    /// If it fails, the rig that was playing goes on.
    pub fn select(&mut self, id: &str) -> Result<(), String> {
        let index = self.library.find(id).ok_or("there is no such rig")?;
        self.open =
            Open::new(&self.library, &self.pictures, index).map_err(|problem| problem.message)?;
        self.atlas_number += 1;
        Ok(())
    }

    /// Applies the editor's text and keeps the current states. After a mistake the old rig plays on.
    pub fn edit(&mut self, text: &str) {
        let compiled = self.library.compile(&self.document().id, text);
        let document = &mut self.library.documents[self.open.document];
        text.clone_into(&mut document.text);
        self.open.error = compiled.as_ref().err().cloned();
        let Ok(file) = compiled else { return };
        text.clone_into(&mut document.good);
        let open = &mut self.open;
        open.session.reload(&file.rig);
        (open.graphs, open.findings) = (file.graphs(), file.findings());
        let old = std::mem::replace(&mut open.file, file);
        if old.rig.sprites() != open.file.rig.sprites() {
            self.dress();
        }
    }

    /// Puts back an edit from an earlier visit. It takes effect when the rig is next selected.
    pub fn restore(&mut self, id: &str, text: &str, good: &str) {
        if let Some(index) = self.library.find(id) {
            let document = &mut self.library.documents[index];
            (document.text, document.good) = (text.to_owned(), good.to_owned());
        }
    }

    /// `svg` is the picture's text, or empty for a bitmap.
    pub fn add_picture(
        &mut self,
        name: &str,
        url: &str,
        size: [u32; 2],
        svg: &str,
    ) -> Result<(), String> {
        self.pictures.add(name, url, size, svg)?;
        self.dress();
        Ok(())
    }

    /// Shelves rigs and artists' files, given as names and bytes, without opening any.
    pub fn add_rigs(
        &mut self,
        files: &[(String, Vec<u8>)],
        lone_image: Option<&str>,
    ) -> Vec<Arrival> {
        self.library.add(files, &self.pictures, lone_image)
    }

    /// Closes the open rig for good if it is the user's own, and goes back to the hero. Their
    /// pictures go with the last of their rigs.
    pub fn remove(&mut self) -> Result<(), String> {
        let (index, hero) = (self.open.document, self.library.documents[0].id.clone());
        if let Some(other) = self.library.dependent_on(index) {
            return Err(format!(
                "it is the base of {}: remove that first",
                pictures::file_name(&other.id)
            ));
        }
        if self.document().is_own() {
            self.select(&hero)?;
            self.library.documents.remove(index);
        }
        if !self.library.documents.iter().any(Document::is_own) {
            self.pictures.all.retain(|picture| !picture.is_own);
        }
        Ok(())
    }

    pub fn act(&mut self, action: Action) {
        let Open { session, file, view, .. } = &mut self.open;
        match action {
            Action::Key { code, down } => {
                Button::from_code(&code).into_iter().for_each(|button| session.press(button, down))
            }
            Action::Hold { name, value: Some(value) } => drop(session.held.insert(name, value)),
            Action::Hold { name, value: None } => drop(session.held.remove(&name)),
            Action::Fire { name } => session.triggers.push(name),
            Action::Force { name } => session.events.push(name),
            Action::Pause { paused } => session.paused = paused,
            Action::Speed { speed } => session.speed = speed.clamp(0.0, 1.0),
            Action::Step => session.step(),
            Action::Scrub { back } => session.scrub(back),
            Action::Restart => session.restart(&file.rig),
            Action::View { view: chosen } => {
                *view = chosen;
                session.set_in_level(chosen != View::Alone);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.open.session.advance(seconds);
    }

    /// The frame for a canvas of this many pixels, and the number of the atlas that it uses.
    pub fn draw(&mut self, size: Vec2) -> (&DrawList, &Atlas, u32) {
        let Open { session, view, framing, skin, .. } = &mut self.open;
        self.overlay =
            Scene { session, view: *view, framing: *framing, size }.draw(skin, &mut self.list);
        (&self.list, &skin.atlas, self.atlas_number)
    }

    fn dress(&mut self) {
        let rig = &self.open.file.rig;
        let skin = Skin::new(rig, &self.pictures, self.document().is_own());
        self.open.framing = Framing::measure(rig, &skin);
        self.open.skin = skin;
        self.atlas_number += 1;
    }
}
