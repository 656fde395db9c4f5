//! The one place that chooses a text file's encoding. The decoders are the standard library's,
//! which add next to nothing to a download.
#![forbid(unsafe_code)]

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 that opens with a byte order mark or with two Latin letters. A mark is
/// kept, as U+FEFF.
///
/// Anything else is an error that holds the best reading: Latin-1, or UTF-16 with its gaps filled.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cow<'_, str>> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, _, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, _, 0, _, ..] => u16::from_be_bytes,
        _ => {
            let latin_1 = |_| bytes.iter().copied().map(char::from).collect();
            return str::from_utf8(bytes).map(Cow::from).map_err(latin_1);
        }
    };
    let (pairs, rest) = bytes.as_chunks();
    let mut is_whole = rest.is_empty();
    let letters = char::decode_utf16(pairs.iter().copied().map(unit)).map(|letter| {
        is_whole &= letter.is_ok();
        letter.unwrap_or(char::REPLACEMENT_CHARACTER)
    });
    let text = letters.collect();
    if is_whole { Ok(text) } else { Err(text) }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["año 🐦", "\u{FEFF}鳥"] {
            assert_eq!(decode(text.as_bytes()), Ok(text.into()));
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(decode(&bytes), Ok(text.into()));
            }
        }
    }

    #[test]
    fn anything_else_is_an_error_with_the_best_reading() {
        assert_eq!(decode(b"a\xF1o"), Err("año".into()));
        assert_eq!(decode(b"a\0b\0c"), Err("ab".into()));
        assert_eq!(decode(b"a\0b\0\0\xD8"), Err("ab\u{FFFD}".into()));
    }
}
