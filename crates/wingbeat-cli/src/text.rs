//! Turns a file's bytes into text, or says what the file is instead.

/// Room for the largest rig, even when it is saved as UTF-16.
pub const MAX_FILE_BYTES: usize = 8 << 20;

const EXPORT_HINT: &str = "in Aseprite, choose File > Export Sprite Sheet and tick JSON Data";

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if let Some(mistake) = other_format(bytes) {
        return Err(mistake);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20));
    }
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if bytes.contains(&0) => return Err("this is a binary file, not text".into()),
        _ => utf8(bytes)?,
    };
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.trim().is_empty() {
        return Err("the file is empty".into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A rig opens with `(`, so the first bracket tells the two formats apart.
pub fn is_json(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    lines
        .find(|line| !line.is_empty() && !is_remark(line))
        .is_some_and(|line| line.starts_with(['{', '[']))
}

/// A comment, or the fence around a pasted block of code.
pub fn is_remark(line: &str) -> bool {
    line.trim_start().starts_with("//") || line.starts_with("```")
}

/// Replaces the characters that would break a line of output or steer a terminal.
pub fn printable(text: &str) -> String {
    let hidden = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.chars().map(|c| if hidden(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

fn other_format(bytes: &[u8]) -> Option<String> {
    let image = |kind| format!("this is a {kind} image, not a rig or its JSON data: {EXPORT_HINT}");
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => image("PNG"),
        [b'G', b'I', b'F', b'8', ..] => image("GIF"),
        [0xFF, 0xD8, 0xFF, ..] => image("JPEG"),
        [_, _, _, _, 0xE0, 0xA5, ..] => format!("this is Aseprite's own file: {EXPORT_HINT}"),
        [b'P', b'K', 3, 4, ..] | [0x1F, 0x8B, ..] => "this is an archive: unpack it first".into(),
        _ => return None,
    })
}

fn utf8(bytes: &[u8]) -> Result<String, String> {
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let good = &bytes[..error.utf8_error().valid_up_to()];
        let line = 1 + good.iter().filter(|&&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text: save the file as UTF-8")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok()
        .filter(|text| rest.is_empty() && !text.contains('\0'))
        .ok_or_else(|| "the file is neither UTF-8 nor whole UTF-16 text: save it as UTF-8".into())
}
