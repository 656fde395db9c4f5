//! The panels. Each is a [`Dialog`] in a file of its own, and they lie in a stack over the screen.

mod almanac;
mod best_runs;
mod card;
pub mod challenge;
mod choice;
pub mod dialog;
mod nest;
mod pause;
mod practice;
pub mod replay;
mod settings;
pub mod share;
pub mod stack;

use super::action::Panel;
use super::context::Context;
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
        _ => return None,
    })
}

/// Those that need Ascent's content.
pub fn of_ascent(name: Panel, context: &mut Context) -> Option<Box<dyn Dialog>> {
    let book = context.content.book()?.clone();
    Some(match name {
        Panel::Nest => Box::new(nest::Nest),
        Panel::Almanac => Box::new(almanac::Almanac::open(book)),
        Panel::Card => Box::new(card::Card::open(&book, context)?),
        _ => return None,
    })
}
