//! The game's words in its two languages. `build.rs` makes the tables from `assets/text/`.

use std::fmt::{Display, Write};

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
        let table = if self == Self::Spanish { SPANISH } else { ENGLISH };
        table.split('\n').nth(text as usize).unwrap_or_default()
    }

    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let (mut rest, mut filled) = (self.say(text), String::new());
        for value in values {
            let Some((before, after)) = rest.split_once('{') else { break };
            let _ = write!(filled, "{before}{value}");
            rest = &after[1..];
        }
        filled + rest
    }
}
