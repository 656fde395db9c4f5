//! The game's words in its two languages. `build.rs` makes the tables from `assets/text/`.

use std::fmt::{self, Display};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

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
        self.line(text as usize)
    }

    /// The text whose key is these parts with dots between, as in `upgrade.fork.does`.
    pub fn named(self, parts: &[&str]) -> Option<&'static str> {
        let place = NAMES.iter().position(|key| key.split('.').eq(parts.iter().copied()))?;
        Some(self.line(FIRST_NAMED + place))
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
