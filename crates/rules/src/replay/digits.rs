//! Base 60, the only thing a code is made of.
//!
//! Letters and figures are the characters that no chat app, mail client or Markdown renderer
//! rewrites. `Z` and `z` are left out, so that the marks around a code cannot occur inside it.

pub const BASE: u32 = 60;
const ALPHABET: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxy";

pub fn to_char(digit: u8) -> u8 {
    ALPHABET[usize::from(digit)]
}

pub fn from_char(character: u8) -> Option<u8> {
    match character {
        b'0'..=b'9' => Some(character - b'0'),
        b'A'..=b'Y' => Some(character - b'A' + 10),
        b'a'..=b'y' => Some(character - b'a' + 35),
        _ => None,
    }
}

/// Appends `number` as `width` digits, the most significant first.
pub fn write(digits: &mut Vec<u8>, number: u32, width: u32) {
    for place in (0..width).rev() {
        digits.push((number / BASE.pow(place) % BASE) as u8);
    }
}

/// Takes a number off the front. `None` if digits are missing or it overflows.
pub fn read(digits: &mut &[u8], width: u32) -> Option<u32> {
    let (number, rest) = digits.split_at_checked(width as usize)?;
    *digits = rest;
    number.iter().try_fold(0_u32, |sum, &digit| sum.checked_mul(BASE)?.checked_add(digit.into()))
}
