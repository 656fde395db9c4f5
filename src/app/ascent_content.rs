//! Ascent's content, which is fetched only once the menu is up and Ascent is chosen.

use super::input::Art;
use super::mode::Mode;
use super::request::Request;
use super::text::add_late_texts;
use crate::audio::Audio;
use crate::deferred::deferred;
use crate::view::View;
use content::{Kind, Pack};
use rules::ascent::Rulebook;
use std::rc::Rc;

#[derive(Default)]
enum Download {
    #[default]
    NotAsked,
    Asked,
    Failed,
    Arrived(Rc<Rulebook>),
}

#[derive(Default)]
pub struct AscentContent {
    download: Download,
    /// `None` until the menu has been painted.
    pub art: Option<Art>,
}

impl AscentContent {
    pub fn book(&self) -> Option<&Rc<Rulebook>> {
        match &self.download {
            Download::Arrived(book) => Some(book),
            _ => None,
        }
    }

    /// Every image has arrived too, so that a run cannot be cut short by a lost connection.
    pub fn is_ready(&self) -> bool {
        self.book().is_some() && self.art.is_some_and(|art| !art.pending)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.download, Download::Failed) || self.art.is_some_and(|art| art.failed)
    }

    pub fn holds_up_the_picture(&self) -> bool {
        self.art.is_some_and(|art| art.missing)
    }

    pub fn fetch_if_wanted(&mut self, mode: Mode) -> Option<Request> {
        match (mode, &self.download) {
            (Mode::Ascent, Download::NotAsked) if self.art.is_some() => {
                self.download = Download::Asked;
                return Some(Request::FetchPack(env!("ASCENT_PACK")));
            }
            (Mode::Classic, _) => self.forget_failure(),
            _ => {}
        }
        None
    }

    pub fn forget_failure(&mut self) {
        if matches!(self.download, Download::Failed) {
            self.download = Download::NotAsked;
        }
    }

    pub fn arrive(&mut self, bytes: Option<&[u8]>, view: &mut View, audio: &mut Audio) {
        if !matches!(self.download, Download::Asked) {
            return;
        }
        let mut unpack = |bytes| {
            let pack = Pack::from_bytes(bytes)?;
            let book = Rc::new(Rulebook::from_baked(pack.find(Kind::Rulebook, "")?)?);
            add_late_texts(pack.find(Kind::Texts, "")?)?;
            audio.add(&pack);
            view.add_ascent(pack, &book)?;
            Some(book)
        };
        let book = bytes.and_then(|bytes| deferred(|| unpack(bytes)));
        if let (Some(_), Some(art)) = (&book, &mut self.art) {
            art.pending = true;
        }
        self.download = book.map_or(Download::Failed, Download::Arrived);
    }
}
