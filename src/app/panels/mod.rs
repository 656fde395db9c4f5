//! The panels. Each is a [`Dialog`] in a file of its own, and they lie in a stack over the screen.

mod best_runs;
mod choice;
pub mod dialog;
mod pause;
mod practice;
pub mod replay;
mod settings;
pub mod share;
pub mod stack;

use super::action::Panel;
use dialog::Dialog;

/// `None` for a panel that must be given something to show.
pub fn by_name(name: Panel) -> Option<Box<dyn Dialog>> {
    Some(match name {
        Panel::Pause => Box::new(pause::Pause),
        Panel::Quit => Box::new(pause::Quit),
        Panel::Upgrade | Panel::Route => Box::new(choice::Choice(name)),
        Panel::Settings => Box::<settings::SettingsPanel>::default(),
        Panel::BestRuns => Box::new(best_runs::BestRuns),
        Panel::Practice => Box::new(practice::Practice),
        Panel::Replay | Panel::Share => return None,
    })
}
