//! A run of Ascent as its last peak or boss began, in names and numbers that later rules can read.

use super::fields::{Fields, write_numbers, write_word};
use super::runs::Figures;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unfinished {
    pub figures: Figures,
    /// 0 once the run is over.
    pub hearts: u32,
    pub peak: u32,
    /// 1 at the sky's boss.
    pub boss: u32,
    /// How often it has been continued. The tab that did so last is the one that has it.
    pub continued: u32,
    /// Missions done when it began, which settle the upgrades that it is offered.
    pub earned: u32,
    /// 1 if it began with the lesson.
    pub lesson: u32,
    pub difficulty: String,
    /// The skies flown, ending with the present one.
    pub route: Vec<String>,
    /// One for each player.
    pub birds: Vec<String>,
    pub upgrades: Vec<String>,
    /// Its score at each half minute.
    pub pace: Vec<String>,
    /// The code of the challenge that it answers, if any.
    pub rival: String,
    /// Fields that a later version wrote.
    pub unknown: String,
}

impl Unfinished {
    pub fn read(mut fields: Fields) -> Option<Self> {
        let mut run = Self::default();
        fields.take_numbers(&mut run.figures.numbers())?;
        fields.take_numbers(&mut run.numbers())?;
        run.difficulty = fields.take("difficulty").unwrap_or_default().to_owned();
        run.route = fields.take_names("route")?;
        run.birds = fields.take_names("birds")?;
        run.upgrades = fields.take_names("upgrades")?;
        run.pace = fields.take_names("pace")?;
        run.rival = fields.take("rival").unwrap_or_default().to_owned();
        run.unknown = fields.unknown();
        Some(run)
    }

    pub fn write(mut self, text: &mut String) {
        text.push_str("\ncheckpoint");
        write_numbers(text, &self.figures.numbers());
        write_numbers(text, &self.numbers());
        write_word(text, "difficulty", &self.difficulty);
        write_word(text, "route", &self.route.join(","));
        write_word(text, "birds", &self.birds.join(","));
        write_word(text, "upgrades", &self.upgrades.join(","));
        write_word(text, "pace", &self.pace.join(","));
        write_word(text, "rival", &self.rival);
        text.push_str(&self.unknown);
    }

    fn numbers(&mut self) -> [(&'static str, &mut u32); 6] {
        [
            ("hearts", &mut self.hearts),
            ("peak", &mut self.peak),
            ("boss", &mut self.boss),
            ("continued", &mut self.continued),
            ("earned", &mut self.earned),
            ("lesson", &mut self.lesson),
        ]
    }
}
