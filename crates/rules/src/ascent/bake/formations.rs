//! Checks the picture of a formation.

use std::ops::RangeInclusive;

use crate::ascent::book::{Formation, Rulebook};

const DEPTHS: RangeInclusive<i32> = 120..=480;

/// The error is the text of the row at fault, and the cause.
pub fn check<'a>(
    book: &Rulebook,
    formation: &'a Formation,
    sizes: RangeInclusive<usize>,
) -> Result<(), (&'a str, String)> {
    let Formation(depth, _, rows) = formation;
    for (row, text) in (0..).zip(rows) {
        check_row(book, text, i32::from(*depth) + row * Formation::ROW_HEIGHT)
            .map_err(|cause| (text.as_str(), cause))?;
    }
    let first = rows.first().map_or("", String::as_str);
    let kinds = || formation.letters().filter_map(|(letter, _)| book.pig_for(letter));
    if !sizes.contains(&kinds().count()) {
        let (count, least, most) = (kinds().count(), sizes.start(), sizes.end());
        return Err((
            first,
            format!("the formation has {count} pigs, and must have from {least} to {most}"),
        ));
    }
    if kinds().filter(|&(kind, _)| book[kind].is_roped()).count() % 2 == 1 {
        return Err((first, "a roped pig has no mate".into()));
    }
    Ok(())
}

fn check_row(book: &Rulebook, text: &str, depth: i32) -> Result<(), String> {
    let letters: Vec<char> = text.chars().collect();
    if !DEPTHS.contains(&depth) {
        return Err(format!("the row is {depth} deep, and must be within {DEPTHS:?}"));
    }
    if letters.len() != Formation::COLUMNS {
        return Err(format!(
            "the row has {} columns, and must have {}",
            letters.len(),
            Formation::COLUMNS
        ));
    }
    if letters.windows(2).any(|pair| !pair.contains(&'.')) {
        return Err("the row has pigs that overlap; put a dot between them".into());
    }
    match letters.iter().find(|&&letter| letter != '.' && book.pig_for(letter).is_none()) {
        None => Ok(()),
        Some(letter) => {
            let known: String =
                ('!'..='~').filter(|&known| book.pig_for(known).is_some()).collect();
            Err(format!("'{letter}' is not a pig; use a dot or one of \"{known}\""))
        }
    }
}
