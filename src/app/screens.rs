//! The three screens. A change is only ever requested, and is applied here when a tick begins.

use super::at_hand::ReplayAtHand;
use super::run::{Plan, Run};
use super::save::Record;
use super::{App, Focus, Request};
use content::names::Sound;
use rules::{Field, TICKS_PER_SECOND};

/// As long as the red takes to fade in.
pub const LOCK_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameState {
    Menu,
    Playing,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Ascent,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Ascent];

    pub fn name(self) -> &'static str {
        ["classic", "ascent"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

pub enum Change {
    Play(Plan),
    End,
    Menu,
}

impl App {
    pub(super) fn request(&mut self, change: Change) {
        self.requested = Some(change);
    }

    /// The screens form a ring, and a change goes round it through every step on the way.
    pub(super) fn apply_requested_change(&mut self) {
        let waits = matches!(&self.requested, Some(Change::Play(plan)) if plan.mode() == Mode::Ascent && !self.later.is_ready());
        let Some(change) = self.requested.take_if(|_| !waits) else { return };
        if self.state == GameState::Playing {
            self.enter_game_over();
        }
        if self.state == GameState::GameOver && !matches!(change, Change::End) {
            self.enter_menu();
        }
        if let Change::Play(plan) = change {
            self.enter_playing(plan);
        }
        (self.paused, self.panel, self.rebinding, self.notice) = (false, None, None, None);
        self.requests.push(Request::Focus(Focus::Stage));
        self.page_is_stale = true;
    }

    /// The empty world behind the menu, on the field that a run would get.
    pub(super) fn rest_world(&mut self) {
        let field = if self.mode == Mode::Ascent {
            Field::Tall
        } else {
            self.view.layout().viewport.field()
        };
        self.run = Run::idle(field);
        self.view.set_field(field);
    }

    fn enter_playing(&mut self, plan: Plan) {
        let Some(run) = self.new_run(&plan) else { return };
        (self.state, self.mode, self.score_panel) = (GameState::Playing, plan.mode(), false);
        (self.run, self.plan) = (run, plan);
        self.view.begin(self.run.scene());
        self.audio.rewind();
        self.audio.play_tuned(Sound::Start);
    }

    fn enter_game_over(&mut self) {
        (self.state, self.locked_ticks, self.score_panel) =
            (GameState::GameOver, LOCK_TICKS, false);
        self.new_best = false;
        match &self.plan {
            Plan::Watch(replay) => self.replay = ReplayAtHand::opened(replay.clone()),
            Plan::Practice(_) | Plan::Lesson => self.replay = ReplayAtHand::default(),
            _ => self.keep_result(),
        }
        if !self.run.is_over() {
            self.audio.play_tuned(Sound::Back);
        }
    }

    fn enter_menu(&mut self) {
        (self.state, self.locked_ticks, self.score_panel) = (GameState::Menu, 0, true);
        self.rest_world();
        self.view.begin(self.run.scene());
    }

    fn keep_result(&mut self) {
        let (mode, figures, code) = (self.mode, self.run.figures(), self.run.code());
        self.last_scores[mode as usize] = Some(figures.score);
        self.replay = ReplayAtHand::recorded(code.clone());
        if mode == Mode::Classic {
            self.last_code.clone_from(&code);
        }
        let (mut new_best, today) = (false, self.host.today());
        self.change_save(&mut |save| {
            new_best = figures.score > save.best(mode);
            if figures.score > 0 {
                save.add_run(mode, Record { figures, replay: code.clone().unwrap_or_default() });
            }
            if figures.day > 0 {
                save.daily.add_run(figures, today);
            }
        });
        self.new_best = new_best;
        if new_best {
            self.audio.play_fanfare();
        }
    }
}
