//! What the menu must know of Ascent before its rulebook has been fetched.

// `DIFFICULTIES` with `USUAL_DIFFICULTY`, `BIRDS`, `RULEBOOK_HASH`, and `SKIES`: those of the route
// from the ground up, each with its boss.
include!(concat!(env!("OUT_DIR"), "/ascent_names.rs"));

/// Raised when a change of rules makes old scores unlike new ones. Each edition has its tables.
pub const RULES_EDITION: u32 = 2;

/// In a challenge, it tells whether the friend played by these rules.
pub const RULES_MARK: u32 = (RULEBOOK_HASH ^ RULES_EDITION) % 60_u32.pow(4);

/// Where practice begins: a sky, by its place in `SKIES`, or that sky's boss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub sky: u8,
    pub boss: bool,
}

/// Where practice can begin.
pub fn places() -> impl Iterator<Item = Place> {
    (0..SKIES.len() as u8).flat_map(|sky| [false, true].map(|boss| Place { sky, boss }))
}

pub fn place_of(sky: &str, boss: bool) -> Place {
    Place { sky: SKIES.iter().position(|names| names[0] == sky).unwrap_or(0) as u8, boss }
}

pub fn name_of(place: Place) -> &'static str {
    SKIES.get(usize::from(place.sky)).map_or("", |names| names[usize::from(place.boss)])
}

/// The key of its name in the texts.
pub fn text_of(place: Place) -> [&'static str; 2] {
    [if place.boss { "boss" } else { "sky" }, name_of(place)]
}
