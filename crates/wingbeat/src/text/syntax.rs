//! Puts RON's complaints into the words of the rig format.

use ron::error::{Error as RonError, SpannedError};

use crate::error::{Error, Position, unknown};

/// Examples for each field that holds a choice.
const CHOICES: [(&str, &str); 6] = [
    ("at", "`End`, `Ms(500)` or `Phase(0.75)`"),
    ("ease", "`Linear` or `InOut`"),
    ("kind", "`Fade`, `Frozen` or `Inertial`"),
    ("mode", "`Override` or `Additive`"),
    ("motion", "`Clip(\"walk\")` or `Nothing`"),
    ("play", "`Loop` or `Once`"),
];
const PARAMS: &str = "`Bool(false)`, `Number(0)` or `Trigger`";

pub(super) fn explain(SpannedError { code, span }: SpannedError, text: &str) -> Error {
    if let Some(at) = open_quote(text, span.end.line) {
        return Error::new("a quote is missing on this line").placed(at);
    }
    let (message, at) = match &code {
        RonError::NoSuchStructField { expected, found, .. } => {
            (unknown("field", found, expected), span.start)
        }
        RonError::NoSuchEnumVariant { expected, found, .. } => {
            (unknown("choice", found, expected), span.start)
        }
        RonError::Message(message) => (message.clone(), span.start),
        _ => {
            let (before, after) = text.split_at(offset(text, span.end.line, span.end.col));
            (advice(&code, before, after).unwrap_or_else(|| as_ron_says(&code)), span.end)
        }
    };
    Error::new(message).placed(Position { line: at.line, column: at.col })
}

/// The last quote on the first line that leaves one open, up to the line where RON stopped.
fn open_quote(text: &str, last_line: usize) -> Option<Position> {
    let mut open = (1..).zip(text.lines()).filter_map(|(line, written)| {
        let (mut opened, mut before) = (None, ' ');
        for (column, letter) in (1..).zip(written.chars()) {
            match (before, letter) {
                ('/', '/' | '*') if opened.is_none() => break,
                ('\\', _) if opened.is_some() => {
                    before = ' ';
                    continue;
                }
                (_, '"') => opened = opened.xor(Some(column)),
                _ => {}
            }
            before = letter;
        }
        // Prose with a stray quote has a plainer fault.
        opened.filter(|_| text.contains('(')).map(|column| Position { line, column })
    });
    // A string that is meant to span lines leaves two such lines.
    open.next().filter(|first| first.line <= last_line && open.count().is_multiple_of(2))
}

fn as_ron_says(code: &RonError) -> String {
    let mut message = code.to_string();
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    message
}

/// For the common slips that RON describes badly. It stopped between `before` and `after`.
fn advice(code: &RonError, before: &str, after: &str) -> Option<String> {
    let word = last_word(before);
    Some(match code {
        RonError::ExpectedComma | RonError::ExpectedStructLikeEnd
            if after.starts_with('.') && before.ends_with(|c: char| c.is_ascii_digit()) =>
        {
            "expected a whole number; times are in milliseconds".into()
        }
        RonError::ExpectedComma | RonError::Eof if after.trim().is_empty() => {
            "the text ends before its brackets are closed".into()
        }
        _ if after.starts_with('#') || before.trim_end().ends_with('#') => {
            "a comment starts with `//`".into()
        }
        RonError::ExpectedNamedStructLike("RigSource")
        | RonError::ExpectedDifferentStructName { expected: "RigSource", .. } => {
            "this is not a rig, which starts with `(version: 1,`".into()
        }
        RonError::ExpectedString => "expected text in straight double quotes, like \"idle\"".into(),
        RonError::ExpectedStructLike if word.starts_with(char::is_uppercase) => {
            format!("`{word}` needs a value in parentheses")
        }
        RonError::ExpectedIdentifier | RonError::SuggestRawIdentifier(_) => {
            let key = before.trim_end().strip_suffix(':')?.trim_end();
            let examples = match CHOICES.iter().find(|(field, _)| *field == last_word(key)) {
                Some((_, examples)) => examples,
                // Of the maps' entries, only parameters are choices.
                None => key.ends_with('"').then_some(PARAMS)?,
            };
            format!("expected a choice such as {examples}")
        }
        _ => return None,
    })
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

/// Of a line and a column that count from 1.
fn offset(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let letters = text[start..].chars().take(column.saturating_sub(1));
    start + letters.map(char::len_utf8).sum::<usize>()
}
