//! The animation lab. An unpublished internal with no stable API.
//!
//! [`Lab`] holds one project's files, plays a rig of it and answers the page's questions, and knows
//! no browser. The scripts in `www/` keep the projects, send it their files and [`Action`]s, and
//! show its [outline](Lab::outline) and [report](Lab::report); `web.rs` carries these across.

mod action;
pub mod archive;
mod arrivals;
pub mod content;
mod document;
mod drawing;
mod editing;
mod export;
mod folder;
mod markers;
mod open;
mod outline;
mod paths;
mod pictures;
mod pieces;
mod ranges;
mod report;
mod scene;
mod search;
mod session;
mod skin;
mod snippets;
mod timeline;
#[cfg(target_arch = "wasm32")]
mod web;

pub use action::Action;
pub use arrivals::{Welcome, welcome};
pub use export::Export;
pub use folder::Folder;
pub use rig_edit::Change;
pub use scene::View;

use document::Document;
use drawing::Drawings;
use open::Open;
use pictures::{Pictures, Publish, Source};
use scene::{Overlay, Scene};
use stage::{Atlas, DrawList, Vec2};

pub struct Lab {
    folder: Folder,
    pictures: Pictures,
    publish: Publish,
    open: Open,
    drawings: Drawings,
    /// Differs whenever the atlas is another one.
    atlas_number: u32,
    list: DrawList,
    overlay: Overlay,
}

impl Lab {
    /// With an empty project.
    pub fn new(mut publish: Publish) -> Result<Self, String> {
        let pictures = Pictures::built_in(&mut publish)?;
        Ok(Self {
            folder: Folder::default(),
            open: Open::new("", None, &pictures),
            pictures,
            publish,
            drawings: Drawings::default(),
            atlas_number: 0,
            list: DrawList::default(),
            overlay: Overlay::default(),
        })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Adds, replaces or removes a file. It takes effect at the next `open` or `reload`.
    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.pictures.remove(|it| it.source == Source::Project && it.path == path);
        match bytes {
            Some(bytes) => self.folder.0.insert(path.into(), bytes),
            None => self.folder.0.remove(path),
        };
    }

    /// Says that the browser has decoded a file, which it can load from `url`.
    pub fn add_picture(&mut self, path: &str, url: &str, size: [u32; 2]) -> Result<(), String> {
        let svg = self.folder.text(path).filter(|_| paths::extension(path) == "svg");
        self.pictures.add(path, Pictures::sheet(path, url, size, &svg.unwrap_or_default())?);
        Ok(())
    }

    /// A broken file opens too, at its error. Then `good` plays: what it held when it last compiled.
    pub fn open(&mut self, path: &str, good: Option<Vec<u8>>) {
        let (document, error) = match Document::open(&self.folder, path) {
            Ok(document) => (Some(document), None),
            Err(error) => {
                (good.and_then(|good| Document::read(&self.folder, path, good).ok()), Some(error))
            }
        };
        let packed = document.as_ref().map_or(&[][..], |document| &document.packed);
        self.pictures.set_packed(packed, &mut self.publish);
        self.open = Open::new(path, document, &self.pictures);
        self.open.error = error;
        self.drawings.forget();
        self.atlas_number += 1;
    }

    /// Reads the open file again and keeps the current states. After a mistake the old rig plays on.
    pub fn reload(&mut self) {
        if !self.open.has_compiled {
            return self.open(&self.open.path.clone(), None);
        }
        let compiled = Document::open(&self.folder, &self.open.path);
        self.open.error = compiled.as_ref().err().cloned();
        let has_new_sprites = compiled.is_ok_and(|document| {
            self.pictures.set_packed(&document.packed, &mut self.publish);
            self.open.replace(document)
        });
        if has_new_sprites || !self.open.is_dressed_in(&self.pictures) {
            self.open.dress(&self.pictures);
            self.atlas_number += 1;
        }
    }

    /// For an artist's file that is not text, the rig that is made of it.
    pub fn imported_text(&self) -> &str {
        if self.open.error.is_none() { &self.open.document.file.text } else { "" }
    }

    /// The paths and texts that the changes would give. The page makes them an edit.
    pub fn change(&self, changes: &[Change]) -> Result<Vec<(String, String)>, String> {
        if self.open.error.is_some() {
            return Err("the text has a mistake: mend or undo that first".into());
        }
        editing::change(&self.folder, &self.open.path, &self.open.document, changes)
    }

    /// The path and text of a new rig that has the open file as its base.
    pub fn rig_on_open_file(&self) -> (String, String) {
        arrivals::rig_on(&self.open.path, |path| self.folder.0.contains_key(path))
    }

    /// The SVG of one layer's state machine, with the named groups folded.
    pub fn graph(&mut self, layer: usize, folded: Vec<String>) -> String {
        let Some(graph) = self.open.graphs.get(layer) else { return String::new() };
        self.drawings.svg(graph, &self.open.findings, folded)
    }

    /// Lets the next graph be arranged afresh.
    pub fn tidy(&mut self) {
        self.drawings.forget();
    }

    pub fn timeline(&self, clip: &str) -> Option<serde_json::Value> {
        timeline::describe(&self.open.document, clip)
    }

    pub fn export(&self, name: &str) -> Export {
        Export::new(name, &self.folder, &self.open, &self.pictures)
    }

    pub fn act(&mut self, action: Action) {
        action.apply(&mut self.open, self.overlay.placement);
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.open.preview.is_none() {
            self.open.session.advance(seconds);
        }
    }

    /// The frame for a canvas of this many pixels, and the number of the atlas that it uses.
    /// Hit boxes are tested at `pointer`, in fractions of the canvas.
    pub fn draw(&mut self, size: Vec2, pointer: Option<Vec2>) -> (&DrawList, &Atlas, u32) {
        let Open { session, view, framing, skin, preview, .. } = &mut self.open;
        let (session, view) =
            preview.as_ref().map_or((&*session, *view), |preview| (&preview.session, View::Alone));
        let scene = Scene { session, view, framing: *framing, size, pointer };
        self.overlay = scene.draw(skin, &mut self.list);
        (&self.list, &skin.atlas, self.atlas_number)
    }
}
