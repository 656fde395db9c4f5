//! Edits a code and repairs its checksum, following only what `docs/replays.md` says.

use std::ops::Range;

pub const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxy";

pub const FORMAT: Range<usize> = 0..1;
pub const RULES: Range<usize> = 1..2;
pub const TICKS: Range<usize> = 2..8;
pub const FLAGS: Range<usize> = 8..9;
pub const SPEED: Range<usize> = 9..11;
pub const SEED: Range<usize> = 11..17;
pub const DAY: Range<usize> = 17..23;

pub fn body(code: &str) -> String {
    code[5..code.len() - 11].to_owned()
}

pub fn seal(body: &str) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes());
    format!("Z5kyZ{body}{}Z3ndZ", number(checksum.into(), 6))
}

/// `code` with the digits at `place` in its body set to `value`.
pub fn with(code: &str, place: Range<usize>, value: u64) -> String {
    let mut body = body(code);
    body.replace_range(place.clone(), &number(value, place.len()));
    seal(&body)
}

fn number(value: u64, width: usize) -> String {
    let digit = |place| (value / 60_u64.pow(place as u32) % 60) as usize;
    (0..width).rev().map(|place| char::from(ALPHABET.as_bytes()[digit(place)])).collect()
}
