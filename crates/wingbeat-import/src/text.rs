//! Turns a file's bytes into text, or says what the file is instead.

use crate::foreign;

pub const MAX_FILE_BYTES: usize = crate::limits::TEXT_BYTES;

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if let Some(mistake) = foreign::binary(bytes) {
        return Err(mistake);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20));
    }
    let text = wingbeat_text::decode(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| why_not_text(bytes))?;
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

fn why_not_text(bytes: &[u8]) -> String {
    if bytes.contains(&0) {
        return "this is a binary file, or damaged UTF-16: if it is text, save it as UTF-8".into();
    }
    let good = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    format!("line {} is not UTF-8 text: save the file as UTF-8", 1 + good.matches('\n').count())
}
