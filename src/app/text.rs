//! The game's words in its two languages. `build.rs` makes the tables from `assets/text/`.

use std::cell::Cell;
use std::fmt::{self, Display};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

thread_local! {
    /// What only Ascent says, once its pack has come: each text's key, English and Spanish.
    static LATE: Cell<&'static [[&'static str; 3]]> = const { Cell::new(&[]) };
}

/// Takes in the pack's texts, which last as long as the page.
pub fn add_late_texts(baked: &[u8]) -> Option<()> {
    let lines = std::str::from_utf8(baked).ok()?.to_owned().leak().lines();
    let entry = |line: &'static str| {
        let mut parts = line.split('\t');
        [(); 3].map(|()| parts.next().unwrap_or_default())
    };
    LATE.set(lines.map(entry).collect::<Vec<_>>().leak());
    Some(())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    /// Reads a tag such as `es` or `es-MX`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        [Self::English, Self::Spanish]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub fn say(self, text: Text) -> &'static str {
        match (text as usize).checked_sub(EARLY_TEXTS) {
            Some(late) => LATE.get().get(late).map_or("", |entry| entry[1 + self as usize]),
            None => self.line(text as usize),
        }
    }

    /// The text whose key is these parts with dots between, as in `upgrade.fork.does`.
    pub fn named(self, parts: &[&str]) -> Option<&'static str> {
        let first = parts.first()?;
        let fits = |key: &str| key.starts_with(first) && key.split('.').eq(parts.iter().copied());
        match NAMES.iter().position(|key| fits(key)) {
            Some(place) => Some(self.line(EARLY_TEXTS + place)),
            None => Some(LATE.get().iter().find(|entry| fits(entry[0]))?[1 + self as usize]),
        }
    }

    /// The same for a thing's name. One that has no text goes by its name in the rulebook.
    pub fn name<'a>(self, parts: &[&'a str]) -> &'a str {
        self.named(parts).or(parts.get(1).copied()).unwrap_or_default()
    }

    pub fn fill<'a>(self, text: Text, values: &'a [&'a dyn Display]) -> Filled<'a> {
        Filled { pattern: self.say(text), values }
    }

    fn line(self, line: usize) -> &'static str {
        let (words, starts) = if self == Self::Spanish { &SPANISH } else { &ENGLISH };
        words.get(starts[line].into()..starts[line + 1].into()).unwrap_or_default()
    }
}

/// A text with a value for each of its `{}`. Writing it allocates nothing.
pub struct Filled<'a> {
    pub pattern: &'static str,
    pub values: &'a [&'a dyn Display],
}

impl Display for Filled<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.pattern;
        for value in self.values {
            let Some((before, after)) = rest.split_once('{') else { break };
            write!(out, "{before}{value}")?;
            rest = &after[1..];
        }
        out.write_str(rest)
    }
}
