//! Finds where something is in a rig's text, given the path to it.
//!
//! The parsers keep no positions for what they read well, so a mistake found later, such as an
//! unknown name, is traced back here. This only skims: it knows strings, comments and brackets.

use super::input::cleaned;
use crate::error::{Error, Position, Step};

impl Error {
    /// With the line and column of the mistake in the RON or JSON that the rig was read from.
    #[must_use]
    pub fn located(self, text: &str) -> Self {
        Self { position: self.position.or_else(|| Some(locate(text, &self.path))), ..self }
    }
}

/// The position of the thing at `path`, or of as much of the path as is written out.
pub(crate) fn locate(text: &str, path: &[Step]) -> Position {
    let text = &*cleaned(text);
    let (mut cursor, _) = follow(text, path);
    // An entry that is not written here at all came from the base.
    if let [Step::Name(_), Step::Name(_), ..] = path
        && value(text, &path[..2]).is_none()
        && let (base, true) = follow(text, &[Step::Name("base".into())])
    {
        cursor = base;
    }
    let before = &text[..text.len() - cursor.0.len()];
    let line = before.rsplit('\n').next().unwrap_or_default();
    Position { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 }
}

/// The first token of the value at `path`, if it is written out.
pub(super) fn value<'a>(text: &'a str, path: &[Step]) -> Option<&'a str> {
    let (mut cursor, arrived) = follow(text, path);
    arrived.then(|| cursor.token())
}

fn follow<'a>(text: &'a str, path: &[Step]) -> (Cursor<'a>, bool) {
    let mut cursor = Cursor(text);
    cursor.skip_blanks();
    // Attributes such as `#![enable(…)]`.
    while cursor.0.starts_with('#') {
        while !matches!(cursor.token(), "]" | "") {}
    }
    for step in path {
        match cursor.step(step) {
            Some(inner) => cursor = inner,
            None => return (cursor, false),
        }
    }
    (cursor, true)
}

/// The text that is left, starting at a token.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    fn step(self, step: &Step) -> Option<Self> {
        match step {
            Step::Name(name) => self.items().find_map(|item| item.value_named(name)),
            Step::Repeated(name) => {
                self.items().filter(|item| item.value_named(name).is_some()).nth(1)
            }
            Step::Item(index) => self.choice_data().unwrap_or(self).items().nth(*index),
            Step::Byte(offset) => self.0.strip_prefix('"')?.get(*offset..).map(Cursor),
        }
    }

    /// The list in a choice that JSON writes as `{"blend1d": […]}`.
    fn choice_data(mut self) -> Option<Self> {
        let [open, _, colon] = [self.token(), self.token(), self.token()];
        (open == "{" && colon == ":" && self.0.starts_with('[')).then_some(self)
    }

    /// The start of each item between the brackets that open here.
    fn items(mut self) -> impl Iterator<Item = Self> {
        let mut first = self.token();
        // A name may stand before the bracket, as in `Blend1d(…)`.
        if first.starts_with(char::is_alphabetic) {
            first = self.token();
        }
        let start = matches!(first, "(" | "[" | "{").then_some(self);
        std::iter::successors(start, |item| item.next_item())
    }

    fn next_item(mut self) -> Option<Self> {
        let mut depth = 0_usize;
        loop {
            match self.token() {
                "" => return None,
                "," if depth == 0 => return Some(self),
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
    }

    fn value_named(mut self, name: &str) -> Option<Self> {
        let written = self.token().trim_matches('"');
        let is_in_camel_case =
            || name.contains('_') && written.eq_ignore_ascii_case(&name.replace('_', ""));
        ((written == name || is_in_camel_case()) && self.token() == ":").then_some(self)
    }

    /// Takes a string, a word or one sign, and the blanks after it. Empty at the end of the text.
    fn token(&mut self) -> &'a str {
        let in_word = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
        let length = match self.0.chars().next() {
            None => 0,
            Some('"') => self.string_length(),
            Some(first) if in_word(first) => self.0.find(|c| !in_word(c)).unwrap_or(self.0.len()),
            Some(sign) => sign.len_utf8(),
        };
        let (token, rest) = self.0.split_at(length);
        self.0 = rest;
        self.skip_blanks();
        token
    }

    fn string_length(self) -> usize {
        let mut escaped = false;
        for (at, c) in self.0.char_indices().skip(1) {
            if c == '"' && !escaped {
                return at + 1;
            }
            escaped = c == '\\' && !escaped;
        }
        self.0.len()
    }

    fn skip_blanks(&mut self) {
        // Block comments nest.
        let mut depth = 0_usize;
        while let Some(first) = self.0.chars().next() {
            let length = if self.0.starts_with("/*") {
                depth += 1;
                2
            } else if depth > 0 && self.0.starts_with("*/") {
                depth -= 1;
                2
            } else if depth > 0 || first.is_whitespace() {
                first.len_utf8()
            } else if self.0.starts_with("//") {
                self.0.find('\n').unwrap_or(self.0.len())
            } else {
                break;
            };
            self.0 = &self.0[length..];
        }
    }
}
