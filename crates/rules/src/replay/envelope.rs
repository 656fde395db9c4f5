//! The marks and checksum around a code's body, and finding them in whatever was pasted.
//!
//! Every version of the format keeps this envelope, which is how a newer code is told from a
//! damaged one.

use super::unescape::{self, Equals};
use super::{ReplayError, digits};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// Each mark has two `Z`s, so even with one character changed it cannot be part of a body.
type Mark = [u8; 5];
const START: &Mark = b"Z5kyZ";
const END: &Mark = b"Z3ndZ";
const MARK_LENGTH: usize = START.len();

const CHECKSUM_DIGITS: u32 = 6;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The code for a body of digits.
pub fn seal(body: &[u8]) -> String {
    let mut code = Vec::new();
    code.extend_from_slice(START);
    spell(body, &mut code);
    let mut checksum = Vec::new();
    digits::write(&mut checksum, CRC.checksum(&code[MARK_LENGTH..]), CHECKSUM_DIGITS);
    spell(&checksum, &mut code);
    code.extend_from_slice(END);
    // Letters and figures are always valid UTF-8.
    String::from_utf8(code).unwrap_or_default()
}

#[inline(never)]
fn spell(digits: &[u8], code: &mut Vec<u8>) {
    for &digit in digits {
        code.push(digits::to_char(digit));
    }
}

/// The body of the first code in `input` that passes its checksum.
pub fn open(input: &[u8]) -> Result<Vec<u8>, ReplayError> {
    // A mail's soft break that has lost its line ending looks like the start of an escape.
    open_as(input, Equals::StartsEscape)
        .or_else(|error| open_as(input, Equals::IsNoise).map_err(|_| error))
}

fn open_as(input: &[u8], equals: Equals) -> Result<Vec<u8>, ReplayError> {
    let text = unescape::unescape(input, equals);
    let letters = unescape::letters_and_figures(&text);
    let mut body_start = None;
    let (mut has_start, mut has_end, mut failed_checksum) = (false, false, false);
    for (at, window) in letters.windows(MARK_LENGTH).enumerate() {
        if window == START {
            has_start = true;
            body_start = Some(at + MARK_LENGTH);
        } else if window == END {
            has_end = true;
            if let Some(start) = body_start.take() {
                match letters.get(start..at).and_then(checked_body) {
                    Some(body) => return Ok(body),
                    None => failed_checksum = true,
                }
            }
        }
    }
    let (bent_start, bent_end) = (has_bent_mark(&text, START), has_bent_mark(&text, END));
    if failed_checksum || (bent_start && (has_end || bent_end)) || (has_start && bent_end) {
        Err(ReplayError::Altered)
    } else if has_start || has_end || (2..MARK_LENGTH).any(|n| letters.ends_with(&START[..n])) {
        Err(ReplayError::CutOff)
    } else {
        Err(ReplayError::NotACode)
    }
}

fn checked_body(characters: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    for &character in characters {
        body.push(digits::from_char(character)?);
    }
    let length = body.len().checked_sub(CHECKSUM_DIGITS as usize)?;
    let checksum = digits::read(&mut body.get(length..)?, CHECKSUM_DIGITS)?;
    body.truncate(length);
    (checksum == CRC.checksum(characters.get(..length)?)).then_some(body)
}

/// Whether `mark` stands in `text` with its case or one of its characters changed.
fn has_bent_mark(text: &[u8], mark: &Mark) -> bool {
    text.windows(MARK_LENGTH).any(|window| {
        let mut changes = 0;
        for (character, wanted) in window.iter().zip(mark) {
            changes += u32::from(!character.eq_ignore_ascii_case(wanted));
            if changes > 1 || !character.is_ascii_alphanumeric() {
                return false;
            }
        }
        window != mark
    })
}
