//! Reads songs and effects written in RON, checks them, and bakes them for the game.

mod effect;
mod instrument;
mod named;
pub mod notation;
mod song;

use std::fmt;

use serde::de::DeserializeOwned;

use crate::score::Score;

/// Why a song or effect was refused: the place in it, then the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BakeError(String);

impl fmt::Display for BakeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BakeError {}

type Baked<T> = Result<T, BakeError>;

/// Bakes the text of a song into bytes for `Song::from_baked`.
pub fn bake_song(ron: &str) -> Result<Vec<u8>, BakeError> {
    encode(&parse::<song::Song>(ron)?.score()?)
}

/// Bakes the text of an effect into bytes for `Effect::from_baked`.
pub fn bake_effect(ron: &str) -> Result<Vec<u8>, BakeError> {
    encode(&parse::<effect::Effect>(ron)?.score()?)
}

fn parse<T: DeserializeOwned>(ron: &str) -> Baked<T> {
    const MOST_BYTES: usize = 64 * 1024;
    if ron.len() > MOST_BYTES {
        return refuse(format!("the file has {} bytes; the limit is {MOST_BYTES}", ron.len()));
    }
    ron::from_str(ron.trim_start_matches('\u{feff}')).map_err(|error| {
        let at = error.span.start;
        BakeError(format!("line {}, column {}: {}", at.line, at.col, error.code))
    })
}

fn encode(score: &Score) -> Baked<Vec<u8>> {
    postcard::to_allocvec(score).map_err(|error| BakeError(error.to_string()))
}

fn refuse<T>(cause: impl Into<String>) -> Baked<T> {
    Err(BakeError(cause.into()))
}

/// Puts a place in front of an error, for `map_err`.
fn within(place: impl fmt::Display) -> impl FnOnce(BakeError) -> BakeError {
    move |cause| BakeError(format!("{place}: {cause}"))
}

fn check_range(field: &str, value: impl Into<i64>, least: i64, most: i64) -> Baked<()> {
    let value = value.into();
    if (least..=most).contains(&value) {
        return Ok(());
    }
    refuse(format!("`{field}` is {value}; it must be from {least} to {most}"))
}
