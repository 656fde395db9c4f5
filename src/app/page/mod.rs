//! The screen's text and controls, as a flat list of nodes that the shell mirrors into the DOM.
//!
//! The whole page is built again when anything on it changes. Numbers that change all the time
//! are [`Counter`]s, which the shell reads by itself.

mod ascent;
mod builder;
mod game_over;
mod menu;
mod panels;
mod playing;
mod settings;

pub use builder::Node;

use super::controls::{Control, Device};
use super::run::{Run, World};
use super::save::Saving;
use super::screens::{Change, GameState};
use super::text::Text;
use super::{Action, App, Mode, Panel, Setting};
use builder::Page;
use rules::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Tick,
    Seconds,
    Kills,
    Score,
    Metres,
    Kilometres,
}

impl App {
    pub fn count(&self, counter: Counter) -> u32 {
        let figures = self.run.figures();
        match counter {
            Counter::Tick => figures.ticks,
            Counter::Seconds => figures.ticks / TICKS_PER_SECOND,
            Counter::Kills => figures.kills,
            Counter::Score => figures.score,
            Counter::Metres => figures.height,
            Counter::Kilometres => figures.height / 1000,
        }
    }

    pub fn changed_page(&mut self) -> Option<Vec<Node>> {
        std::mem::take(&mut self.page_is_stale).then(|| self.page())
    }

    fn page(&self) -> Vec<Node> {
        let page = &mut Page::new(self.language());
        page.open("div.ui").flag("data-contrast", self.is_on(Setting::HighContrast));
        page.flag("data-left-handed", self.is_on(Setting::LeftHanded))
            .flag("data-pad", self.device == Device::Pad);
        // These two come first and never go, since screen readers only follow regions they know.
        page.add("p.unseen").set("aria-live", "polite").words(&self.announcement());
        page.add("p.notice")
            .set("role", "status")
            .words(self.notice.as_ref().map_or("", |notice| &notice.0));

        let pause_panel = self.paused && !matches!(self.run, Run::Watch(_));
        let offers = if let World::Ascent(world) = self.run.world() {
            Some(&world.build.offers[..])
        } else {
            None
        };
        let offers = offers.filter(|offers| !offers.is_empty() && self.state == GameState::Playing);
        page.open(
            ["div.screen.menu", "div.screen.playing", "div.screen.game-over"][self.state as usize],
        );
        page.flag("inert", self.panel.is_some() || pause_panel || offers.is_some());
        match self.state {
            GameState::Menu => self.menu(page),
            GameState::Playing => self.playing(page),
            GameState::GameOver => self.game_over(page),
        }
        page.close();

        match (self.panel, offers) {
            (Some(Panel::Settings), _) => self.settings_panel(page),
            (Some(Panel::BestRuns), _) => self.best_runs_panel(page),
            (Some(Panel::Practice), _) => self.practice_panel(page),
            (Some(Panel::Offer), _) => self.offer_panel(page),
            (Some(Panel::Share), _) => self.share_panel(page),
            _ if pause_panel => self.pause_panel(page),
            (None, Some(offers)) => self.upgrade_panel(page, offers),
            (None, None) => {}
        }
        self.loading(page);
        if self.options.debug {
            self.debug_text(page);
        }
        page.finish()
    }

    fn announcement(&self) -> String {
        let language = self.language();
        let text = match self.state {
            GameState::Menu => Text::MenuIsUp,
            GameState::Playing if self.paused => Text::GameIsPaused,
            GameState::Playing => Text::GameIsOn,
            GameState::GameOver => Text::GameIsOver,
        };
        language.fill(text, &[&self.final_score()])
    }

    fn loading(&self, page: &mut Page) {
        let wants_ascent =
            matches!(&self.requested, Some(Change::Play(plan)) if plan.mode() == Mode::Ascent);
        if self.later.has_failed() {
            page.open("div.loading").set("role", "alert");
            page.add("p").say(Text::LoadFailed);
            page.button(Action::Retry, Text::Retry);
            page.close();
        } else if wants_ascent && !self.later.is_ready() || self.later.holds_up_the_picture() {
            page.add("p.loading").set("role", "status").say(Text::Loading);
        }
    }

    fn debug_text(&self, page: &mut Page) {
        let (labels, log) = self.view.debug_text(self.run.scene());
        page.open("div.debug").set("aria-hidden", "true");
        page.add("pre").words(&log);
        for (at, label) in labels {
            page.add("span")
                .words(&label)
                .set("style", &format!("left:{}px;top:{}px", at.x as i32, at.y as i32));
        }
        page.close();
    }

    fn mute_button(&self, page: &mut Page) {
        page.icon("button.icon.mute", Action::Change(Setting::Muted), Text::Mute)
            .pressed(self.is_on(Setting::Muted));
    }

    fn saving_note(&self, page: &mut Page) {
        match self.store.saving {
            Saving::On => {}
            Saving::Refused => _ = page.add("p.warning").say(Text::SavingOff),
            Saving::Newer => _ = page.add("p.warning").say(Text::SavingOffNewer),
        }
    }

    fn key_label(&self, control: Control) -> &str {
        match self.store.save().bindings.get(control) {
            ("Space", _) => self.language().say(Text::SpaceKey),
            (_, label) => label,
        }
    }
}
