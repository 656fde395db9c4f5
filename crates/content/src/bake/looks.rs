//! Matches `looks.ron` to the rulebook, and checks that all it names exists.

use super::catalogue::{Catalogue, Thing, suggestion};
use super::source::Source;
use crate::looks::{AttackLook, BirdLook, Looks, PigLook, SkyLook};
use rules::ascent::Rulebook;
use rules::ascent::bake::Sources;
use rules::ascent::book::{Entry, Pattern};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    pigs: BTreeMap<String, PigLook>,
    attacks: BTreeMap<String, AttackLook>,
    skies: BTreeMap<String, SkyLook>,
    birds: BTreeMap<String, BirdLook>,
}

pub fn read(
    source: &Source,
    book: &Rulebook,
    rules: &Sources,
    known: &Catalogue,
) -> Result<Looks, String> {
    let written: Written = source.parse()?;
    let looks = Looks {
        pigs: in_order(written.pigs, &book.pigs, &["pigs", "bosses"], source, rules)?,
        attacks: in_order(written.attacks, &book.attacks, &["attacks"], source, rules)?,
        skies: in_order(written.skies, &book.skies, &["skies"], source, rules)?,
        birds: in_order(written.birds, &book.birds, &["birds"], source, rules)?,
    };
    let require = |thing, name: Option<&String>| {
        name.map_or(Ok(()), |name| {
            known.require(thing, name).map_err(|cause| source.fault_at(name, cause))
        })
    };
    for pig in &looks.pigs {
        require(Thing::Rig, Some(&pig.rig))?;
        require(Thing::Sound, pig.arrives.as_ref())?;
        require(Thing::Song, pig.song.as_ref())?;
        known.require_pig(&pig.rig).map_err(|cause| source.fault_at(&pig.rig, cause))?;
    }
    for (look, attack) in looks.attacks.iter().zip(book.attacks.iter()) {
        require(Thing::Sound, Some(&look.tell))?;
        require(Thing::Sound, Some(&look.strike))?;
        require(Thing::Sprite, look.bullet.as_ref())?;
        if look.bullet.is_none()
            && matches!(attack.pattern, Pattern::Fan { .. } | Pattern::Curtain { .. })
        {
            return Err(
                source.fault_at(&attack.name, "this attack throws bullets, so it needs a `bullet`")
            );
        }
    }
    for sky in &looks.skies {
        require(Thing::Scenery, Some(&sky.scenery))?;
        require(Thing::Song, Some(&sky.song))?;
        require(Thing::Sprite, sky.roof.as_ref())?;
    }
    for bird in &looks.birds {
        require(Thing::Rig, Some(&bird.rig))?;
        for evolution in book.upgrades.iter().filter(|upgrade| upgrade.evolves.is_some()) {
            let name = &evolution.name;
            known.require(Thing::Skin, &format!("{}/{name}", bird.rig)).map_err(|_| {
                source.fault_at(
                    &bird.rig,
                    format!("this rig needs a skin for the evolution `{name}`"),
                )
            })?;
        }
    }
    Ok(looks)
}

/// One look for each of a table's entries, whose files are in `folders`.
fn in_order<Look, T>(
    mut written: BTreeMap<String, Look>,
    table: &[Entry<T>],
    folders: &[&str],
    source: &Source,
    rules: &Sources,
) -> Result<Vec<Look>, String> {
    let names = || table.iter().map(|entry| entry.name.as_str());
    if let Some(stray) = written.keys().find(|name| names().all(|known| known != *name)) {
        let hint = suggestion(stray, names());
        let cause = format!("none of the rulebook's {} is called `{stray}`{hint}", folders[0]);
        return Err(source.fault_at(stray, cause));
    }
    let missing = |name: &str| {
        let mut files = folders.iter().map(|folder| format!("{folder}/{name}.ron"));
        let file = files.find(|file| rules.files.contains_key(file)).unwrap_or_default();
        let cause = format!("`{name}` needs a line among the {} of looks.ron", folders[0]);
        rules.fault(&file, &[], cause).to_string()
    };
    names().map(|name| written.remove(name).ok_or_else(|| missing(name))).collect()
}
