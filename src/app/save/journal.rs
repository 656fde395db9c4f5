//! What the player has earned in Ascent. It only grows, so two journals merge without loss.

use super::fields::{Fields, MOST_NAMES, write_numbers, write_word};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    pub missions: Names,
    /// Pigs and bosses.
    pub met: Names,
    pub evolutions: Names,
    /// 0 until a run has been won, and then one more than the highest level won.
    pub cleared: u32,
    /// Of the highest endless flight, in metres.
    pub height: u32,
}

/// A set. Names that these rules do not know stay in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<String>);

impl Names {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|known| known == name)
    }

    pub fn add(&mut self, name: &str) {
        if !self.has(name) && self.0.len() < MOST_NAMES {
            self.0.push(name.to_owned());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Journal {
    pub fn read(fields: &mut Fields) -> Option<Self> {
        let mut journal = Self::default();
        fields.take_numbers(&mut journal.numbers())?;
        for (name, list) in journal.lists() {
            list.0 = fields.take_names(name)?;
        }
        Some(journal)
    }

    pub fn write(mut self, text: &mut String) {
        write_numbers(text, &self.numbers());
        for (name, list) in self.lists() {
            write_word(text, name, &list.0.join(","));
        }
    }

    pub fn merge(&mut self, mut other: Self) {
        for ((_, own), (_, others)) in self.lists().into_iter().zip(other.lists()) {
            others.0.iter().for_each(|name| own.add(name));
        }
        self.cleared = self.cleared.max(other.cleared);
        self.height = self.height.max(other.height);
    }

    fn numbers(&mut self) -> [(&'static str, &mut u32); 2] {
        [("cleared", &mut self.cleared), ("height", &mut self.height)]
    }

    fn lists(&mut self) -> [(&'static str, &mut Names); 3] {
        [
            ("missions", &mut self.missions),
            ("met", &mut self.met),
            ("evolutions", &mut self.evolutions),
        ]
    }
}
