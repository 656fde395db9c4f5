//! Making names unique, and reading the numbers in frames' names.

use std::collections::HashMap;

/// Hands out each name once, and numbers it when it is wanted again.
#[derive(Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    pub fn unique(&mut self, wanted: &str, joint: char) -> String {
        let mut name = wanted.to_owned();
        while self.0.contains_key(&name) {
            let last_number = self.0.entry(wanted.to_owned()).or_default();
            *last_number += 1;
            name = format!("{wanted}{joint}{last_number}");
        }
        self.0.insert(name.clone(), 1);
        name
    }
}

/// What may stand between a frame's name and its number.
pub const JOINTS: [char; 8] = [' ', '_', '-', '.', ':', '/', '#', '('];

/// Takes off an image's extension. In `walk.01` and `hero.idle` what follows the dot stays.
pub fn without_extension(name: &str) -> &str {
    const EXTENSIONS: &str = "png jpg jpeg gif webp avif bmp tga psd svg tif tiff ase aseprite";
    let is_known = |end: &str| EXTENSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(end));
    name.rsplit_once('.').filter(|(_, end)| is_known(end)).map_or(name, |(stem, _)| stem)
}

/// Splits `walk_01.png`, `walk/1` or `walk (1).png` into `walk` and 1.
pub fn stem_and_number(name: &str) -> (&str, Option<u64>) {
    let name = without_extension(name);
    let counted = name.strip_suffix(')').unwrap_or(name);
    let stem = counted.trim_end_matches(|c: char| c.is_ascii_digit());
    match counted[stem.len()..].parse() {
        Ok(number) => (stem.trim_end_matches(JOINTS), Some(number)),
        Err(_) => (name, None),
    }
}
