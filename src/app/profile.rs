//! The settings in force: the address first, then the player's choice, then the device.

use super::ascent_names::{DIFFICULTIES, RULES_EDITION};
use super::controls::control::Control;
use super::controls::key_name::KeyName;
use super::host::{Surroundings, Today};
use super::mode::Mode;
use super::options::{Options, Renderer};
use super::save::contents::Save;
use super::save::runs::{Kind, Table};
use super::save::settings::Setting;
use super::save::store::Store;
use super::text::Language;

pub struct Profile {
    pub store: Store,
    pub options: Options,
    pub surroundings: Surroundings,
}

impl Profile {
    pub fn save(&self) -> &Save {
        self.store.save()
    }

    pub fn today(&self) -> Today {
        self.store.host.today()
    }

    pub fn language(&self) -> Language {
        if self.is_on(Setting::Spanish) { Language::Spanish } else { Language::English }
    }

    pub fn renderer(&self) -> Renderer {
        [Renderer::Automatic, Renderer::WebGl2, Renderer::Canvas2d]
            [usize::from(self.setting(Setting::Renderer))]
    }

    pub fn key_name(&self, control: Control) -> KeyName<'_> {
        KeyName::of(control, &self.save().choices.bindings, self.language())
    }

    /// The name of Ascent's chosen difficulty.
    pub fn difficulty(&self) -> &'static str {
        DIFFICULTIES[usize::from(self.setting(Setting::Difficulty))]
    }

    /// Where a run that started now would be entered.
    pub fn table(&self, mode: Mode) -> Table<'static> {
        match mode {
            Mode::Classic => Table::CLASSIC,
            Mode::Ascent => Table::ascent(RULES_EDITION, self.difficulty(), self.kind_of_run()),
        }
    }

    /// Of the run of Ascent that the menu would start.
    pub fn kind_of_run(&self) -> Kind {
        match self.options.daily {
            true => Kind::Daily,
            false => {
                Kind::Own { endless: self.is_endless(), paired: self.is_on(Setting::TwoPlayers) }
            }
        }
    }

    pub fn is_endless(&self) -> bool {
        self.is_on(Setting::Endless) && self.save().journal.cleared > 0
    }

    /// The chosen level, as far as it has been earned.
    pub fn level(&self) -> u32 {
        self.save().journal.cleared.min(self.setting(Setting::Level).into())
    }

    pub fn setting(&self, setting: Setting) -> u8 {
        let (options, device) = (&self.options, &self.surroundings);
        let (from_address, usual) = match setting {
            Setting::Spanish => {
                (options.language.map(|language| language as u8), device.language as u8)
            }
            Setting::Renderer => (options.renderer.map(|renderer| renderer as u8), setting.usual()),
            Setting::TwoPlayers => (options.two_players.map(u8::from), setting.usual()),
            Setting::Shake if device.reduced_motion => (None, 0),
            Setting::Flash if device.reduced_motion => (None, 30),
            Setting::HighContrast => (None, device.more_contrast.into()),
            _ => (None, setting.usual()),
        };
        from_address.or(self.save().choices.settings.chosen(setting)).unwrap_or(usual)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.setting(setting) != 0
    }

    /// To its next value, round and round.
    pub fn step(&mut self, setting: Setting) {
        let value = self.setting(setting);
        let next = if value < setting.highest() { value + 1 } else { setting.lowest() };
        self.choose(setting, next.into());
    }

    pub fn choose(&mut self, setting: Setting, value: u32) {
        match setting {
            Setting::Spanish => self.options.language = None,
            Setting::Renderer => self.options.renderer = None,
            Setting::TwoPlayers => self.options.two_players = None,
            _ => {}
        }
        self.store.change(&mut |save| _ = save.choices.settings.choose(setting, value));
    }
}
