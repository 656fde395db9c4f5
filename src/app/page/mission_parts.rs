//! Missions and what they unlock: beside the field, in panels and at a run's end.

use super::builder::Page;
use crate::app::run::missions::Attempt;
use crate::app::text::{Filled, Language};
use rules::ascent::Rulebook;
use rules::ascent::book::{Mission, Reward};

/// Adds what it asks for to the node last added.
pub fn words(page: &mut Page, mission: &Mission) {
    let pattern = page.language.named(&["mission", &mission.name]).unwrap_or_default();
    page.show(&Filled { pattern, values: &[&mission.needs] });
}

/// Adds how far it has got, where there is more to that than done or not.
pub fn progress(page: &mut Page, book: &Rulebook, attempt: &Attempt) {
    let needs = attempt.mission(book).needs;
    match attempt.progress {
        0 => {}
        _ if attempt.done_at.is_some() => {}
        got if needs < 100 => _ = page.show(&format_args!(" *{got}/{needs}*")),
        got => _ = page.show(&format_args!(" *{}%*", u64::from(got) * 100 / u64::from(needs))),
    }
}

pub fn item(page: &mut Page, book: &Rulebook, attempt: &Attempt) {
    page.open("li").flag("data-done", attempt.done_at.is_some()).add("span");
    words(page, attempt.mission(book));
    progress(page, book, attempt);
    page.close();
}

pub fn list(page: &mut Page, book: &Rulebook, attempts: &[Attempt]) {
    page.open("ul.missions");
    attempts.iter().for_each(|attempt| item(page, book, attempt));
    page.close();
}

pub fn reward_name(language: Language, book: &Rulebook, reward: Reward) -> &str {
    match reward {
        Reward::Bird(bird) => language.name(&["bird", &book[bird].name]),
        Reward::Upgrade(upgrade) => language.name(&["upgrade", &book[upgrade].name]),
    }
}
