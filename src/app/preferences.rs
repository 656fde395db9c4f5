//! The settings in force: the address first, then the player's choice, then the device.

use super::save::Save;
use super::text::Text;
use super::{App, Language, Renderer, Setting};
use crate::view::Comfort;

impl App {
    pub fn language(&self) -> Language {
        if self.is_on(Setting::Spanish) { Language::Spanish } else { Language::English }
    }

    pub fn renderer(&self) -> Renderer {
        [Renderer::Automatic, Renderer::WebGl2, Renderer::Canvas2d]
            [usize::from(self.setting(Setting::Renderer))]
    }

    pub(super) fn setting(&self, setting: Setting) -> u8 {
        let (options, device) = (&self.options, &self.surroundings);
        let (from_address, usual) = match setting {
            Setting::Spanish => {
                (options.language.map(|language| language as u8), device.language as u8)
            }
            Setting::Renderer => (options.renderer.map(|renderer| renderer as u8), setting.usual()),
            Setting::Shake if device.reduced_motion => (None, 0),
            Setting::Flash if device.reduced_motion => (None, 30),
            Setting::HighContrast => (None, device.more_contrast.into()),
            _ => (None, setting.usual()),
        };
        from_address.or(self.store.save().settings.chosen(setting)).unwrap_or(usual)
    }

    pub(super) fn is_on(&self, setting: Setting) -> bool {
        self.setting(setting) != 0
    }

    pub(super) fn step_setting(&mut self, setting: Setting) {
        let value = self.setting(setting);
        self.choose(
            setting,
            if value < setting.highest() { value + 1 } else { setting.lowest() }.into(),
        );
    }

    pub(super) fn choose(&mut self, setting: Setting, value: u32) {
        match setting {
            Setting::Spanish => (self.options.language, self.notice) = (None, None),
            Setting::Renderer => self.options.renderer = None,
            _ => {}
        }
        self.change_save(&mut |save| _ = save.settings.choose(setting, value));
    }

    pub(super) fn change_save(&mut self, change: &mut dyn FnMut(&mut Save)) {
        self.store.change(self.host.as_mut(), change);
        self.save_changed();
    }

    /// Passes the settings on to the parts that follow them.
    pub(super) fn save_changed(&mut self) {
        let share = |setting| f32::from(self.setting(setting)) / 100.0;
        let comfort = Comfort {
            shake: share(Setting::Shake),
            flash: share(Setting::Flash),
            high_contrast: self.is_on(Setting::HighContrast),
            still_sky: self.surroundings.reduced_motion,
        };
        let audible = f32::from(!self.is_on(Setting::Muted));
        self.audio.set_volumes(share(Setting::Music) * audible, share(Setting::Effects) * audible);
        self.view.set_comfort(comfort);
        if std::mem::take(&mut self.store.set_aside) {
            self.tell(Text::SetAside);
        }
        self.page_is_stale = true;
    }
}
