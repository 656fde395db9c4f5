//! The `name=value` words of one line of a save.

use std::fmt::{Display, Write};

pub const MOST_NAMES: usize = 256;

/// Numbers by name, to be read into or written from.
pub type Numbers<'a> = [(&'static str, &'a mut u32)];

/// The fields that nobody has taken yet.
pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    /// `None` if a word is not a field.
    pub fn parse(words: &[&'a str]) -> Option<Self> {
        words.iter().map(|word| word.split_once('=')).collect::<Option<_>>().map(Self)
    }

    pub fn take(&mut self, name: &str) -> Option<&'a str> {
        let place = self.0.iter().position(|field| field.0 == name)?;
        Some(self.0.remove(place).1)
    }

    /// A number that is absent is left as it was. `None` if one is not a number.
    pub fn take_numbers(&mut self, numbers: &mut Numbers) -> Option<()> {
        for (name, number) in numbers {
            if let Some(value) = self.take(name) {
                **number = value.parse().ok()?;
            }
        }
        Some(())
    }

    /// Names with commas between them. `None` if there are too many.
    pub fn take_names(&mut self, name: &str) -> Option<Vec<String>> {
        let mut names = Vec::new();
        for name in self.take(name).unwrap_or_default().split(',').filter(|name| !name.is_empty()) {
            (names.len() < MOST_NAMES).then_some(())?;
            names.push(name.to_owned());
        }
        Some(names)
    }

    /// What is left, ready to be written at the end of its line.
    pub fn unknown(self) -> String {
        let mut text = String::new();
        self.0.iter().for_each(|(name, value)| write_field(&mut text, name, value));
        text
    }
}

pub fn write_field(text: &mut String, name: &str, value: &dyn Display) {
    let _ = write!(text, " {name}={value}");
}

/// Leaves out an empty one.
pub fn write_word(text: &mut String, name: &str, word: &str) {
    if !word.is_empty() {
        write_field(text, name, &word);
    }
}

/// Leaves out those that are 0, but for the first.
pub fn write_numbers(text: &mut String, numbers: &Numbers) {
    for (place, (name, number)) in numbers.iter().enumerate() {
        if place == 0 || **number != 0 {
            write_field(text, name, number);
        }
    }
}

/// Spaces, and what editors, mail and copying leave unseen between words.
pub fn is_blank(letter: char) -> bool {
    letter <= ' ' || matches!(letter, '\u{a0}' | '\u{200b}' | '\u{feff}')
}
