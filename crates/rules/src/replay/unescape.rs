//! Undoes what chat apps, mail clients and editors do to a code.
//!
//! A code is only letters and figures, so spaces, quote marks, invisible characters and the like
//! can simply be dropped. What needs care is noise that is itself spelt with letters and figures:
//! `%0A`, `=20`, `&shy;`, `\n` and `<wbr>`. Text around the code may be mangled freely, and no
//! escape can swallow the `Z` that a code starts with.

/// Stands for any character that cannot be part of a code or of an escape.
const NOISE: u8 = b' ';
/// Long enough for `&ZeroWidthSpace;`.
const LONGEST_NAME: usize = 14;

/// How to read `=` before two hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Equals {
    StartsEscape,
    IsNoise,
}

/// Decodes escapes nested to any depth in one pass, by shortening the output's tail as it grows.
pub fn unescape(input: &[u8], equals: Equals) -> Vec<u8> {
    let (Ok(input) | Err(input)) = wingbeat_text::decode(input);
    let mut text = Vec::new();
    for mut next in input.bytes() {
        // Zeros are the high bytes of UTF-16 that has lost its byte order mark.
        while next != 0 {
            text.push(next);
            let Some((length, meaning)) = escape_at_end(&text, equals) else { break };
            text.truncate(text.len() - length);
            next = meaning;
        }
    }
    text
}

/// The length of the escape that `text` ends with, and the byte it stands for, or 0 for none.
fn escape_at_end(text: &[u8], equals: Equals) -> Option<(usize, u8)> {
    match *text {
        [.., b'=', b'\n'] => Some((2, 0)),
        [.., b'=', b'\r', b'\n'] => Some((3, 0)),
        [.., b'\\', b'n' | b'r' | b't'] => Some((2, NOISE)),
        [.., b';'] => entity_at_end(text),
        [.., b'%', a, b] => Some((3, character(&[a, b], 16)?)),
        [.., b'=', a, b] if equals == Equals::StartsEscape => Some((3, character(&[a, b], 16)?)),
        [.., b'\\', b'u', a, b, c, d] => Some((6, character(&[a, b, c, d], 16)?)),
        _ => None,
    }
}

fn entity_at_end(text: &[u8]) -> Option<(usize, u8)> {
    let (_, rest) = text.split_last()?;
    let name = rest.get(rest.len().saturating_sub(LONGEST_NAME + 1)..)?;
    let name = name.get(name.iter().rposition(|&byte| byte == b'&')? + 1..)?;
    let meaning = match name {
        b"amp" => b'&',
        b"lt" => b'<',
        b"gt" => b'>',
        [b'#', b'x' | b'X', number @ ..] => character(number, 16)?,
        [b'#', number @ ..] => character(number, 10)?,
        _ if name.iter().all(u8::is_ascii_alphabetic) => NOISE,
        _ => return None,
    };
    Some((name.len() + 2, meaning))
}

/// The character whose number is spelt in `figures`.
fn character(figures: &[u8], radix: u32) -> Option<u8> {
    let mut number = 0;
    for &figure in figures {
        // Every character past 255 is noise alike, so counting may stop there.
        number = (number * radix + char::from(figure).to_digit(radix)?).min(u8::MAX.into());
    }
    Some(number as u8)
}

/// Drops HTML tags, and then everything that is neither a letter nor a figure.
pub fn letters_and_figures(text: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut tag_start = None;
    for &byte in text {
        match byte {
            b'<' => tag_start = Some(kept.len()),
            b'>' => kept.truncate(tag_start.take().unwrap_or(kept.len())),
            // Brackets around a code, as in `<https://…>` or `<a href="…">`, are not noise in it.
            b'Z' => tag_start = None,
            _ => {}
        }
        if byte.is_ascii_alphanumeric() {
            kept.push(byte);
        }
    }
    kept
}
