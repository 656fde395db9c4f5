//! The pause panel, and the question that it asks before a long run is ended.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::page::{ascent_parts, mission_parts};
use crate::app::run::Run;
use crate::app::run::ascent::AscentRun;
use crate::app::text::Text;
use crate::deferred::deferred;

pub struct Pause;

impl Dialog for Pause {
    fn name(&self) -> Panel {
        Panel::Pause
    }

    fn page(&self, page: &mut Page, _: &Context, run: &Run) {
        page.open_panel("div.card.panel.small.paused", Text::Paused, false);
        page.main_button(Action::TogglePause, Text::Resume).focused();
        page.button(Action::Open(Panel::Settings), Text::Settings);
        let asks = run.ascent().is_some_and(|run| !run.is_ending());
        page.button(if asks { Action::Open(Panel::Quit) } else { Action::End }, Text::EndRun);
        run.ascent().inspect(|run| deferred(|| standing(page, run)));
        page.close_panel();
    }
}

fn standing(page: &mut Page, run: &AscentRun) {
    page.open("div.standing");
    ascent_parts::route(page, run);
    page.open("div").open("dl");
    page.figure(Text::Multiplier, "dd.gold").words("×").number(run.state.score.multiplier);
    page.close();
    ascent_parts::build(page, run);
    page.close();
    mission_parts::list(page, &run.book, &run.missions.set);
    page.close();
}

pub struct Quit;

impl Dialog for Quit {
    fn name(&self) -> Panel {
        Panel::Quit
    }

    fn page(&self, page: &mut Page, _: &Context, _: &Run) {
        page.open_panel("div.card.panel.small.quit", Text::QuitTitle, false);
        page.add("p").say(Text::QuitWarning);
        page.main_button(Action::Close, Text::KeepRun).focused();
        page.button(Action::End, Text::EndRun);
        page.close_panel();
    }
}
