//! The settings that bear on a tick.

use crate::app::profile::Profile;
use crate::app::save::settings::Setting;

#[derive(Clone, Copy)]
pub struct Assists {
    pub speed: u8,
    pub auto_fire: bool,
    pub auto_dive: bool,
    pub drag: bool,
}

impl Assists {
    pub fn of(profile: &Profile) -> Self {
        Self {
            speed: profile.setting(Setting::Speed),
            auto_fire: profile.is_on(Setting::AutoFire),
            auto_dive: profile.is_on(Setting::AutoDive),
            drag: profile.is_on(Setting::Drag),
        }
    }
}
