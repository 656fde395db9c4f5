//! The rig that is playing.

use crate::document::Document;
use crate::pictures::Pictures;
use crate::scene::{Framing, View};
use crate::session::Session;
use crate::skin::Skin;
use crate::timeline::Preview;
use wingbeat::Rig;
use wingbeat::inspect::Graph;
use wingbeat_import::Problem;
use wingbeat_import::rig_file::Finding;

/// A rig that has these can be played in the level.
const LEVEL_PARAMS: [&str; 3] = ["velocity.x", "isGrounded", "inputJump"];

pub struct Open {
    pub path: String,
    pub document: Document,
    /// What is wrong with the file, if `document` is an older one or an empty stand-in.
    pub error: Option<Problem>,
    /// Whether `document` is not such a stand-in.
    pub has_compiled: bool,
    pub graphs: Vec<Graph>,
    pub findings: Vec<Finding>,
    pub skin: Skin,
    /// The edition of the pictures that the skin was cut from.
    dressed_in: u32,
    pub framing: Framing,
    pub view: View,
    pub session: Session,
    /// While there is one, the stage shows it and the session waits.
    pub preview: Option<Preview>,
}

pub fn fits_level(rig: &Rig) -> bool {
    LEVEL_PARAMS.iter().all(|name| rig.param(name).is_some())
}

impl Open {
    pub fn new(path: &str, document: Option<Document>, pictures: &Pictures) -> Self {
        let (has_compiled, document) =
            (document.is_some(), document.unwrap_or_else(Document::empty));
        let file = &document.file;
        let (skin, in_level) = (Skin::new(&file.rig, path, pictures), fits_level(&file.rig));
        Self {
            path: path.into(),
            error: None,
            has_compiled,
            graphs: file.graphs(),
            findings: file.findings(),
            framing: Framing::measure(&file.rig, &skin),
            skin,
            dressed_in: pictures.edition,
            view: if in_level { View::Level } else { View::Alone },
            session: Session::new(&file.rig, in_level),
            preview: None,
            document,
        }
    }

    /// Keeps the current states. Returns whether the rig's sprites have changed.
    pub fn replace(&mut self, document: Document) -> bool {
        let old = std::mem::replace(&mut self.document, document);
        let file = &self.document.file;
        self.findings = file.findings();
        if old.whole != self.document.whole {
            self.graphs = file.graphs();
            self.session.reload(&file.rig);
            if let Some(Preview { clip, ms, .. }) = self.preview.take() {
                self.show(&clip, ms);
            }
        }
        old.file.rig.sprites() != self.document.file.rig.sprites()
    }

    pub fn is_dressed_in(&self, pictures: &Pictures) -> bool {
        self.dressed_in == pictures.edition
    }

    pub fn dress(&mut self, pictures: &Pictures) {
        let rig = &self.document.file.rig;
        (self.skin, self.dressed_in) = (Skin::new(rig, &self.path, pictures), pictures.edition);
        self.framing = Framing::measure(rig, &self.skin);
    }

    /// Holds the character at one moment of a clip.
    pub fn show(&mut self, clip: &str, ms: f64) {
        let kept = self.preview.take().filter(|preview| preview.clip == clip);
        let like = &self.session.now().animator;
        self.preview = kept.or_else(|| Preview::new(&self.document, clip, like));
        self.preview.iter_mut().for_each(|preview| preview.seek(ms));
    }

    /// Changes the skins or the held bones of whatever is on the stage.
    pub fn handle(&mut self, change: impl Fn(&mut wingbeat::Animator)) {
        self.session.handle(&change);
        self.preview.iter_mut().for_each(|preview| preview.session.handle(&change));
    }
}
