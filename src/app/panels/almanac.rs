//! The almanac: each pig, boss and evolution that has been met, alive in the sky behind its page.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::save::journal::Journal;
use crate::app::text::Text;
use crate::deferred::deferred;
use crate::view::AscentScene;
use rules::ascent::{Exhibit, Rulebook, Subject};
use std::rc::Rc;

const CHAPTERS: [Text; 3] = [Text::Pigs, Text::Bosses, Text::Evolutions];

pub struct Almanac {
    book: Rc<Rulebook>,
    subject: Subject,
    exhibit: Exhibit,
    /// Counts the exhibits begun.
    serial: u32,
}

impl Almanac {
    pub fn open(book: Rc<Rulebook>) -> Self {
        let subject = Subject::Pig(book.course.common);
        Self { exhibit: Exhibit::new(&book, subject), book, subject, serial: 0 }
    }

    fn turn_to(&mut self, subject: Subject) {
        (self.subject, self.exhibit) = (subject, Exhibit::new(&self.book, subject));
        self.serial = self.serial.wrapping_add(1);
    }

    fn turn(&mut self, action: Action, journal: &Journal) -> Reply {
        let book = &*self.book;
        let met: Vec<_> = subjects(book).filter(|&it| is_met(book, journal, it)).collect();
        let next = match action {
            Action::Chapter(chapter) => met.iter().find(|&&it| chapter_of(book, it) == chapter),
            Action::Leaf(by) => {
                let now = met.iter().position(|&it| it == self.subject).unwrap_or(0) as isize;
                met.get((now + isize::from(by)).rem_euclid(met.len() as isize) as usize)
            }
            _ => return Reply::NotMine,
        };
        next.into_iter().for_each(|&subject| self.turn_to(subject));
        Reply::Done
    }

    fn build(&self, page: &mut Page, journal: &Journal) {
        let book = &*self.book;
        page.open_panel("div.card.panel.almanac", Text::Almanac, true);
        page.open("div.leaves");
        page.icon("button.icon.play.back", Action::Leaf(-1), Text::PreviousPage);
        page.add("h3").set("aria-live", "polite");
        title(page, book, self.subject);
        page.icon("button.icon.play", Action::Leaf(1), Text::NextPage).focused().close();
        page.add("p");
        description(page, book, self.subject);
        page.open("div.row");
        for (chapter, name) in (0..).zip(CHAPTERS) {
            let all = || subjects(book).filter(move |&it| chapter_of(book, it) == chapter);
            let met = all().filter(|&it| is_met(book, journal, it)).count();
            page.open("button").action(Action::Chapter(chapter)).flag("disabled", met == 0);
            page.pressed(chapter == chapter_of(book, self.subject)).add("span").say(name);
            page.add("small").show(&format_args!(" {met}/{}", all().count())).close();
        }
        page.close();
        page.close_panel();
    }
}

impl Dialog for Almanac {
    fn name(&self) -> Panel {
        Panel::Almanac
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        deferred(|| self.build(page, &context.profile.save().journal));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        deferred(|| self.turn(action, &context.profile.save().journal))
    }

    fn exhibit(&self) -> Option<(u32, AscentScene<'_>)> {
        let Exhibit { state, events, .. } = &self.exhibit;
        Some((self.serial, AscentScene { book: &self.book, state, events }))
    }

    fn tick(&mut self) {
        deferred(|| match self.exhibit.is_over() {
            true => self.turn_to(self.subject),
            false => self.exhibit.tick(&self.book),
        });
    }
}

/// In the order of the pages. The common pig comes first, and bosses follow pigs in the rulebook.
fn subjects(book: &Rulebook) -> impl Iterator<Item = Subject> {
    let others = book.pigs.ids().filter(|&kind| kind != book.course.common);
    let evolutions = book.upgrades.ids().filter(|&id| book[id].evolves.is_some());
    [book.course.common]
        .into_iter()
        .chain(others)
        .map(Subject::Pig)
        .chain(evolutions.map(Subject::Evolution))
}

fn chapter_of(book: &Rulebook, subject: Subject) -> u8 {
    match subject {
        Subject::Pig(kind) => book[kind].is_boss().into(),
        Subject::Evolution(_) => 2,
    }
}

fn is_met(book: &Rulebook, journal: &Journal, subject: Subject) -> bool {
    match subject {
        Subject::Pig(kind) => kind == book.course.common || journal.met.has(&book[kind].name),
        Subject::Evolution(id) => journal.evolutions.has(&book[id].name),
    }
}

fn title(page: &mut Page, book: &Rulebook, subject: Subject) {
    match subject {
        Subject::Pig(kind) if book[kind].is_boss() => page.named(&["boss", &book[kind].name]),
        Subject::Pig(kind) => page.named(&["almanac", &book[kind].name]),
        Subject::Evolution(id) => page.named(&["upgrade", &book[id].name]),
    };
}

fn description(page: &mut Page, book: &Rulebook, subject: Subject) {
    let language = page.language;
    match subject {
        Subject::Pig(kind) if book[kind].is_boss() => {
            page.words("*").named(&["boss", &book[kind].name, "is"]).words(".*");
            for advice in book[kind].phases.iter().filter_map(|phase| phase.advice.as_ref()) {
                page.words(" ").named(&["hint", advice]).words(".");
            }
        }
        Subject::Pig(kind) => {
            let name = &book[kind].name;
            let own = language.named(&["almanac", name, "does"]);
            page.words(own.or(language.named(&["pig", name, "tip"])).unwrap_or_default())
                .words(".");
        }
        Subject::Evolution(id) => {
            page.named(&["upgrade", &book[id].name, "does"]);
            if let Some(pair) = book[id].evolves {
                let [one, other] = pair.map(|half| language.name(&["upgrade", &book[half].name]));
                page.words(" ").fill(Text::EvolvesFrom, &[&one, &other]);
            }
        }
    }
}
