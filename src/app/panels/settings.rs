//! The settings panel. Every row is one button or one slider, so any device can work it.

use super::dialog::Dialog;
use crate::app::action::{Action, FileKind, Panel};
use crate::app::context::Context;
use crate::app::controls::bindings::{Binding, Bindings};
use crate::app::controls::control::Control;
use crate::app::controls::key::Key;
use crate::app::page::builder::Page;
use crate::app::profile::Profile;
use crate::app::reply::Reply;
use crate::app::request::Request;
use crate::app::run::Run;
use crate::app::save::settings::Setting;
use crate::app::text::Text;
use std::fmt::Display;

const CONTROL_NAMES: [Text; 6] =
    [Text::Up, Text::Down, Text::Left, Text::Right, Text::Fire, Text::PauseKey];

#[derive(Default)]
pub struct SettingsPanel {
    /// The control that the next key is for.
    rebinding: Option<Control>,
}

impl Dialog for SettingsPanel {
    fn name(&self) -> Panel {
        Panel::Settings
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        let (language, profile) = (page.language, &context.profile);
        page.open_panel("div.card.panel.settings", Text::Settings, true);
        page.open("button.setting").action(Action::Change(Setting::Spanish)).focused();
        page.add("span").say(Text::Language).add("b").say(Text::ThisLanguage).close();

        page.add("h3").say(Text::Sound);
        percentage(page, profile, Setting::Music, Text::Music);
        percentage(page, profile, Setting::Effects, Text::Effects);

        page.add("h3").say(Text::Play);
        percentage(page, profile, Setting::Speed, Text::Speed);
        switch(page, profile, Setting::AutoFire, Text::AutoFire);
        switch(page, profile, Setting::AutoDive, Text::AutoDive);
        let steering = if profile.is_on(Setting::Drag) { Text::Drag } else { Text::TowardFinger };
        row(page, Action::Change(Setting::Drag), Text::Steering, &language.say(steering));
        switch(page, profile, Setting::LeftHanded, Text::LeftHanded);

        page.add("h3").say(Text::Picture);
        percentage(page, profile, Setting::Shake, Text::Shake);
        percentage(page, profile, Setting::Flash, Text::Flash);
        switch(page, profile, Setting::HighContrast, Text::HighContrast);
        if profile.surroundings.can_full_screen {
            on_or_off(page, Action::ToggleFullScreen, Text::FullScreen, context.full_screen.is_on);
        }
        let renderer =
            [language.say(Text::Automatic), "WebGL2", "Canvas 2D"][profile.renderer() as usize];
        row(page, Action::Change(Setting::Renderer), Text::Renderer, &renderer);

        page.add("h3").say(Text::Keys);
        for (control, name) in Control::ALL.into_iter().zip(CONTROL_NAMES) {
            let (asking, key) = (language.say(Text::PressKey), profile.key_name(control));
            let value: &dyn Display = if self.rebinding == Some(control) { &asking } else { &key };
            row(page, Action::Rebind(control), name, value);
        }
        page.button(Action::ResetKeys, Text::ResetKeys);

        page.add("h3").say(Text::Saves);
        page.open("div.row").button(Action::Export, Text::Export);
        page.button(Action::PickFile(FileKind::Save), Text::Import).close();
        page.close_panel();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        self.rebinding = None;
        match action {
            Action::Rebind(control) => self.rebinding = Some(control),
            Action::ResetKeys => context
                .profile
                .store
                .change(&mut |save| save.choices.bindings = Bindings::default()),
            Action::ToggleFullScreen => context.requests.push(Request::ToggleFullScreen),
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn awaits_key(&self) -> bool {
        self.rebinding.is_some()
    }

    fn take_key(&mut self, key: &Key, context: &mut Context) {
        match self.rebinding.zip(Binding::of(key)) {
            Some((control, binding)) => context
                .profile
                .store
                .change(&mut |save| save.choices.bindings.set(control, binding.clone())),
            None if key.role() == "Escape" => {}
            None => return context.notice.tell(Text::KeyReserved),
        }
        self.rebinding = None;
        context.notice.clear();
    }
}

fn switch(page: &mut Page, profile: &Profile, setting: Setting, name: Text) {
    on_or_off(page, Action::Change(setting), name, profile.is_on(setting));
}

fn percentage(page: &mut Page, profile: &Profile, setting: Setting, name: Text) {
    let value = profile.setting(setting).into();
    page.open("label.setting").add("span").say(name);
    page.slider(Action::Change(setting), setting.lowest().into(), setting.highest().into());
    page.label(name).set("step", "10").set_number("value", value);
    page.add("b").number(value).words("%").close();
}

fn on_or_off(page: &mut Page, action: Action, name: Text, on: bool) {
    row(page, action, name, &page.language.say(if on { Text::On } else { Text::Off }));
}

fn row(page: &mut Page, action: Action, name: Text, value: &dyn Display) {
    page.open("button.setting").action(action);
    page.add("span").say(name).add("b").show(value).close();
}
