//! The nest: the birds, the missions that unlock them, and the ways to fly.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::page::mission_parts;
use crate::app::page::parts::seats_keys;
use crate::app::profile::Profile;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::run::missions::Attempt;
use crate::app::run::setup::{chosen_bird, chosen_level, has_bird, missions_done};
use crate::app::save::settings::Setting;
use crate::app::text::Text;
use crate::deferred::deferred;
use rules::ascent::Rulebook;
use rules::ascent::book::Reward;
use std::fmt::Display;

pub struct Nest;

impl Dialog for Nest {
    fn name(&self) -> Panel {
        Panel::Nest
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        let Some(book) = context.content.book() else { return };
        deferred(|| {
            page.open_panel("div.card.panel.nest", Text::Nest, true);
            birds(page, book, &context.profile);
            missions(page, book, &context.profile);
            page.open("div.row").button(Action::Open(Panel::Almanac), Text::Almanac);
            page.main_button(Action::Start, Text::Fly).close();
            ways_to_fly(page, book, &context.profile);
            page.close_panel();
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let (Some(book), profile) = (context.content.book(), &mut context.profile) else {
            return Reply::NotMine;
        };
        deferred(|| act(action, book, profile))
    }
}

fn act(action: Action, book: &Rulebook, profile: &mut Profile) -> Reply {
    let (setting, value) = match action {
        // The menu starts it, with what was chosen here rather than in the address.
        Action::Start => {
            profile.options.daily = false;
            return Reply::NotMine;
        }
        Action::PickBird(place) => match book.birds.ids().nth(place.into()) {
            Some(bird) if has_bird(book, profile, bird) => (Setting::Bird, bird.index() as u32),
            _ => return Reply::Done,
        },
        Action::Change(setting @ Setting::SecondBird) => {
            let now = chosen_bird(book, profile, setting);
            let next = book.birds.ids().find(|&bird| bird > now && has_bird(book, profile, bird));
            (setting, next.unwrap_or(book.course.bird).index() as u32)
        }
        Action::Change(setting @ Setting::Level) => {
            (setting, (u32::from(chosen_level(book, profile)) + 1) % (top_level(book, profile) + 1))
        }
        _ => return Reply::NotMine,
    };
    profile.choose(setting, value);
    Reply::Done
}

fn top_level(book: &Rulebook, profile: &Profile) -> u32 {
    profile.save().journal.cleared.min(book.levels.steps.len() as u32)
}

fn birds(page: &mut Page, book: &Rulebook, profile: &Profile) {
    let chosen = chosen_bird(book, profile, Setting::Bird);
    page.open("div.birds").set("role", "group").label(Text::Birds);
    for bird in book.birds.ids() {
        let (is_open, place) = (has_bird(book, profile, bird), bird.index());
        page.open("button").action(Action::PickBird(place as u8)).pressed(bird == chosen);
        page.flag("disabled", !is_open).flag("data-focus", bird == chosen);
        page.add("i").set_shown("style", &format_args!("--bird:{place}"));
        page.add("span");
        match is_open {
            true => page.named(&["bird", &book[bird].name]),
            false => page.fill(Text::MissionCount, &[&book.missions.price(Reward::Bird(bird))]),
        };
        page.close();
    }
    page.close();
    page.add("p.aside").named(&["bird", &book[chosen].name, "does"]);
}

fn missions(page: &mut Page, book: &Rulebook, profile: &Profile) {
    let (done, all) = (missions_done(book, profile), book.missions.list.len());
    page.add("h3").say(Text::Missions).show(&format_args!(" {done}/{all}"));
    page.open("ul.missions");
    for place in book.missions.active(|name| profile.save().journal.missions.has(name)) {
        mission_parts::item(page, book, &Attempt::new(place));
    }
    page.close();
    let next = book.missions.rewards.iter().filter(|it| it.0 > done).min_by_key(|it| it.0);
    page.add("p.aside");
    match next {
        Some(&(price, reward)) => {
            let name = mission_parts::reward_name(page.language, book, reward);
            page.fill(Text::NextReward, &[&price, &name])
        }
        None => page.say(Text::AllUnlocked),
    };
}

fn ways_to_fly(page: &mut Page, book: &Rulebook, profile: &Profile) {
    let (language, journal) = (page.language, &profile.save().journal);
    let (paired, has_won) = (profile.is_on(Setting::TwoPlayers), journal.cleared > 0);
    page.add("h3").say(Text::WaysToFly);
    row(page, Setting::TwoPlayers, Text::Players, &(1 + u8::from(paired)), true);
    let second = &book[chosen_bird(book, profile, Setting::SecondBird)].name;
    row(page, Setting::SecondBird, Text::SecondBird, &language.name(&["bird", second]), paired);
    seats_keys(page.add("p.aside").flag("hidden", !paired), profile);
    page.words(". ").say(Text::SeatsPads);

    let endless = language.say(if profile.is_endless() { Text::On } else { Text::Off });
    row(page, Setting::Endless, Text::EndlessFlight, &endless, has_won);
    page.add("p.aside").flag("hidden", journal.height == 0).say(Text::HeightRecord).words(" ");
    page.height(journal.height);
    let (level, top) = (chosen_level(book, profile), top_level(book, profile));
    row(page, Setting::Level, Text::Level, &format_args!("{level}/{top}"), has_won);
    page.add("p.aside");
    match level {
        _ if !has_won => page.say(Text::WinToUnlock),
        0 => page.say(Text::AboutLevels),
        _ => {
            const NUMERALS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
            let step = NUMERALS.get(usize::from(level) - 1).copied().unwrap_or_default();
            page.named(&["level", step]).words(" ").say(Text::LevelsStack)
        }
    };
}

/// Hidden rather than left out, so that the focus and the scrolling stay where they are.
fn row(page: &mut Page, setting: Setting, name: Text, value: &dyn Display, shown: bool) {
    page.open("button.setting").action(Action::Change(setting)).flag("hidden", !shown);
    page.add("span").say(name).add("b").show(value).close();
}
