//! Where each value, name and comma of a RON or JSON text is. The parsers keep no positions.

use std::ops::Range;

/// Deeper than any rig goes.
const DEEPEST: usize = 64;

pub struct Node<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// Up to and including its opening bracket, as in `Clip(`. Empty for a word or a string.
    pub opening: &'a str,
    pub items: Vec<Item<'a>>,
}

pub struct Item<'a> {
    /// As it is written, with any quotes. Empty in a list or a tuple.
    pub key: &'a str,
    pub start: usize,
    pub value: Node<'a>,
    pub comma: Option<usize>,
}

impl Node<'_> {
    pub fn bracket(&self) -> Option<char> {
        self.opening.chars().next_back()
    }

    pub fn is_keyed(&self) -> bool {
        self.items.first().is_some_and(|item| !item.key.is_empty())
    }

    /// Where its first item could start.
    pub fn inside(&self) -> usize {
        self.span.start + self.opening.len()
    }
}

impl Item<'_> {
    /// After its comma, if it has one.
    pub fn end(&self) -> usize {
        self.comma.map_or(self.value.span.end, |comma| comma + 1)
    }

    /// Its key, without quotes or escapes.
    pub fn name(&self) -> String {
        let bare = self.key.trim_start_matches("r#").trim_start_matches("r\"").trim_matches('#');
        match bare.contains('\\') {
            true => serde_json::from_str(&bare.replace("\\'", "'")).unwrap_or_else(|_| bare.into()),
            false => bare.trim_matches('"').into(),
        }
    }
}

pub fn parse(text: &str) -> Option<Node<'_>> {
    let mut reader = Reader { text, at: 0 };
    reader.skip_blanks();
    // Attributes such as `#![enable(…)]`.
    while reader.rest().starts_with('#') {
        reader.at += reader.rest().find(']')? + 1;
        reader.skip_blanks();
    }
    reader.node(0)
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn node(&mut self, depth: usize) -> Option<Node<'a>> {
        let start = self.at;
        self.at += self.word_length()?;
        let word_end = self.at;
        self.skip_blanks();
        if !self.rest().starts_with(['(', '[', '{']) {
            let text = &self.text[start..word_end];
            let word = Node { text, span: start..word_end, opening: "", items: Vec::new() };
            return (word_end > start).then_some(word);
        }
        self.at += 1;
        let (opening, mut items) = (&self.text[start..self.at], Vec::new());
        self.skip_blanks();
        while !self.rest().starts_with([')', ']', '}']) {
            items.push(self.item(Some(depth + 1).filter(|&depth| depth < DEEPEST)?)?);
        }
        self.at += 1;
        let span = start..self.at;
        self.skip_blanks();
        Some(Node { text: &self.text[span.clone()], span, opening, items })
    }

    fn item(&mut self, depth: usize) -> Option<Item<'a>> {
        let (start, mut key, mut value) = (self.at, "", self.node(depth)?);
        if self.take(':').is_some() {
            (key, value) = (value.text, self.node(depth)?);
        }
        Some(Item { key, start, value, comma: self.take(',') })
    }

    fn take(&mut self, sign: char) -> Option<usize> {
        let at = self.rest().starts_with(sign).then_some(self.at)?;
        self.at += 1;
        self.skip_blanks();
        Some(at)
    }

    /// Of the string, name or number that starts here, if any does.
    fn word_length(&self) -> Option<usize> {
        let rest = self.rest();
        if let Some(raw) = rest.strip_prefix('r')
            && let Some(inside) = raw.trim_start_matches('#').strip_prefix('"')
        {
            let closing = format!("\"{}", &raw[..raw.len() - inside.len() - 1]);
            return Some(rest.len() - inside.len() + inside.find(&closing)? + closing.len());
        }
        if !rest.starts_with('"') {
            let in_word = |letter: char| letter.is_alphanumeric() || "_.+-#".contains(letter);
            return Some(rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()));
        }
        let mut escaped = false;
        let closes = |&(_, letter): &(usize, char)| {
            let was_escaped = std::mem::replace(&mut escaped, false);
            escaped = letter == '\\' && !was_escaped;
            letter == '"' && !was_escaped
        };
        rest.char_indices().skip(1).find(closes).map(|(at, _)| at + 1)
    }

    fn skip_blanks(&mut self) {
        // Block comments nest.
        let mut depth = 0_usize;
        while let Some(first) = self.rest().chars().next() {
            let rest = self.rest();
            self.at += if rest.starts_with("/*") {
                depth += 1;
                2
            } else if depth > 0 && rest.starts_with("*/") {
                depth -= 1;
                2
            } else if depth > 0 || first.is_whitespace() {
                first.len_utf8()
            } else if rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                break;
            };
        }
    }
}
