//! What Ascent puts in the slots over a run.

use crate::app::action::Action;
use crate::app::ascent_names::text_of;
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::controls::control::Control;
use crate::app::page::builder::Page;
use crate::app::page::node::Counter;
use crate::app::run::ascent::{AscentRun, Banner};
use crate::app::save::settings::Setting;
use crate::app::text::{Filled, Text};
use std::fmt::Display;

/// From this many metres up, the height is given in kilometres.
const HIGH: u32 = 10_000;

pub fn figures(page: &mut Page, run: &AscentRun) {
    let (high, (hearts, most)) = (run.figures().height >= HIGH, run.hearts());
    page.open("dl.card.hud");
    page.figure(Text::Height, "dd.metres").flag("data-kilo", high);
    page.counter(if high { Counter::Kilometres } else { Counter::Metres });
    page.figure(Text::Points, "dd.gold").counter(Counter::Score);
    page.close();
    page.open("div.hearts").set("role", "img");
    page.set_shown("aria-label", &page.language.fill(Text::Hearts, &[&hearts, &most]));
    for heart in 0..most {
        page.add("i").flag("data-lost", heart >= hearts);
    }
    page.close();
}

pub fn dive_button(page: &mut Page, device: Device) {
    page.add("button.dive").action(Action::Dive).say(Text::Dive);
    page.flag("hidden", device != Device::Touch);
}

/// The boss's name and phase, and a dot for each burst that the phase needs.
pub fn boss(page: &mut Page, run: &AscentRun) {
    let Some(boss) = run.boss() else { return };
    page.add("b")
        .named(&text_of(run.place()))
        .words(" ")
        .number(boss.phase + 1)
        .words("/")
        .number(boss.phases);
    for burst in 0..boss.bursts {
        page.add("i").flag("data-lost", burst >= boss.bursts_left);
    }
}

pub fn hint(page: &mut Page, run: &AscentRun, context: &Context) {
    let language = page.language;
    let Some(pattern) = run.hint().and_then(|name| language.named(&["hint", name])) else { return };
    let key = context.profile.key_name(Control::Fire);
    let (how, key): (_, &dyn Display) = match context.device {
        _ if context.profile.is_on(Setting::AutoDive) => (Text::DiveByItself, &""),
        Device::Keyboard => (Text::DiveByKey, &key),
        Device::Pad => (Text::DiveByKey, &"A"),
        Device::Mouse => (Text::DiveByMouse, &""),
        Device::Touch => (Text::DiveByTouch, &""),
    };
    page.add("p.hint").show(&Filled { pattern, values: &[&language.fill(how, &[key])] });
}

pub fn banner(page: &mut Page, run: &AscentRun) {
    match run.banner() {
        Some(Banner::Place(place)) => _ = page.add("p.title").named(&text_of(place)),
        Some(Banner::Ending) => _ = page.add("p.title").say(Text::Ending),
        None => {}
    }
}
