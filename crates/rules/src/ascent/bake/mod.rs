//! Reads and checks `assets/rules`. Every error gives a file and a line.

mod checks;
mod formations;
mod missions;
mod sources;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::book::{Entry, Number, Numbers, Perk, Rulebook, Table, with_names};
pub use sources::{Fault, Sources};

/// An id is one byte.
const MOST_IN_TABLE: usize = 256;

pub fn bake(sources: &Sources) -> Result<Rulebook, Fault> {
    let stems = |folders| sources.files_in(folders).map(|(_, stem)| stem.to_owned()).collect();
    let mut names = BTreeMap::from([
        ("pig", stems(&["pigs", "bosses"])),
        ("attack", stems(&["attacks"])),
        ("sky", stems(&["skies"])),
        ("upgrade", stems(&["upgrades"])),
        ("family", stems(&["families"])),
    ]);
    // These two come first, since their order is needed to name them.
    let (birds, difficulties) = with_names(names.clone(), || {
        Ok((perks(sources, "birds")?, perks(sources, "difficulties")?))
    })?;
    let names_of = |perks: &[Entry<Perk>]| perks.iter().map(|perk| perk.name.clone()).collect();
    names.extend([("bird", names_of(&birds)), ("difficulty", names_of(&difficulties))]);
    let book = with_names(names, || {
        Ok(Rulebook {
            pigs: Table::new(entries(sources, &["pigs", "bosses"])?),
            attacks: Table::new(entries(sources, &["attacks"])?),
            skies: Table::new(entries(sources, &["skies"])?),
            upgrades: Table::new(entries(sources, &["upgrades"])?),
            families: Table::new(entries(sources, &["families"])?),
            birds: Table::new(birds),
            difficulties: Table::new(difficulties),
            course: sources.parse("course.ron")?,
            lesson: sources.parse("lesson.ron")?,
            missions: sources.parse("missions.ron")?,
            levels: sources.parse("levels.ron")?,
            numbers: numbers(sources)?,
        })
    })?;
    checks::check(&book, sources)?;
    missions::check(&book, sources)?;
    Ok(book)
}

fn entries<T: DeserializeOwned>(
    sources: &Sources,
    folders: &[&str],
) -> Result<Vec<Entry<T>>, Fault> {
    let mut entries: Vec<Entry<T>> = Vec::new();
    for (file, name) in sources.files_in(folders) {
        if entries.len() == MOST_IN_TABLE {
            return Err(sources.fault(
                file,
                &[],
                format!("there can be {MOST_IN_TABLE} of these at most"),
            ));
        }
        if entries.iter().any(|entry| entry.name == name) {
            return Err(sources.fault(file, &[], "a pig and a boss have this one name"));
        }
        entries.push(Entry { name: name.to_owned(), rules: sources.parse(file)? });
    }
    Ok(entries)
}

fn perks(sources: &Sources, folder: &str) -> Result<Vec<Entry<Perk>>, Fault> {
    let mut perks: Vec<Entry<Perk>> = entries(sources, &[folder])?;
    perks.sort_by_key(|perk| perk.order);
    Ok(perks)
}

fn numbers(sources: &Sources) -> Result<Numbers, Fault> {
    const FILE: &str = "numbers.ron";
    let given: BTreeMap<Number, i32> = sources.parse(FILE)?;
    let value = |number: &Number| match given.get(number) {
        Some(&value) if (0..=Numbers::MOST).contains(&value) => Ok(value),
        Some(_) => {
            let cause = format!("{number:?} must be from 0 to {}", Numbers::MOST);
            Err(sources.fault(FILE, &[&format!(" {number:?}:")], cause))
        }
        None => Err(sources.fault(FILE, &["{"], format!("{number:?} has no value"))),
    };
    Number::ALL.iter().map(value).collect::<Result<_, _>>().map(Numbers)
}
