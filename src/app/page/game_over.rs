//! The last screen.

use super::Page;
use crate::app::controls::Device;
use crate::app::run::{Plan, Run};
use crate::app::text::Text;
use crate::app::{Action, App, Panel};

impl App {
    pub(super) fn final_score(&self) -> u32 {
        match &self.plan {
            Plan::Watch(replay) => replay.outcome().score,
            _ => self.run.figures().score,
        }
    }

    pub(super) fn game_over(&self, page: &mut Page) {
        let won = self.run.is_won();
        page.flag("data-won", won);
        page.add("h1").say(if won { Text::Escaped } else { Text::GameOver });
        page.add("p.final").fill(Text::FinalScore, &[&self.final_score()]);
        page.speed_mark(match &self.plan {
            Plan::Watch(replay) => replay.header.speed_percent.into(),
            _ => self.run.figures().speed,
        });
        self.results(page);

        let locked = self.locked_ticks > 0;
        let again = if matches!(self.plan, Plan::Watch(_)) { Text::Race } else { Text::PlayAgain };
        let (again_key, menu_key, to_menu) = match self.device {
            Device::Keyboard | Device::Mouse => ("R", "", Text::ToMenu),
            Device::Touch => ("", "", Text::ToMenuTouch),
            Device::Pad => ("A", "B", Text::ToMenuTouch),
        };
        page.open("div.choices");
        page.main_button(Action::Again, again).set("data-key", again_key).flag("disabled", locked);
        page.button(Action::ToMenu, to_menu).set("data-key", menu_key).flag("disabled", locked);
        if self.replay.code().is_some() {
            page.open("div.row");
            page.button(Action::Watch, Text::Watch).flag("disabled", locked);
            page.button(Action::Open(Panel::Share), Text::Share).flag("disabled", locked);
            page.close();
        }
        page.close();
        page.open("div.tools");
        self.mute_button(page);
        page.close();
        self.saving_note(page);
    }

    fn results(&self, page: &mut Page) {
        let (save, figures) = (self.store.save(), self.run.figures());
        match self.plan {
            Plan::Watch(_) => page.add("p").say(Text::Replay),
            Plan::Practice(_) | Plan::Lesson => page.add("p").say(Text::Practice),
            _ if self.new_best => page.add("p.new-best").say(Text::NewBest),
            _ => page.add("p").fill(Text::BestIs, &[&save.best(self.mode)]),
        };
        if figures.day > 0 {
            let (best, streak) = save.daily.on(figures.day);
            page.add("p").fill(Text::DailyBest, &[&best, &streak]);
        }
        match &self.run {
            Run::Classic(run) => {
                if let Some(score) = run.score_to_beat() {
                    page.add("p")
                        .fill(if run.is_ahead() { Text::Beaten } else { Text::ToBeat }, &[&score]);
                }
            }
            Run::Ascent(_) => {
                page.open("dl.results");
                page.figure(Text::LongestChain, "dd").number(figures.chain);
                page.figure(Text::Height, "dd").height(figures.height);
                page.figure(Text::Pigs, "dd").number(figures.kills);
                page.close();
            }
            _ => {}
        }
    }
}
