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
        let position = self.position().unwrap_or_else(|| locate(text, &self.0.path));
        self.placed(position)
    }
}

/// The position of the thing at `path`, or of as much of the path as is written out.
pub(crate) fn locate(text: &str, path: &[Step]) -> Position {
    let text = &*cleaned(text);
    let offset = offset(text, path, &mut Cursor::step);
    advance(Position { line: 1, column: 1 }, &text[..offset])
}

/// Likewise for many paths. Each list and map is read once, however many lead into it.
#[cfg(feature = "check")]
pub(crate) fn locate_all(text: &str, paths: &[Vec<Step>]) -> Vec<Position> {
    use std::collections::BTreeMap;

    let text = &*cleaned(text);
    let mut contents = BTreeMap::new();
    let mut step = |cursor: Cursor<'_>, step: &Step| {
        let (items, names) = contents.entry(cursor.0.len()).or_insert_with(|| {
            let items: Vec<_> = cursor.items().map(|item| item.0.len()).collect();
            let entry = |&left: &usize| {
                let mut item = Cursor(&text[text.len() - left..]);
                let name = item.token().trim_matches('"');
                (item.token() == ":").then_some((name, item.0.len()))
            };
            let names: BTreeMap<_, _> = items.iter().rev().filter_map(entry).collect();
            (items, names)
        });
        let left = match step {
            Step::Name(name) => names.get(name.as_str()),
            Step::Item(index) => items.get(*index),
            Step::Repeated(_) | Step::Byte(_) => None,
        };
        left.map(|left| Cursor(&text[text.len() - left..]))
    };
    let offsets: Vec<_> = paths.iter().map(|path| offset(text, path, &mut step)).collect();
    let (mut at, mut position) = (0, Position { line: 1, column: 1 });
    let mut positions: BTreeMap<_, _> = offsets.iter().map(|&offset| (offset, position)).collect();
    for (&offset, found) in &mut positions {
        (position, at) = (advance(position, &text[at..offset]), offset);
        *found = position;
    }
    offsets.iter().map(|offset| positions[offset]).collect()
}

/// Takes one step of a path.
type Stepper<'a, 'b> = &'b mut dyn FnMut(Cursor<'a>, &Step) -> Option<Cursor<'a>>;

fn offset<'a>(text: &'a str, path: &[Step], step: Stepper<'a, '_>) -> usize {
    let (mut cursor, _) = follow(text, path, step);
    // An entry that is not written here at all came from the base.
    if let [Step::Name(_), Step::Name(_), ..] = path
        && let (_, false) = follow(text, &path[..2], step)
        && let (base, true) = follow(text, &[Step::Name("base".into())], step)
    {
        cursor = base;
    }
    text.len() - cursor.0.len()
}

fn advance(from: Position, over: &str) -> Position {
    over.chars().fold(from, |Position { line, column }, letter| match letter {
        '\n' => Position { line: line + 1, column: 1 },
        _ => Position { line, column: column + 1 },
    })
}

/// The first token of the value at `path`, if it is written out.
#[cfg(feature = "ron")]
pub(super) fn value<'a>(text: &'a str, path: &[Step]) -> Option<&'a str> {
    let (mut cursor, arrived) = follow(text, path, &mut Cursor::step);
    arrived.then(|| cursor.token())
}

fn follow<'a>(text: &'a str, path: &[Step], take: Stepper<'a, '_>) -> (Cursor<'a>, bool) {
    let mut cursor = Cursor(text);
    cursor.skip_blanks();
    // Attributes such as `#![enable(…)]`.
    while cursor.0.starts_with('#') {
        while !matches!(cursor.token(), "]" | "") {}
    }
    for step in path {
        match take(cursor, step) {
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
