//! The names of all that has been baked so far, which other files and the code may use.

use crate::names::{Bone, Flag, Number, Place, RigEvent, RigName, Song, Sound, Sprite, Trigger};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Sheet,
    Sprite,
    Scenery,
    Rig,
    Parameter,
    Event,
    Bone,
    /// As `rig/name`.
    Skin,
    /// A rig that bursts and says when it has gone.
    PigRig,
    Song,
    Sound,
}

#[derive(Default)]
pub struct Catalogue(BTreeSet<(Thing, String)>);

impl Catalogue {
    /// Returns whether the name is new.
    pub fn add(&mut self, thing: Thing, name: &str) -> bool {
        self.0.insert((thing, name.to_owned()))
    }

    pub fn require(&self, thing: Thing, name: &str) -> Result<(), String> {
        if self.0.contains(&(thing, name.to_owned())) {
            return Ok(());
        }
        let known = self.0.iter().filter(|known| known.0 == thing).map(|known| known.1.as_str());
        let thing = format!("{thing:?}").to_lowercase();
        Err(format!("no {thing} is called `{name}`{}", suggestion(name, known)))
    }

    pub fn require_pig(&self, rig: &str) -> Result<(), String> {
        let needs = |_| format!("`{rig}` is no pig's rig: it needs the events `burst` and `gone`");
        self.require(Thing::PigRig, rig).map_err(needs)
    }

    /// Everything that the code names must be in some file.
    pub fn check_the_code(&self) -> Result<(), String> {
        let parameters = Number::names().chain(Flag::names()).chain(Trigger::names());
        let wanted: [(Thing, Vec<&str>); 8] = [
            (Thing::Sprite, Sprite::names().collect()),
            (Thing::Scenery, Place::names().collect()),
            (Thing::Rig, RigName::names().collect()),
            (Thing::Parameter, parameters.collect()),
            (Thing::Event, RigEvent::names().collect()),
            (Thing::Bone, Bone::names().collect()),
            (Thing::Song, Song::names().collect()),
            (Thing::Sound, Sound::names().collect()),
        ];
        for (thing, names) in wanted {
            names.into_iter().try_for_each(|name| self.require(thing, name)).map_err(|cause| {
                format!("crates/content/src/names.rs: the game's code needs it, but {cause}")
            })?;
        }
        Ok(())
    }
}

/// The end of a message about an unknown name, if a known one is close to it.
pub fn suggestion<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    const MOST_EDITS: usize = 2;
    let nearest = known.map(|known| (strsim::osa_distance(name, known), known)).min();
    let close = nearest.filter(|nearest| nearest.0 <= MOST_EDITS);
    close.map(|(_, known)| format!("; did you mean `{known}`?")).unwrap_or_default()
}
