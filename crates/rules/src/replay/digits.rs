//! Base 60, the only thing a code is made of.
//!
//! Letters and figures are the characters that no chat app, mail client or Markdown renderer
//! rewrites. `Z` and `z` are left out, so that the marks around a code cannot occur inside it.

pub const BASE: u32 = 60;
/// The digits that `A` and `a` stand for.
const UPPER: u8 = 10;
const LOWER: u8 = 35;

pub fn to_char(digit: u8) -> u8 {
    match digit {
        ..UPPER => b'0' + digit,
        UPPER..LOWER => b'A' + digit - UPPER,
        LOWER.. => b'a' + digit - LOWER,
    }
}

pub fn from_char(character: u8) -> Option<u8> {
    match character {
        b'0'..=b'9' => Some(character - b'0'),
        b'A'..=b'Y' => Some(character - b'A' + UPPER),
        b'a'..=b'y' => Some(character - b'a' + LOWER),
        _ => None,
    }
}

/// Appends `number` as `width` digits, the most significant first.
#[inline(never)]
pub fn write(digits: &mut Vec<u8>, number: u32, width: u32) {
    if width > 0 {
        write(digits, number / BASE, width - 1);
        digits.push((number % BASE) as u8);
    }
}

/// Takes a number off the front. `None` if digits are missing or it overflows.
#[inline(never)]
pub fn read(digits: &mut &[u8], width: u32) -> Option<u32> {
    let (number, rest) = digits.split_at_checked(width as usize)?;
    *digits = rest;
    number.iter().try_fold(0_u32, |sum, &digit| sum.checked_mul(BASE)?.checked_add(digit.into()))
}
