//! The browser's answers to the game's questions.

use super::browser::{Outcome, get, matches_media, window};
use crate::{Host, Language, Refused, Surroundings};
use js_sys::{Array, Date};
use web_sys::Storage;

const MS_PER_DAY: f64 = 86_400_000.0;

pub struct Browser;

impl Host for Browser {
    fn random_seed(&mut self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| (Date::now() as u64) as u32)
    }

    fn today(&self) -> u32 {
        (Date::now() / MS_PER_DAY) as u32
    }

    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }
}

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

pub fn surroundings() -> Outcome<Surroundings> {
    let (location, navigator) = (window().location(), window().navigator());
    let preferred = Array::of1(&get(&navigator, "language")).concat(&navigator.languages());
    Ok(Surroundings {
        address: location.href()?.split(['?', '#']).next().unwrap_or_default().to_owned(),
        query: location.search()?,
        language: preferred
            .iter()
            .find_map(|tag| Language::from_tag(&tag.as_string()?))
            .unwrap_or_default(),
        reduced_motion: matches_media("(prefers-reduced-motion: reduce)"),
        more_contrast: matches_media("(prefers-contrast: more)"),
        touch_screen: matches_media("(pointer: coarse)"),
        share_sheet: get(&navigator, "share").is_truthy(),
    })
}
