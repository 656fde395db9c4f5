//! The browser's answers to the game's questions.

use super::browser::{Outcome, document, get, matches_media, window};
use super::full_screen;
use crate::{Host, Language, Refused, Surroundings, Today};
use js_sys::{Array, Date};
use web_sys::Storage;

const MS_PER_MINUTE: f64 = 60_000.0;
const MS_PER_DAY: f64 = 24.0 * 60.0 * MS_PER_MINUTE;

pub struct Browser;

impl Host for Browser {
    fn random_seed(&mut self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| (Date::now() as u64) as u32)
    }

    fn today(&self) -> Today {
        let now = Date::now();
        let date = Date::new(&now.into());
        let behind_utc = date.get_timezone_offset() * MS_PER_MINUTE;
        // Asked of the calendar, since a day on which the clocks change is not 24 hours long.
        let midnight = Date::new_with_year_month_day(
            date.get_full_year(),
            date.get_month() as i32,
            date.get_date() as i32 + 1,
        );
        Today {
            day: ((now - behind_utc) / MS_PER_DAY) as u32,
            minutes_left: ((midnight.get_time() - now) / MS_PER_MINUTE).ceil() as u32,
            ahead_of_utc: behind_utc < 0.0,
        }
    }

    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }
}

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

pub fn surroundings() -> Outcome<Surroundings> {
    let (location, navigator) = (window().location(), window().navigator());
    let preferred = Array::of1(&get(&navigator, "language")).concat(&navigator.languages());
    Ok(Surroundings {
        address: address_for_links()?,
        query: location.search()?,
        language: preferred
            .iter()
            .find_map(|tag| Language::from_tag(&tag.as_string()?))
            .unwrap_or_default(),
        reduced_motion: matches_media("(prefers-reduced-motion: reduce)"),
        more_contrast: matches_media("(prefers-contrast: more)"),
        touch_screen: matches_media("(pointer: coarse)"),
        share_sheet: get(&navigator, "share").is_truthy(),
        can_full_screen: full_screen::is_possible(),
    })
}

/// itch.io redirects anyone who opens its frame's address, and its own page passes no link on.
/// There, only the address that the build was given will do.
fn address_for_links() -> Outcome<String> {
    let location = window().location();
    if location.hostname()?.ends_with(".itch.zone") {
        let root = document().document_element();
        return Ok(root.and_then(|root| root.get_attribute("data-home")).unwrap_or_default());
    }
    Ok(location.href()?.split(['?', '#']).next().unwrap_or_default().to_owned())
}
