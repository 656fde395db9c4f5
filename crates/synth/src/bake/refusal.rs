//! Reading RON, and saying what is wrong with it.

use std::fmt;

use serde::de::DeserializeOwned;

/// Why a song or effect was refused: the place in it, then the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BakeError(String);

impl fmt::Display for BakeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BakeError {}

pub type Baked<T> = Result<T, BakeError>;

pub fn parse<T: DeserializeOwned>(ron: &str) -> Baked<T> {
    const MOST_BYTES: usize = 64 * 1024;
    if ron.len() > MOST_BYTES {
        return refuse(format!("the file has {} bytes; the limit is {MOST_BYTES}", ron.len()));
    }
    ron::from_str(ron.trim_start_matches('\u{feff}')).map_err(|error| {
        let at = error.span.start;
        BakeError(format!("line {}, column {}: {}", at.line, at.col, error.code))
    })
}

pub fn refuse<T>(cause: impl Into<String>) -> Baked<T> {
    Err(BakeError(cause.into()))
}

/// Puts a place in front of an error, for `map_err`.
pub fn within(place: impl fmt::Display) -> impl FnOnce(BakeError) -> BakeError {
    move |cause| BakeError(format!("{place}: {cause}"))
}

pub fn check_range(field: &str, value: impl Into<i64>, least: i64, most: i64) -> Baked<()> {
    let value = value.into();
    if (least..=most).contains(&value) {
        return Ok(());
    }
    refuse(format!("`{field}` is {value}; it must be from {least} to {most}"))
}
