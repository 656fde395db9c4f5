//! Where the player is: a screen, and the panels over it.
//!
//! An action goes to the top panel, then to the screen, and last to what holds everywhere.

use super::action::{Action, Panel};
use super::ascent_content::AscentContent;
use super::context::Context;
use super::mode::Mode;
use super::panels::challenge::ChallengePanel;
use super::panels::dialog::Dialog;
use super::panels::replay::ReplayPanel;
use super::panels::share::Share;
use super::panels::stack::Stack;
use super::recording::Recording;
use super::reply::{Change, Reply};
use super::request::{Focus, Request};
use super::run::Run;
use super::run::ascent::AscentRun;
use super::screens::Screen;
use super::screens::menu::Menu;
use super::{challenge, panels, sharing};
use crate::deferred::deferred;
use crate::view::Scene;
use rules::TICKS_PER_SECOND;
use std::rc::Rc;

/// As long as the red takes to fade in.
pub const LOCK_TICKS: u32 = TICKS_PER_SECOND / 2;
/// As long as a double tap takes.
const DOUBLE_TAP_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;

/// What waits for Ascent's content, which has the code and the words for it.
pub enum Errand {
    Open(Panel, Option<Action>),
    /// Offers the one in this text.
    Challenge(String),
}

pub struct Navigator {
    pub screen: Screen,
    pub panels: Stack,
    pub requested: Option<Change>,
    pub errand: Option<Errand>,
    /// Where closing a replay goes back to.
    pub behind_replay: Option<(Screen, Stack)>,
    /// Ticks for which presses are ignored, so that a mashed key cannot skip a screen.
    pub locked_ticks: u32,
    /// Ticks for which a tap off the buttons is taken for the second of two.
    echo_ticks: u32,
}

impl Navigator {
    pub fn new(context: &Context) -> Self {
        Self {
            screen: Screen::Menu(Menu::new(context, false)),
            panels: Stack::default(),
            requested: None,
            errand: None,
            behind_replay: None,
            locked_ticks: 0,
            echo_ticks: 0,
        }
    }

    pub fn is_paused(&self) -> bool {
        match self.screen.run() {
            Run::Watch(watch) => self.screen.is_playing() && watch.paused,
            _ => self.panels.has(Panel::Pause),
        }
    }

    /// The world is ticking.
    pub fn is_live(&self) -> bool {
        self.screen.is_playing() && !self.is_paused()
    }

    /// The controls move the bird, rather than a menu's focus.
    pub fn is_steering(&self) -> bool {
        self.is_live() && self.screen.run().takes_commands()
    }

    /// Two players are in a run.
    pub fn is_paired(&self) -> bool {
        self.screen.is_playing() && self.screen.run().ascent().is_some_and(AscentRun::is_paired)
    }

    /// The seat whose turn it is, in a choice that is on top.
    pub fn chooser(&self) -> Option<usize> {
        self.panels.top().filter(|top| top.is_part_of_run())?;
        self.screen.run().ascent()?.chooser()
    }

    /// What is drawn: the top panel's exhibit, or else the screen's run.
    pub fn scene(&self) -> Scene<'_> {
        let exhibit = self.panels.top().and_then(Dialog::exhibit);
        exhibit.map_or_else(|| self.screen.run().scene(), |(_, scene)| Scene::Ascent(scene))
    }

    pub fn is_locked(&self) -> bool {
        self.locked_ticks > 0
    }

    /// A run has been asked for that cannot start yet.
    pub fn waits_for(&self, content: &AscentContent) -> bool {
        matches!(&self.requested, Some(Change::Play(plan)) if plan.mode() == Mode::Ascent)
            && !content.is_ready()
    }

    /// No panel is open but the pause panel or a choice, so the keys for pausing work.
    pub fn is_in_run(&self) -> bool {
        let of_run = |top: &dyn Dialog| top.is_part_of_run() || top.name() == Panel::Pause;
        self.screen.is_playing() && self.panels.top().is_none_or(of_run)
    }

    /// What Escape and a pad's B do: one step back.
    pub fn back(&self) -> Option<Action> {
        match self.panels.top() {
            Some(_) if self.is_in_run() => Some(Action::TogglePause),
            Some(_) => Some(Action::Close),
            None => self.screen.back(),
        }
    }

    pub fn tap(&self) -> Option<Action> {
        self.screen.tap().filter(|_| self.panels.top().is_none() && self.echo_ticks == 0)
    }

    pub fn count_down(&mut self) {
        self.locked_ticks = self.locked_ticks.saturating_sub(1);
        self.echo_ticks = self.echo_ticks.saturating_sub(1);
    }

    /// What a finger has just uncovered must not be pressed by the same finger's second tap.
    pub fn expect_echo(&mut self, context: &Context) {
        let by_pointer = !context.device.moves_focus() && !self.screen.is_playing();
        self.echo_ticks = if by_pointer { DOUBLE_TAP_TICKS } else { 0 };
    }

    /// Returns whether the run jumped to another moment.
    pub fn act(&mut self, action: Action, context: &mut Context) -> bool {
        let paused = self.is_paused();
        let mut reply =
            self.panels.top_mut().map_or(Reply::NotMine, |top| top.act(action, context));
        if let Reply::NotMine = reply {
            reply = self.screen.act(action, context, paused);
        }
        let opener = context.device.moves_focus().then_some(action);
        match reply {
            Reply::NotMine => self.act_anywhere(action, opener, context),
            Reply::Done => {}
            Reply::Jumped => return true,
            Reply::Offer(recording) => self.open(Box::new(ReplayPanel(recording)), opener, context),
            Reply::Share(recording) => {
                let share = Share::begin(recording, context);
                self.open(Box::new(share), opener, context);
            }
            Reply::Close => self.close(context),
            Reply::Change(change) => self.requested = Some(change),
        }
        if let Action::SelectMode(_) = action {
            self.cancel_start();
            self.errand = None;
        }
        false
    }

    /// Offers a replay that came from outside.
    pub fn offer(&mut self, recording: Option<Rc<Recording>>, context: &mut Context) {
        if let Some(recording) = recording {
            self.open(Box::new(ReplayPanel(recording)), None, context);
        }
    }

    /// Call it once Ascent's content is there.
    pub fn run_errand(&mut self, context: &mut Context) {
        let Some(errand) = self.errand.take() else { return };
        deferred(|| match errand {
            Errand::Open(name, opener) => {
                if let Some(panel) = panels::of_ascent(name, context) {
                    self.open(panel, opener, context);
                }
            }
            Errand::Challenge(text) => match challenge::open(&text) {
                Ok(rival) => self.open(Box::new(ChallengePanel(Rc::new(rival))), None, context),
                Err(why) => {
                    context.notice.tell(why);
                    context.forget_link();
                }
            },
        });
    }

    pub fn pause(&mut self, context: &mut Context) {
        // A run that was about to start would otherwise begin with nobody watching.
        self.cancel_start();
        if let (true, Screen::Playing(playing)) = (self.is_live(), &mut self.screen) {
            playing.pause(&mut context.profile.store);
            // A replay is paused in order to be looked at.
            if !matches!(playing.run, Run::Watch(_)) {
                self.push(Panel::Pause);
            }
        }
    }

    /// Has a choice open for as long as the run waits for it.
    pub fn follow_run(&mut self, context: &mut Context) {
        let run = self.screen.run().ascent().filter(|_| self.screen.is_playing());
        let open = [Panel::Upgrade, Panel::Route].into_iter().find(|&name| self.panels.has(name));
        match (run.and_then(|run| run.choice()), open) {
            (Some(choice), _) if self.panels.top().is_none() => {
                self.push(choice);
                self.locked_ticks = LOCK_TICKS;
            }
            (None, Some(open)) => {
                self.panels.close_from(open);
                context.focus(Focus::Stage);
            }
            _ => {}
        }
    }

    fn act_anywhere(&mut self, action: Action, opener: Option<Action>, context: &mut Context) {
        match action {
            Action::TogglePause if self.is_paused() => self.resume(context),
            Action::TogglePause => self.pause(context),
            // These belong to a run, and would be left over a screen that has none.
            Action::Open(Panel::Pause | Panel::Upgrade | Panel::Route) => {}
            Action::Open(Panel::Quit) if !self.screen.is_playing() => {}
            // The menu's scene makes way for the almanac's, which a run's could not.
            Action::Open(Panel::Nest | Panel::Almanac)
                if !matches!(self.screen, Screen::Menu(_)) => {}
            Action::Open(name @ (Panel::Nest | Panel::Almanac | Panel::Card)) => {
                self.errand = Some(Errand::Open(name, opener))
            }
            Action::Open(name) => panels::by_name(name)
                .into_iter()
                .for_each(|panel| self.open(panel, opener, context)),
            Action::Close => self.close(context),
            Action::Change(setting) => context.profile.step(setting),
            Action::Export => context.requests.push(sharing::export(&mut context.profile.store)),
            Action::PickFile(kind) => context.requests.push(Request::PickFile(kind)),
            Action::Retry => {
                context.content.forget_failure();
                context.requests.push(Request::RetryArt);
            }
            _ => {}
        }
    }

    fn cancel_start(&mut self) {
        self.requested.take_if(|change| matches!(change, Change::Play(_)));
    }

    fn push(&mut self, name: Panel) {
        panels::by_name(name).into_iter().for_each(|panel| self.panels.push(panel, None));
    }

    fn open(&mut self, panel: Box<dyn Dialog>, opener: Option<Action>, context: &mut Context) {
        self.pause(context);
        self.panels.push(panel, opener);
        context.notice.clear();
    }

    fn close(&mut self, context: &mut Context) {
        if self.panels.top().is_none_or(Dialog::is_part_of_run) {
            return;
        }
        // After a click, SPACE and ENTER should mean what the screen says they do.
        match self.panels.pop().filter(|_| context.device.moves_focus()) {
            Some(opener) => context.focus(Focus::On(opener)),
            None if self.panels.top().is_none() => context.focus(Focus::Stage),
            None => {}
        }
        context.notice.clear();
        self.expect_echo(context);
    }

    fn resume(&mut self, context: &mut Context) {
        self.panels.close_from(Panel::Pause);
        if let Screen::Playing(playing) = &mut self.screen
            && let Run::Watch(watch) = &mut playing.run
        {
            (watch.paused, self.panels) = (false, Stack::default());
        }
        if self.is_steering() {
            context.focus(Focus::Stage);
        }
    }
}
