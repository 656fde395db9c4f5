//! What each button does. Keys and pads press the same actions.

use super::controls::{Bindings, Control, Device};
use super::run::{Plan, Run};
use super::screens::{Change, GameState};
use super::{App, FileKind, Focus, Mode, Request, Setting};
use content::names::Sound;
use rules::ascent::Start;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    SelectMode(Mode),
    Daily,
    Practise(Start),
    Lesson,
    TogglePause,
    ToggleScore,
    Dive,
    Choose(u8),
    End,
    ToMenu,
    Again,
    Open(Panel),
    Close,
    /// Steps to a setting's next value, or is its slider.
    Change(Setting),
    Rebind(Control),
    ResetKeys,
    ToggleFullScreen,
    Export,
    PickFile(FileKind),
    Retry,
    /// Offers the replay of one of the best runs.
    OpenRun(u8),
    /// The shell answers with `Input::Pasted`, from the page's text box.
    OpenPasted,
    Watch,
    Race,
    PlaybackSpeed,
    Seek,
    Send,
    Copy,
    SaveReplay,
}

/// Shown over a screen, which stays as it is underneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Settings,
    BestRuns,
    Practice,
    Offer,
    Share,
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        if self.locked_ticks > 0 && action != Action::Change(Setting::Muted) {
            return;
        }
        self.rebinding = None;
        self.page_is_stale |= action != Action::Dive;
        match action {
            Action::Start if self.state == GameState::Menu => self.play(Plan::of(self.mode)),
            Action::SelectMode(mode) if self.state == GameState::Menu => self.select_mode(mode),
            Action::Daily => self.play(Plan::Daily),
            Action::Practise(start) => self.play(Plan::Practice(start)),
            Action::Lesson => self.play(Plan::Lesson),
            Action::Again if self.state == GameState::GameOver => self.play(self.plan.again()),
            Action::End if self.state == GameState::Playing => self.request(Change::End),
            Action::ToMenu if self.state == GameState::GameOver => self.request(Change::Menu),
            Action::Watch | Action::Race => {
                let plan = if action == Action::Watch { Plan::Watch } else { Plan::Race };
                self.replay.get().cloned().into_iter().for_each(|replay| self.play(plan(replay)));
            }
            Action::TogglePause if self.paused => self.resume(),
            Action::TogglePause => self.pause(),
            Action::ToggleScore => self.score_panel ^= true,
            Action::Open(panel) => self.open(panel),
            Action::Close => self.close(),
            Action::Change(setting) => self.step_setting(setting),
            Action::Rebind(control) => self.rebinding = Some(control),
            Action::ResetKeys => self.change_save(&mut |save| save.bindings = Bindings::default()),
            Action::ToggleFullScreen => self.requests.push(Request::ToggleFullScreen),
            Action::Export => self.export(),
            Action::PickFile(kind) => self.requests.push(Request::PickFile(kind)),
            Action::Retry => self.retry(),
            Action::OpenRun(place) => self.open_best_run(place.into()),
            Action::Send => self.share(Request::Send),
            Action::Copy => self.share(Request::Copy),
            Action::SaveReplay => self.save_replay(),
            _ => self.act_on_run(action),
        }
        if !matches!(
            action,
            Action::Dive | Action::Start | Action::Again | Action::End | Action::Choose(_)
        ) {
            self.audio.play_tuned(if matches!(action, Action::Close | Action::ToMenu) {
                Sound::Back
            } else {
                Sound::Select
            });
        }
    }

    pub(super) fn slide(&mut self, action: Action, value: u32) {
        match (action, &mut self.run) {
            (Action::Change(setting), _) => {
                self.choose(setting, value);
                if setting == Setting::Effects {
                    self.audio.play_tuned(Sound::Select);
                }
            }
            (Action::Seek, Run::Watch(watch)) if self.state == GameState::Playing => {
                watch.seek(value);
                self.view.begin(self.run.scene());
                self.view.advance(0.0, self.run.scene());
            }
            _ => {}
        }
    }

    pub(super) fn pause(&mut self) {
        // A run that was about to start would otherwise begin with nobody watching.
        self.requested.take_if(|change| matches!(change, Change::Play(_)));
        self.paused = self.state == GameState::Playing;
        self.page_is_stale = true;
    }

    pub(super) fn open(&mut self, panel: Panel) {
        self.pause();
        (self.panel, self.notice) = (Some(panel), None);
        if panel == Panel::Share {
            self.begin_sharing();
        }
    }

    fn resume(&mut self) {
        (self.paused, self.panel) = (false, None);
        if self.run.takes_commands() {
            self.requests.push(Request::Focus(Focus::Stage));
        }
    }

    fn close(&mut self) {
        let Some(panel) = self.panel.take() else { return };
        // After a click, SPACE and ENTER should mean what the screen says they do.
        let by_focus =
            matches!(self.device, Device::Keyboard | Device::Pad) && panel != Panel::Offer;
        if by_focus || !self.paused {
            self.requests.push(Request::Focus(if by_focus {
                Focus::On(Action::Open(panel))
            } else {
                Focus::Stage
            }));
        }
        self.notice = None;
    }

    fn play(&mut self, plan: Plan) {
        self.request(Change::Play(plan));
        self.fetch_if_wanted();
    }

    fn select_mode(&mut self, mode: Mode) {
        (self.mode, self.requested) = (mode, None);
        self.rest_world();
        self.fetch_if_wanted();
        // The menu says that A starts.
        if self.device == Device::Pad {
            self.requests.push(Request::Focus(Focus::On(Action::Start)));
        }
    }

    fn act_on_run(&mut self, action: Action) {
        match (action, &mut self.run) {
            (Action::PlaybackSpeed, Run::Watch(watch)) => watch.next_speed(),
            (Action::Dive, Run::Ascent(run)) => run.dive_pressed = !self.paused,
            (Action::Choose(offer), Run::Ascent(run))
                if !run.world.build.offers.is_empty() && !self.paused =>
            {
                run.choice = Some(offer);
                self.requests.push(Request::Focus(Focus::Stage));
            }
            _ => {}
        }
    }
}
