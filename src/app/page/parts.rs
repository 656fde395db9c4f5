//! Pieces that several screens and panels share.

use super::builder::Page;
use crate::app::action::Action;
use crate::app::controls::control::Control;
use crate::app::mode::Mode;
use crate::app::profile::Profile;
use crate::app::save::runs::Figures;
use crate::app::save::settings::Setting;
use crate::app::save::store::Saving;
use crate::app::text::Text;

pub fn mute_button(page: &mut Page, profile: &Profile) {
    page.icon("button.icon.mute", Action::Change(Setting::Muted), Text::Mute)
        .pressed(profile.is_on(Setting::Muted));
}

pub fn saving_note(page: &mut Page, saving: Saving) {
    match saving {
        Saving::On => {}
        Saving::Refused => _ = page.add("p.warning").say(Text::SavingOff),
        Saving::Newer => _ = page.add("p.warning").say(Text::SavingOffNewer),
    }
}

pub fn best_figure(page: &mut Page, best: Figures) {
    page.figure(Text::Best, "dd.gold").number(best.score).speed_mark(best.speed);
}

/// Adds which keys are whose to the node last added.
pub fn seats_keys(page: &mut Page, profile: &Profile) {
    let [up, left, down, right, dive] =
        [Control::Up, Control::Left, Control::Down, Control::Right, Control::Fire]
            .map(|control| profile.key_name(control));
    page.fill(Text::SeatsKeys, &[&up, &left, &down, &right, &dive]);
}

/// Today's best, the streak, and how long today's sky lasts.
pub fn daily_standing(page: &mut Page, profile: &Profile, mode: Mode) {
    let (today, save) = (profile.today(), profile.save());
    let (best, streak) = if mode == Mode::Classic { save.daily } else { save.climb }.on(today);
    page.add("p").fill(Text::DailyBest, &[&best, &streak]);
    page.add("p.aside")
        .fill(Text::NextSky, &[&(today.minutes_left / 60), &(today.minutes_left % 60)]);
}
