//! The choice of an upgrade or of the next sky. It is open for as long as the run waits for one.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::controls::key::Key;
use crate::app::page::ascent_parts::upgrade_icon;
use crate::app::page::builder::Page;
use crate::app::run::Run;
use crate::app::text::Text;
use crate::deferred::deferred;
use rules::ascent::{Build, Course, Number, Rulebook, UpgradeId};

pub struct Choice(pub Panel);

impl Dialog for Choice {
    fn name(&self) -> Panel {
        self.0
    }

    fn page(&self, page: &mut Page, _: &Context, run: &Run) {
        let Some(run) = run.ascent() else { return };
        deferred(|| match self.0 {
            Panel::Route => skies(page, &run.book, &run.state.course, run.chooser()),
            _ => upgrades(page, &run.book, &run.state.build, run.chooser()),
        });
    }

    fn key(&self, key: &Key) -> Option<Action> {
        let digit = key.letter().filter(|letter| (b'1'..=b'9').contains(letter))?;
        Some(Action::Choose(digit - b'1'))
    }

    fn is_part_of_run(&self) -> bool {
        true
    }
}

fn whose_turn(page: &mut Page, chooser: Option<usize>) {
    if let Some(number) = chooser.map(|seat| seat + 1) {
        page.add("p.turn").set_shown("data-seat", &number).fill(Text::YourTurn, &[&number]);
    }
}

fn open_card(page: &mut Page, place: u8) {
    page.open("button").action(Action::Choose(place)).flag("data-focus", place == 0);
}

fn skies(page: &mut Page, book: &Rulebook, course: &Course, chooser: Option<usize>) {
    page.open_panel("div.card.panel.skies", Text::ChooseSky, false);
    whose_turn(page, chooser);
    for (place, &sky) in (0..).zip(book.skies_at(course.leg + 1)) {
        let (name, boss) =
            (&book[sky].name, page.language.name(&["boss", &book[book[sky].boss].name]));
        open_card(page, place);
        page.add("i").set_shown("style", &format_args!("--sky:{}", sky.index()));
        page.add("strong").named(&["sky", name]);
        page.add("span").named(&["sky", name, "rule"]);
        page.add("small").fill(Text::SkyBoss, &[&boss]).close();
    }
    page.close_panel();
}

fn upgrades(page: &mut Page, book: &Rulebook, build: &Build, chooser: Option<usize>) {
    page.open_panel("div.card.panel.upgrades", Text::Choose, false);
    whose_turn(page, chooser);
    for (place, &upgrade) in (0..).zip(&build.offers) {
        let name = &book[upgrade].name;
        open_card(page, place);
        page.flag("data-evolution", book[upgrade].evolves.is_some());
        upgrade_icon(page, upgrade);
        page.add("strong").named(&["upgrade", name]);
        page.add("span").named(&["upgrade", name, "does"]);
        page.open("small");
        family(page, book, build, upgrade);
        evolution(page, book, build, upgrade);
        page.close();
        page.close();
    }
    page.close_panel();
}

/// How near taking it would bring its family's bonus.
fn family(page: &mut Page, book: &Rulebook, build: &Build, upgrade: UpgradeId) {
    let Some(family) = book[upgrade].family else { return };
    let (language, key) = (page.language, &book[family].name);
    let (name, held, needed) = (
        language.name(&["family", key]),
        build.held_of(book, family) + 1,
        book.numbers.count(Number::FamilyNeeds),
    );
    page.add("b").flag("data-near", held == needed);
    match held.cmp(&needed) {
        std::cmp::Ordering::Less => page.show(&format_args!("{name} {held}/{needed}")),
        std::cmp::Ordering::Equal => {
            page.fill(Text::FamilyBonus, &[&name, &language.name(&["family", key, "bonus"])])
        }
        std::cmp::Ordering::Greater => page.words(name),
    };
}

fn evolution(page: &mut Page, book: &Rulebook, build: &Build, upgrade: UpgradeId) {
    let language = page.language;
    if book[upgrade].evolves.is_some() {
        page.add("b").flag("data-near", true).say(Text::Evolution);
    }
    for evolved in book.upgrades.iter() {
        let Some([one, other]) = evolved.evolves.filter(|pair| pair.contains(&upgrade)) else {
            continue;
        };
        let mate = if one == upgrade { other } else { one };
        let [mate_name, name] =
            [&book[mate].name, &evolved.name].map(|name| language.name(&["upgrade", name]));
        page.add("b").flag("data-near", build.has(mate)).fill(Text::LeadsTo, &[&mate_name, &name]);
    }
}
