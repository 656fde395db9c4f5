//! The whole page: the screen, the top panel, and the messages over both.

use super::builder::Page;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::navigator::Navigator;
use crate::app::save::settings::Setting;
use crate::app::screens::Screen;
use crate::app::screens::menu::Menu;
use crate::app::text::Text;
use crate::view::{Scene, View};

pub fn build(page: &mut Page, navigator: &Navigator, context: &Context, view: &View) {
    let (profile, screen) = (&context.profile, &navigator.screen);
    page.begin(profile.language());
    page.open("div.ui").flag("data-contrast", profile.is_on(Setting::HighContrast));
    page.flag("data-left-handed", profile.is_on(Setting::LeftHanded))
        .flag("data-pad", context.device == Device::Pad);
    // These two come first and never go, since screen readers only follow regions they know.
    page.add("p.unseen").set("aria-live", "polite");
    match screen {
        Screen::Menu(_) => page.say(Text::MenuIsUp),
        Screen::Playing(_) if navigator.is_paused() => page.say(Text::GameIsPaused),
        Screen::Playing(_) => page.say(Text::GameIsOn),
        Screen::GameOver(ended) => page.fill(Text::GameIsOver, &[&ended.run.figures().score]),
    };
    page.add("p.notice").set("role", "status");
    if let Some((text, number)) = context.notice.message {
        page.fill(text, &[&number]);
    }

    let panel = navigator.panels.top();
    page.open(match screen {
        Screen::Menu(_) => "div.screen.menu",
        Screen::Playing(_) => "div.screen.playing",
        Screen::GameOver(_) => "div.screen.game-over",
    });
    page.flag("inert", panel.is_some());
    match screen {
        Screen::Menu(_) => Menu::page(page, context),
        Screen::Playing(playing) => playing.page(page, context, navigator.is_paused()),
        Screen::GameOver(ended) => ended.page(page, context, navigator.is_locked()),
    }
    page.close();
    if let Some(panel) = panel {
        panel.page(page, context, screen.run());
    }

    if context.content.has_failed() {
        page.open("div.loading").set("role", "alert");
        page.add("p").say(Text::LoadFailed);
        page.button(Action::Retry, Text::Retry);
        page.close();
    } else if navigator.waits_for(&context.content)
        || navigator.errand.is_some()
        || context.content.holds_up_the_picture()
    {
        page.add("p.loading").set("role", "status").say(Text::Loading);
    }
    if profile.options.debug {
        debug_text(page, view, screen.run().scene());
    }
}

fn debug_text(page: &mut Page, view: &View, scene: Scene) {
    let (labels, log) = view.debug_text(scene);
    page.open("div.debug").set("aria-hidden", "true");
    page.add("pre").words(&log);
    for (at, label) in labels {
        page.add("span")
            .words(&label)
            .set_shown("style", &format_args!("left:{}px;top:{}px", at.x as i32, at.y as i32));
    }
    page.close();
}
