//! Ascent's content, which is fetched only once the menu is up and Ascent is chosen.

use super::{App, Art, Mode, Request};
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
pub struct Later {
    download: Download,
    /// `None` until the menu has been painted.
    art: Option<Art>,
}

impl Later {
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
}

impl App {
    pub(super) fn art_changed(&mut self, art: Art) {
        self.page_is_stale |= self.later.art.replace(art) != Some(art);
        self.fetch_if_wanted();
    }

    pub(super) fn fetch_if_wanted(&mut self) {
        match (self.mode, &self.later.download) {
            (Mode::Ascent, Download::NotAsked) if self.later.art.is_some() => {
                self.later.download = Download::Asked;
                self.requests.push(Request::FetchPack(env!("ASCENT_PACK")));
            }
            (Mode::Classic, Download::Failed) => self.later.download = Download::NotAsked,
            _ => {}
        }
    }

    pub(super) fn retry(&mut self) {
        if matches!(self.later.download, Download::Failed) {
            self.later.download = Download::NotAsked;
        }
        self.fetch_if_wanted();
        self.requests.push(Request::RetryArt);
    }

    pub(super) fn pack_arrived(&mut self, bytes: Option<&[u8]>) {
        if !matches!(self.later.download, Download::Asked) {
            return;
        }
        let book = bytes.and_then(Pack::from_bytes).and_then(|pack| {
            let book = Rc::new(Rulebook::from_baked(pack.find(Kind::Rulebook, "")?)?);
            self.audio.add(&pack);
            self.view.add_ascent(pack)?;
            Some(book)
        });
        if let (Some(_), Some(art)) = (&book, &mut self.later.art) {
            art.pending = true;
        }
        self.later.download = book.map_or(Download::Failed, Download::Arrived);
        self.page_is_stale = true;
    }
}
