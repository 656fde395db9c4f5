//! The panels about runs that are over: the best ones, a replay on offer, and sharing one.

use super::Page;
use super::ascent::DIFFICULTIES;
use crate::app::save::Record;
use crate::app::text::Text;
use crate::app::{Action, App, FileKind, Mode, Panel};
use rules::TICKS_PER_SECOND;

impl App {
    pub(super) fn best_runs_panel(&self, page: &mut Page) {
        let save = self.store.save();
        page.open_panel("div.card.panel.runs", Text::BestRuns, true);
        page.focused().set("tabindex", "0");
        page.add("h3").say(if self.mode == Mode::Ascent { Text::Ascent } else { Text::Classic });
        if save.runs(self.mode).is_empty() {
            page.add("p").say(Text::NoRuns);
        } else {
            page.open("ol");
            for (place, run) in (0..).zip(save.runs(self.mode)) {
                self.best_run(page, place, run);
            }
            page.close();
        }
        let (best, streak) = save.daily.on(self.host.today());
        page.add("h3").say(Text::Daily).add("p").fill(Text::DailyBest, &[&best, &streak]);
        page.add("h3").say(Text::Replay);
        page.add("textarea").label(Text::PasteCode).set_text("placeholder", Text::PasteCode);
        page.set("spellcheck", "false").set("autocapitalize", "off");
        page.open("div.row").button(Action::OpenPasted, Text::Open);
        page.button(Action::PickFile(FileKind::Replay), Text::OpenFile).close();
        page.close_panel();
    }

    pub(super) fn offer_panel(&self, page: &mut Page) {
        let Some(replay) = self.replay.get() else { return };
        let outcome = replay.outcome();
        page.open_panel("div.card.panel.small.offer", Text::Replay, true);
        page.add("p").fill(Text::Offer, &[&outcome.score, &(outcome.ticks / TICKS_PER_SECOND)]);
        page.speed_mark(replay.header.speed_percent.into());
        page.main_button(Action::Race, Text::Race).focused();
        page.open("div.row")
            .button(Action::Watch, Text::Watch)
            .button(Action::Open(Panel::Share), Text::Share)
            .close();
        page.close_panel();
    }

    pub(super) fn share_panel(&self, page: &mut Page) {
        page.open_panel("div.card.panel.small.share", Text::Share, true);
        match self.message() {
            Some(message) => {
                page.add("textarea")
                    .flag("readonly", true)
                    .label(Text::Link)
                    .set("value", &message);
                page.open("div.row").main_button(Action::Copy, Text::Copy).focused();
                page.button(Action::Send, Text::Send)
                    .flag("hidden", !self.surroundings.share_sheet)
                    .close();
                page.button(Action::SaveReplay, Text::SaveFile);
            }
            None => {
                page.add("p").say(Text::TooLongForLink);
                page.main_button(Action::SaveReplay, Text::SaveFile).focused();
            }
        }
        page.close_panel();
    }

    fn best_run(&self, page: &mut Page, place: u8, run: &Record) {
        let figures = run.figures;
        page.open("li").add("strong").number(figures.score).add("span");
        match (self.mode, DIFFICULTIES.get(figures.difficulty as usize)) {
            (Mode::Ascent, Some(&difficulty)) => {
                page.say(difficulty).words(" · ").height(figures.height)
            }
            _ => page
                .number(figures.ticks / TICKS_PER_SECOND)
                .words(" s · ")
                .say(Text::Pigs)
                .words(": ")
                .number(figures.kills),
        };
        page.speed_mark(figures.speed);
        if !run.replay.is_empty() {
            page.icon("button.icon.play", Action::OpenRun(place), Text::Replay);
        }
        page.close();
    }
}
