//! What is shown over a run, slot by slot. The layout says where each slot lies.

use super::ascent_hud;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::page::node::Counter;
use crate::app::page::parts::{best_figure, mute_button};
use crate::app::profile::Profile;
use crate::app::recording::{Owner, Recording};
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::run::watch::Watch;
use crate::app::save::runs::Figures;
use crate::app::text::Text;
use crate::deferred::deferred;

pub struct Hud<'a> {
    pub plan: &'a Plan,
    pub run: &'a Run,
    pub paused: bool,
    /// The best run, while the score panel is open.
    pub best: Option<Figures>,
}

impl Hud<'_> {
    pub fn page(&self, page: &mut Page, context: &Context) {
        let ascent = self.run.ascent();
        page.add("h1.unseen").words("Space Escape");
        page.open("div.slot.buttons");
        self.tools(page, &context.profile);
        page.close();

        page.open("div.slot.figures");
        match ascent {
            Some(run) => deferred(|| ascent_hud::figures(page, run)),
            None => classic_figures(page),
        }
        page.close();

        page.open("div.slot.thumb");
        if ascent.is_some() {
            ascent_hud::dive_button(page, context.device);
        }
        page.close();

        page.open("div.slot.line");
        match (self.run, self.plan) {
            (Run::Watch(watch), Plan::Watch { shown, rival }) => {
                watch_bar(page, watch, shown, rival)
            }
            _ => {
                let practice = self.plan.is_practice();
                let taken =
                    ascent.is_some_and(|run| deferred(|| ascent_hud::bar(page, run, practice)));
                self.status(page, taken || ascent.is_some_and(|run| run.is_ending()));
            }
        }
        page.close();

        page.open("div.slot.advice").set("aria-live", "polite");
        ascent.inspect(|run| deferred(|| ascent_hud::hint(page, run, context)));
        page.close();

        page.open("div.slot.banner").set("aria-live", "polite");
        ascent.inspect(|run| deferred(|| ascent_hud::banner(page, run)));
        if let Some(best) = self.best {
            page.open("dl.card.score-panel").set("aria-live", "off");
            page.figure(Text::Score, "dd").counter(Counter::Score);
            best_figure(page, best);
            page.close();
        }
        page.close();

        page.open("div.slot.side.route");
        ascent.inspect(|run| deferred(|| ascent_hud::route(page, run)));
        page.close();

        page.open("div.slot.side.build");
        ascent.inspect(|run| deferred(|| ascent_hud::build(page, run)));
        page.close();
    }

    fn tools(&self, page: &mut Page, profile: &Profile) {
        page.open("div.tools");
        match self.paused {
            true => page.icon("button.icon.play", Action::TogglePause, Text::Resume),
            false => page.icon("button.icon.pause", Action::TogglePause, Text::Pause),
        };
        mute_button(page, profile);
        match self.run {
            Run::Watch(_) => page.icon("button.icon.close", Action::End, Text::Close),
            _ => page
                .icon("button.icon.cup", Action::ToggleScore, Text::Score)
                .pressed(self.best.is_some()),
        };
        page.close();
    }

    fn status(&self, page: &mut Page, hidden: bool) {
        let Figures { score, day, .. } = self.run.figures();
        page.open("p.status").flag("hidden", hidden).add("span");
        page.say(if self.plan.is_practice() { Text::Practice } else { Text::Playing });
        match (self.plan.rival(), self.run.ascent()) {
            (_, Some(run)) => deferred(|| ascent_hud::occasion(page, run)),
            (Some(rival), _) => {
                let text = match (rival.owner, score > rival.score()) {
                    (Owner::Friend, false) => Text::ToBeat,
                    (Owner::Friend, true) => Text::Beaten,
                    (Owner::Player, false) => Text::OwnToBeat,
                    (Owner::Player, true) => Text::OwnBeaten,
                };
                page.add("b").fill(text, &[&rival.score()]);
            }
            _ if day > 0 => _ = page.add("b").say(Text::Daily),
            _ => {}
        }
        page.close();
    }
}

fn classic_figures(page: &mut Page) {
    page.open("dl.card.hud");
    page.figure(Text::Time, "dd.seconds").counter(Counter::Seconds);
    page.figure(Text::Pigs, "dd.pink").counter(Counter::Kills);
    page.figure(Text::Points, "dd.gold").counter(Counter::Score);
    page.close();
}

fn watch_bar(page: &mut Page, watch: &Watch, shown: &Recording, rival: &Recording) {
    page.open("div.watch").set("role", "group").label(Text::Watching);
    page.add("span.whose").say(if shown.owner == Owner::Player { Text::You } else { Text::Friend });
    page.slider(Action::Seek, 0, watch.length()).label(Text::Seek).counter(Counter::Tick);
    page.add("button").action(Action::PlaybackSpeed).words(watch.speed_label());
    page.set_text("title", Text::PlaybackSpeed);
    page.button(Action::Race, if std::ptr::eq(shown, rival) { Text::Race } else { Text::Rematch });
    page.close();
}
