//! The three screens. Each has its state, what its keys and buttons do, and its page.

mod ascent_hud;
pub mod game_over;
mod hud;
pub mod menu;
pub mod playing;
mod report;

use super::action::Action;
use super::context::Context;
use super::controls::key::Key;
use super::reply::Reply;
use super::run::Run;
use game_over::GameOver;
use menu::Menu;
use playing::Playing;

pub enum Screen {
    Menu(Menu),
    Playing(Playing),
    GameOver(GameOver),
}

impl Screen {
    /// As `snapshot()` gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu(_) => "menu",
            Self::Playing(_) => "playing",
            Self::GameOver(_) => "game_over",
        }
    }

    pub fn run(&self) -> &Run {
        match self {
            Self::Menu(menu) => &menu.backdrop,
            Self::Playing(playing) => &playing.run,
            Self::GameOver(ended) => &ended.run,
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_))
    }

    pub fn shows_scores(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.shows_scores,
            Self::Playing(playing) => playing.shows_scores,
            Self::GameOver(_) => false,
        }
    }

    pub fn act(&mut self, action: Action, context: &mut Context, paused: bool) -> Reply {
        match self {
            Self::Menu(_) => Menu::act(action, context),
            Self::Playing(playing) => playing.act(action, paused),
            Self::GameOver(ended) => ended.act(action),
        }
    }

    pub fn key(&self, key: &Key) -> Option<Action> {
        match self {
            Self::Menu(_) => Menu::key(key),
            Self::Playing(playing) => playing.key(key),
            Self::GameOver(_) => GameOver::key(key),
        }
    }

    /// What a pad's Start does.
    pub fn main_action(&self) -> Action {
        match self {
            Self::Menu(_) => Action::Start,
            Self::Playing(_) => Action::TogglePause,
            Self::GameOver(_) => Action::Again,
        }
    }

    /// What a pad's B does, and during a run what Escape does.
    pub fn back(&self) -> Option<Action> {
        match self {
            Self::Menu(_) => None,
            Self::Playing(playing) => Some(playing.back()),
            Self::GameOver(_) => Some(Action::ToMenu),
        }
    }

    /// What a touch or a click off the buttons does.
    pub fn tap(&self) -> Option<Action> {
        match (self, self.run()) {
            (Self::Menu(_), _) => Some(Action::Start),
            (Self::Playing(_), Run::Watch(_)) => Some(Action::TogglePause),
            _ => None,
        }
    }
}
