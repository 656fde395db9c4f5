//! The menu: one obvious way to start, and the rest at the edges.

use super::Page;
use super::ascent::DIFFICULTIES;
use crate::app::controls::{Control, Device};
use crate::app::text::Text;
use crate::app::{Action, App, Mode, Panel, Setting};

impl App {
    pub(super) fn menu(&self, page: &mut Page) {
        page.open("h1").add("img").set("src", "logo.svg").set("alt", "Space Escape").close();
        page.open("div.prompt");
        self.prompt(page);
        page.close();

        page.open("div.modes").open("div.switch").set("role", "group").label(Text::Mode);
        page.button(Action::SelectMode(Mode::Classic), Text::Classic)
            .pressed(self.mode == Mode::Classic);
        page.button(Action::SelectMode(Mode::Ascent), Text::Ascent)
            .pressed(self.mode == Mode::Ascent);
        page.close();
        let ascent = self.mode == Mode::Ascent;
        let difficulty = DIFFICULTIES[usize::from(self.setting(Setting::Difficulty))];
        page.button(Action::Daily, Text::Daily).flag("hidden", ascent);
        page.button(Action::Change(Setting::Difficulty), difficulty).flag("hidden", !ascent);
        page.set_text("title", Text::Difficulty);
        page.button(Action::Open(Panel::Practice), Text::Practice).flag("hidden", !ascent);
        page.close();

        page.open("div.tools");
        page.icon("button.icon.cup", Action::Open(Panel::BestRuns), Text::BestRuns);
        page.add("a.icon.lab").set("href", "lab/").label(Text::Lab).set_text("title", Text::Lab);
        page.icon("button.language", Action::Change(Setting::Spanish), Text::SwitchLanguage)
            .say(Text::OtherLanguage);
        self.mute_button(page);
        page.icon("button.icon.gear", Action::Open(Panel::Settings), Text::Settings);
        page.close();

        let last = self.last_scores[self.mode as usize];
        if self.score_panel && (last.is_some() || self.store.save().best(self.mode) > 0) {
            page.open("dl.card.scores");
            if let Some(last) = last {
                page.figure(Text::Last, "dd").number(last);
            }
            self.best_figure(page);
            page.close();
        }
    }

    pub(super) fn best_figure(&self, page: &mut Page) {
        let best =
            self.store.save().runs(self.mode).first().map(|run| run.figures).unwrap_or_default();
        page.figure(Text::Best, "dd.gold").number(best.score).speed_mark(best.speed);
    }

    fn prompt(&self, page: &mut Page) {
        let (start, classic, ascent, score) = match self.device {
            Device::Keyboard | Device::Mouse => {
                (Text::Start, Text::Controls, Text::AscentControls, Some(Text::ScoreHint))
            }
            Device::Touch => {
                (Text::StartTouch, Text::ControlsTouch, Text::AscentControlsTouch, None)
            }
            Device::Pad => (
                Text::StartPad,
                Text::ControlsPad,
                Text::AscentControlsPad,
                Some(Text::ScoreHintPad),
            ),
        };
        let (controls, more) = if self.mode == Mode::Ascent {
            (ascent, Some(Text::AscentRule))
        } else {
            (classic, score)
        };
        page.add("button.start").action(Action::Start).say(start);
        page.add("p").fill(controls, &[&self.key_label(Control::Fire)]);
        page.add("p").words(more.map_or("", |text| self.language().say(text)));
        self.saving_note(page);
    }
}

impl Page {
    /// Marks a score that was made below full speed.
    pub(super) fn speed_mark(&mut self, percent: u32) {
        if (1..100).contains(&percent) {
            self.words(" *").fill(Text::AtSpeed, &[&percent]).words("*");
        }
    }
}
