//! What is shown over a run: the figures, the buttons and the see-through score panel.

use super::ascent::boss_status;
use super::{Counter, Page};
use crate::app::run::{Run, Watch};
use crate::app::text::Text;
use crate::app::{Action, App, Panel};

impl App {
    pub(super) fn playing(&self, page: &mut Page) {
        page.add("h1.unseen").words("Space Escape");
        page.open("div.tools");
        page.icon(
            if self.paused { "button.icon.play" } else { "button.icon.pause" },
            Action::TogglePause,
            if self.paused { Text::Resume } else { Text::Pause },
        );
        self.mute_button(page);
        match self.run {
            Run::Watch(_) => page.icon("button.icon.close", Action::End, Text::Close),
            _ => page
                .icon("button.icon.cup", Action::ToggleScore, Text::Score)
                .pressed(self.score_panel),
        };
        page.close();

        match &self.run {
            Run::Ascent(run) => self.ascent_hud(page, &run.book, &run.world),
            _ => {
                page.open("dl.card.hud");
                page.figure(Text::Time, "dd.seconds").counter(Counter::Seconds);
                page.figure(Text::Pigs, "dd.pink").counter(Counter::Kills);
                page.figure(Text::Points, "dd.gold").counter(Counter::Score);
                page.close();
            }
        }
        match &self.run {
            Run::Watch(watch) => watch_bar(page, watch),
            _ => self.status(page),
        }
        if self.score_panel {
            page.open("dl.card.score-panel");
            page.figure(Text::Score, "dd").counter(Counter::Score);
            self.best_figure(page);
            page.close();
        }
    }

    pub(super) fn pause_panel(&self, page: &mut Page) {
        page.open_panel("div.card.panel.small", Text::Paused, false);
        page.main_button(Action::TogglePause, Text::Resume).focused();
        page.button(Action::Open(Panel::Settings), Text::Settings);
        page.button(Action::End, Text::EndRun);
        page.close_panel();
    }

    /// The line under the field, where it can hide no pig.
    fn status(&self, page: &mut Page) {
        page.open("p.status").add("span").say(Text::Playing);
        match &self.run {
            Run::Classic(run) => match run.score_to_beat() {
                Some(score) => {
                    _ = page
                        .add("b")
                        .fill(if run.is_ahead() { Text::Beaten } else { Text::ToBeat }, &[&score])
                }
                None if run.header.day.is_some() => _ = page.add("b").say(Text::Daily),
                None => {}
            },
            Run::Ascent(run) => {
                if let Some(boss) = run.world.boss {
                    boss_status(page, &run.book, run.world.course.leg, boss);
                }
            }
            _ => {}
        }
        page.close();
    }
}

fn watch_bar(page: &mut Page, watch: &Watch) {
    page.open("div.watch").set("role", "group").label(Text::Watching);
    page.slider(Action::Seek, 0, watch.length()).label(Text::Seek).counter(Counter::Tick);
    page.add("button").action(Action::PlaybackSpeed).words(watch.speed_label());
    page.set_text("title", Text::PlaybackSpeed);
    page.button(Action::Race, Text::Race);
    page.close();
}
