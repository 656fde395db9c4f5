//! Ascent's part of the page: hearts, hints, upgrades and practice.

use super::{Counter, Page};
use crate::app::controls::{Control, Device};
use crate::app::run::PLACES;
use crate::app::text::Text;
use crate::app::{Action, App, Setting};
use rules::ascent::{Boss, Rulebook, Stage, State, UpgradeId};

pub const DIFFICULTIES: [Text; 3] = [Text::Easy, Text::Normal, Text::Hard];
const SKIES: [Text; 3] = [Text::Farm, Text::Storm, Text::Orbit];
const BOSSES: [Text; 3] = [Text::Harvester, Text::Thunderhog, Text::MoonSow];

impl App {
    pub(super) fn ascent_hud(&self, page: &mut Page, book: &Rulebook, world: &State) {
        let (hearts, most) = (world.hearts.left, world.hearts.most);
        page.open("dl.card.hud");
        let in_orbit = world.course.leg == 2;
        page.figure(Text::Height, "dd.metres").flag("data-kilo", in_orbit);
        page.counter(if in_orbit { Counter::Kilometres } else { Counter::Metres });
        page.figure(Text::Points, "dd.gold").counter(Counter::Score);
        page.close();
        page.open("div.hearts")
            .set("role", "img")
            .set("aria-label", &self.language().fill(Text::Hearts, &[&hearts, &most]));
        for heart in 0..most {
            page.add("i").flag("data-lost", heart >= hearts);
        }
        page.close();
        let by_touch = self.device == Device::Touch;
        page.add("button.dive").action(Action::Dive).say(Text::Dive).flag("hidden", !by_touch);

        page.open("div.caption").set("aria-live", "polite");
        match (world.course.stage, world.course.hint, world.boss) {
            (_, Some(hint), _) => self.hint(page, hint.step),
            (Stage::Boss, _, Some(boss)) => boss_advice(page, boss.rules(book).advice.as_deref()),
            (Stage::Launch, ..) => _ = page.add("p.title").say(Text::Farm),
            (Stage::Climb, ..) => {
                _ = page.add("p.title").say(SKIES[(world.course.leg as usize + 1).min(2)])
            }
            (Stage::Ending, ..) => _ = page.add("p.title").say(Text::Ending),
            _ => {}
        }
        page.close();
    }

    pub(super) fn upgrade_panel(&self, page: &mut Page, offers: &[UpgradeId]) {
        page.open_panel("div.card.panel.upgrades", Text::Choose, false);
        for (place, &upgrade) in (0..).zip(offers) {
            let (name, effect) = texts_of(upgrade);
            page.open("button").action(Action::Choose(place)).flag("data-focus", place == 0);
            page.add("i").set("style", &format!("--upgrade:{}", upgrade.index()));
            page.add("strong").say(name).add("span").say(effect).close();
        }
        page.close_panel();
    }

    pub(super) fn practice_panel(&self, page: &mut Page) {
        let reached = self.store.save().progress.reached.max(1);
        page.open_panel("div.card.panel.practice", Text::Practice, true);
        page.add("p").say(Text::PracticeHint);
        for (index, place) in (0..).zip(PLACES) {
            let name = if place.boss { BOSSES } else { SKIES }[place.leg as usize];
            page.button(Action::Practise(place), name)
                .flag("disabled", index >= reached)
                .flag("data-focus", index == 0);
        }
        page.button(Action::Lesson, Text::Lesson);
        page.close_panel();
    }

    fn hint(&self, page: &mut Page, step: u8) {
        let (how, key) = match self.device {
            _ if self.is_on(Setting::AutoDive) => (Text::DiveByItself, ""),
            Device::Keyboard => (Text::DiveByKey, self.key_label(Control::Fire)),
            Device::Pad => (Text::DiveByKey, "A"),
            Device::Mouse => (Text::DiveByMouse, ""),
            Device::Touch => (Text::DiveByTouch, ""),
        };
        let text = [
            Text::HintShoot,
            Text::HintDive,
            Text::HintChain,
            Text::HintInterrupt,
            Text::HintCascade,
        ][usize::from(step)];
        page.add("p.hint").fill(text, &[&self.language().fill(how, &[&key])]);
    }
}

impl Page {
    pub(super) fn height(&mut self, metres: u32) -> &mut Self {
        match metres {
            ..10_000 => self.number(metres).words(" m"),
            _ => self.number(metres / 1000).words(" km"),
        }
    }
}

/// The boss's name and phase, and a dot for each burst that the phase needs.
pub(super) fn boss_status(page: &mut Page, book: &Rulebook, leg: u32, boss: Boss) {
    page.add("b").say(BOSSES[leg as usize]).words(" ").number(boss.phase + 1).words("/3");
    for burst in 0..boss.rules(book).bursts.into() {
        page.add("i").flag("data-lost", burst >= boss.bursts_left);
    }
}

fn boss_advice(page: &mut Page, advice: Option<&str>) {
    let advice = match advice {
        Some("helmet") => Text::TwistHelmet,
        Some("pan") => Text::TwistPan,
        Some("leak") => Text::TwistLeak,
        _ => return,
    };
    page.add("p.hint.brief").say(advice);
}

fn texts_of(upgrade: UpgradeId) -> (Text, Text) {
    [
        (Text::Fork, Text::ForkDoes),
        (Text::Needle, Text::NeedleDoes),
        (Text::Sneeze, Text::SneezeDoes),
        (Text::Ferment, Text::FermentDoes),
        (Text::Thunderclap, Text::ThunderclapDoes),
        (Text::Shrapnel, Text::ShrapnelDoes),
        (Text::Echo, Text::EchoDoes),
        (Text::Overfill, Text::OverfillDoes),
        (Text::Beak, Text::BeakDoes),
        (Text::Downdraft, Text::DowndraftDoes),
        (Text::Spring, Text::SpringDoes),
        (Text::Hawk, Text::HawkDoes),
    ][upgrade.index()]
}
