//! The settings panel. Every row is one button or one slider, so any device can work it.

use super::Page;
use crate::app::controls::Control;
use crate::app::text::Text;
use crate::app::{Action, App, FileKind, Setting};

const CONTROL_NAMES: [Text; 6] =
    [Text::Up, Text::Down, Text::Left, Text::Right, Text::Fire, Text::PauseKey];

impl App {
    pub(super) fn settings_panel(&self, page: &mut Page) {
        let language = page.language;
        page.open_panel("div.card.panel.settings", Text::Settings, true);
        row(
            page,
            Action::Change(Setting::Spanish),
            Text::Language,
            language.say(Text::ThisLanguage),
            true,
        );

        page.add("h3").say(Text::Sound);
        self.percentage(page, Setting::Music, Text::Music);
        self.percentage(page, Setting::Effects, Text::Effects);

        page.add("h3").say(Text::Play);
        self.percentage(page, Setting::Speed, Text::Speed);
        self.switch(page, Setting::AutoFire, Text::AutoFire);
        self.switch(page, Setting::AutoDive, Text::AutoDive);
        let steering = if self.is_on(Setting::Drag) { Text::Drag } else { Text::TowardFinger };
        row(page, Action::Change(Setting::Drag), Text::Steering, language.say(steering), false);
        self.switch(page, Setting::LeftHanded, Text::LeftHanded);

        page.add("h3").say(Text::Picture);
        self.percentage(page, Setting::Shake, Text::Shake);
        self.percentage(page, Setting::Flash, Text::Flash);
        self.switch(page, Setting::HighContrast, Text::HighContrast);
        on_or_off(page, Action::ToggleFullScreen, Text::FullScreen, self.full_screen);
        let renderer =
            [language.say(Text::Automatic), "WebGL2", "Canvas 2D"][self.renderer() as usize];
        row(page, Action::Change(Setting::Renderer), Text::Renderer, renderer, false);

        page.add("h3").say(Text::Keys);
        for (control, name) in Control::ALL.into_iter().zip(CONTROL_NAMES) {
            let key = if self.rebinding == Some(control) {
                language.say(Text::PressKey)
            } else {
                self.key_label(control)
            };
            row(page, Action::Rebind(control), name, key, false);
        }
        page.button(Action::ResetKeys, Text::ResetKeys);

        page.add("h3").say(Text::Saves);
        page.open("div.row").button(Action::Export, Text::Export);
        page.button(Action::PickFile(FileKind::Save), Text::Import).close();
        page.close_panel();
    }

    fn switch(&self, page: &mut Page, setting: Setting, name: Text) {
        on_or_off(page, Action::Change(setting), name, self.is_on(setting));
    }

    fn percentage(&self, page: &mut Page, setting: Setting, name: Text) {
        let value = self.setting(setting).into();
        page.open("label.setting").add("span").say(name);
        page.slider(Action::Change(setting), setting.lowest().into(), setting.highest().into());
        page.label(name).set("step", "10").set_number("value", value);
        page.add("b").number(value).words("%").close();
    }
}

fn on_or_off(page: &mut Page, action: Action, name: Text, on: bool) {
    row(page, action, name, page.language.say(if on { Text::On } else { Text::Off }), false);
}

fn row(page: &mut Page, action: Action, name: Text, value: &str, first: bool) {
    page.open("button.setting").action(action).flag("data-focus", first);
    page.add("span").say(name).add("b").words(value).close();
}
