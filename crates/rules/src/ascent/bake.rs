//! Checks a RON file of waves and bakes it for [`Waves::from_baked`](super::Waves::from_baked).
//! `docs/ascent.md` describes the format.

use serde::Deserialize;

use super::Kind;
use super::motion::Path;
use super::waves::{MAGIC, MAX_WAVES_IN_PEAK, PEAKS, Placement, Pose};

const MAX_FILE_BYTES: usize = 256 * 1024;
const MAX_FORMATIONS: usize = 16;
const MAX_PIGS_IN_FORMATION: usize = 16;
const COLUMNS: usize = 13;
const LEFT: usize = 60;
const COLUMN_WIDTH: usize = 30;
const ROW_HEIGHT: usize = 52;
const DEPTHS: std::ops::RangeInclusive<usize> = 120..=480;

/// Besides each kind's own letter, two stand for a plain pig in a pose.
const POSES: [(char, Pose); 2] = [('z', Pose::Asleep), ('o', Pose::Ripe)];

#[derive(Debug, thiserror::Error)]
pub enum BakeError {
    #[error("the file has {0} bytes, and the limit is {MAX_FILE_BYTES}")]
    TooLarge(usize),
    #[error(transparent)]
    Syntax(#[from] ron::error::SpannedError),
    #[error("the file has no waves")]
    Empty,
    #[error("wave \"{name}\": {cause}")]
    Wave { name: String, cause: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave {
    name: String,
    peak: u32,
    formations: Vec<Formation>,
}

/// The first row's depth, how they move, and a picture of the rows.
#[derive(Deserialize)]
struct Formation(u16, Path, Vec<String>);

pub fn bake_waves(ron: &str) -> Result<Vec<u8>, BakeError> {
    if ron.len() > MAX_FILE_BYTES {
        return Err(BakeError::TooLarge(ron.len()));
    }
    let waves: Vec<Wave> = ron::from_str(ron.trim_start_matches('\u{feff}'))?;
    if waves.is_empty() {
        return Err(BakeError::Empty);
    }
    let mut baked = MAGIC.to_vec();
    for (index, wave) in waves.iter().enumerate() {
        let placements = place_wave(wave, &waves[..index])
            .map_err(|cause| BakeError::Wave { name: wave.name.clone(), cause })?;
        baked.extend(placements.into_iter().flat_map(Placement::to_bytes));
    }
    Ok(baked)
}

fn place_wave(wave: &Wave, earlier: &[Wave]) -> Result<Vec<Placement>, String> {
    let place_in_peak = earlier.iter().filter(|other| other.peak == wave.peak).count();
    if earlier.iter().any(|other| other.name == wave.name) {
        return Err("another wave has this name".into());
    }
    if !(1..=PEAKS).contains(&wave.peak) {
        return Err(format!("peak is {}, and must be from 1 to {PEAKS}", wave.peak));
    }
    if place_in_peak == MAX_WAVES_IN_PEAK {
        return Err(format!(
            "peak {} already has {MAX_WAVES_IN_PEAK} waves, the most it can",
            wave.peak
        ));
    }
    let count = wave.formations.len();
    if !(1..=MAX_FORMATIONS).contains(&count) {
        return Err(format!("it has {count} formations, and must have from 1 to {MAX_FORMATIONS}"));
    }
    let mut placements = Vec::new();
    for (index, formation) in wave.formations.iter().enumerate() {
        let turn = [wave.peak as u8 - 1, place_in_peak as u8, index as u8];
        let pigs = place_formation(formation, turn);
        placements.extend(pigs.map_err(|cause| format!("formation {}: {cause}", index + 1))?);
    }
    Ok(placements)
}

fn place_formation(formation: &Formation, turn: [u8; 3]) -> Result<Vec<Placement>, String> {
    let &Formation(depth, path, ref rows) = formation;
    let mut pigs = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let y = usize::from(depth) + row * ROW_HEIGHT;
        if !DEPTHS.contains(&y) {
            return Err(format!("row {} is {y} deep, and must be within {DEPTHS:?}", row + 1));
        }
        let letters: Vec<char> = text.chars().collect();
        if letters.len() != COLUMNS {
            return Err(format!(
                "\"{text}\" has {} columns, and must have {COLUMNS}",
                letters.len()
            ));
        }
        if letters.windows(2).any(|pair| !pair.contains(&'.')) {
            return Err(format!("\"{text}\" has pigs that overlap; put a dot between them"));
        }
        for (column, &letter) in letters.iter().enumerate().filter(|(_, letter)| **letter != '.') {
            let Some((_, kind, pose)) = legend().find(|known| known.0 == letter) else {
                let known: String = legend().map(|known| known.0).collect();
                return Err(format!("'{letter}' is not a pig; use a dot or one of \"{known}\""));
            };
            let half_x = ((LEFT + column * COLUMN_WIDTH) / 2) as u8;
            pigs.push(Placement { turn, kind, pose, path, half_x, y: y as u16 });
        }
    }
    if !(1..=MAX_PIGS_IN_FORMATION).contains(&pigs.len()) {
        return Err(format!(
            "it has {} pigs, and must have from 1 to {MAX_PIGS_IN_FORMATION}",
            pigs.len()
        ));
    }
    if pigs.iter().filter(|pig| pig.kind == Kind::Roped).count() % 2 == 1 {
        return Err("a roped pig has no mate".into());
    }
    Ok(pigs)
}

/// Every letter that a row may hold, and what it stands for.
fn legend() -> impl Iterator<Item = (char, Kind, Pose)> {
    let awake = Kind::ALL.into_iter().filter_map(|kind| Some((kind.letter()?, kind, Pose::Awake)));
    awake.chain(POSES.map(|(letter, pose)| (letter, Kind::Plain, pose)))
}

#[test]
fn every_letter_means_one_thing() {
    let letters: Vec<char> = legend().map(|(letter, ..)| letter).chain(['.']).collect();
    for (index, letter) in letters.iter().enumerate() {
        assert!(!letters[..index].contains(letter), "'{letter}' is used twice");
    }
}
