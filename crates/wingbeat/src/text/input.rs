//! What is done to a rig's text before any parser sees it.

use std::borrow::Cow;

/// The cleaned text, unless it is too long or empty.
#[cfg(any(feature = "json", feature = "ron"))]
pub(super) fn accepted<'a>(text: &'a str, smallest: &str) -> Result<Cow<'a, str>, crate::Error> {
    use crate::{Error, limits};

    if text.len() > limits::FILE_BYTES {
        let (bytes, limit) = (text.len(), limits::FILE_BYTES >> 20);
        return Err(Error::new(format!("the rig is {bytes} bytes long; the limit is {limit} MiB")));
    }
    let text = cleaned(text);
    if text.trim().is_empty() {
        return Err(Error::new(format!("the rig is empty; the smallest is `{smallest}`")));
    }
    Ok(text)
}

/// Without a byte order mark, and with line breaks that the parsers know.
pub(super) fn cleaned(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}
