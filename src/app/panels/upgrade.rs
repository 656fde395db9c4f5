//! The choice of an upgrade. It is open for as long as the run waits for one.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::controls::key::Key;
use crate::app::page::ascent_parts::upgrade_icon;
use crate::app::page::builder::Page;
use crate::app::run::Run;
use crate::app::text::Text;

pub struct UpgradeChoice;

impl Dialog for UpgradeChoice {
    fn name(&self) -> Panel {
        Panel::Upgrade
    }

    fn page(&self, page: &mut Page, _: &Context, run: &Run) {
        let Some(run) = run.ascent() else { return };
        page.open_panel("div.card.panel.upgrades", Text::Choose, false);
        for (place, &upgrade) in (0..).zip(&run.state.build.offers) {
            let name = &run.book[upgrade].name;
            page.open("button").action(Action::Choose(place)).flag("data-focus", place == 0);
            upgrade_icon(page, upgrade);
            page.add("strong").named(&["upgrade", name]);
            page.add("span").named(&["upgrade", name, "does"]).close();
        }
        page.close_panel();
    }

    fn key(&self, key: &Key) -> Option<Action> {
        let digit = key.letter().filter(|letter| (b'1'..=b'9').contains(letter))?;
        Some(Action::Choose(digit - b'1'))
    }

    fn is_part_of_run(&self) -> bool {
        true
    }
}
