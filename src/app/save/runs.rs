//! The tables of best runs.

use super::fields::{Fields, write_numbers, write_word};
use crate::app::mode::Mode;

const RUNS_IN_A_TABLE: usize = 10;
/// Ascent's first rules, whose runs share one table whatever their difficulty.
pub const FIRST_RULES: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub mode: Mode,
    pub figures: Figures,
    /// Ascent's, by name.
    pub difficulty: String,
    /// Ascent's, by name and with commas between. Runs from before the missions have none.
    pub birds: String,
    /// Empty if there is none.
    pub replay: String,
    /// Fields that a later version wrote.
    pub unknown: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub score: u32,
    pub ticks: u32,
    pub kills: u32,
    pub seed: u32,
    pub day: u32,
    /// The slowest game speed used, in percent.
    pub speed: u32,
    /// The edition of Ascent's rules.
    pub rules: u32,
    pub chain: u32,
    pub cascade: u32,
    pub height: u32,
    pub won: u32,
    pub level: u32,
    /// Each is 1 or 0.
    pub endless: u32,
    pub paired: u32,
    pub challenge: u32,
    /// Drawn when the run starts, so that it counts once however often it is saved.
    pub id: u32,
}

/// Runs whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table<'a> {
    mode: Mode,
    rules: u32,
    difficulty: &'a str,
    kind: Kind,
}

/// What sets one table of Ascent apart from another, besides its difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Own { endless: bool, paired: bool },
    Daily,
    Challenge,
}

impl Kind {
    pub const USUAL: Self = Self::Own { endless: false, paired: false };
}

impl<'a> Table<'a> {
    pub const CLASSIC: Self =
        Self { mode: Mode::Classic, rules: 0, difficulty: "", kind: Kind::USUAL };

    pub fn ascent(rules: u32, difficulty: &'a str, kind: Kind) -> Self {
        let has_many = rules > FIRST_RULES && matches!(kind, Kind::Own { .. });
        Self { mode: Mode::Ascent, rules, difficulty: if has_many { difficulty } else { "" }, kind }
    }
}

impl Figures {
    pub fn kind(self) -> Kind {
        match (self.challenge, self.day) {
            (1.., _) => Kind::Challenge,
            (_, 1..) => Kind::Daily,
            _ => Kind::Own { endless: self.endless > 0, paired: self.paired > 0 },
        }
    }

    pub(super) fn numbers(&mut self) -> [(&'static str, &mut u32); 16] {
        [
            ("score", &mut self.score),
            ("ticks", &mut self.ticks),
            ("kills", &mut self.kills),
            ("seed", &mut self.seed),
            ("day", &mut self.day),
            ("speed", &mut self.speed),
            ("rules", &mut self.rules),
            ("chain", &mut self.chain),
            ("cascade", &mut self.cascade),
            ("height", &mut self.height),
            ("won", &mut self.won),
            ("level", &mut self.level),
            ("endless", &mut self.endless),
            ("paired", &mut self.paired),
            ("challenge", &mut self.challenge),
            ("id", &mut self.id),
        ]
    }
}

impl Record {
    pub fn table(&self) -> Table<'_> {
        match self.mode {
            Mode::Classic => Table::CLASSIC,
            Mode::Ascent => {
                Table::ascent(self.figures.rules, &self.difficulty, self.figures.kind())
            }
        }
    }

    /// Whether both tell of one run, perhaps at different moments.
    pub fn is_same_run(&self, other: &Self) -> bool {
        let (own, others) = (self.figures, other.figures);
        self.table() == other.table()
            && if own.id == 0 {
                own == others
            } else {
                (own.id, own.seed) == (others.id, others.seed)
            }
    }

    pub fn read(mode: Mode, mut fields: Fields) -> Option<Self> {
        let mut run = Self { mode, ..Self::default() };
        run.figures.score = fields.take("score")?.parse().ok()?;
        fields.take_numbers(&mut run.figures.numbers())?;
        run.difficulty = fields.take("difficulty").unwrap_or_default().to_owned();
        run.birds = fields.take("birds").unwrap_or_default().to_owned();
        if mode == Mode::Classic {
            run.replay = fields.take("replay").unwrap_or_default().to_owned();
        }
        run.unknown = fields.unknown();
        Some(run)
    }

    pub fn write(&self, text: &mut String, with_replay: bool) {
        text.push('\n');
        text.push_str(self.mode.name());
        write_numbers(text, &{ self.figures }.numbers());
        write_word(text, "difficulty", &self.difficulty);
        write_word(text, "birds", &self.birds);
        text.push_str(&self.unknown);
        write_word(text, "replay", if with_replay { &self.replay } else { "" });
    }

    /// Of two records of one run, the one that ranks higher is kept.
    fn rank(&self) -> (u32, u32, bool) {
        (self.figures.score, self.figures.ticks, !self.replay.is_empty())
    }
}

/// Every table's runs in one list, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Runs(Vec<Record>);

impl Runs {
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    pub fn of<'a>(&'a self, table: Table<'a>) -> impl Iterator<Item = &'a Record> {
        self.0.iter().filter(move |run| run.table() == table)
    }

    /// All zeros for an empty table.
    pub fn best(&self, table: Table) -> Figures {
        self.of(table).next().map(|run| run.figures).unwrap_or_default()
    }

    pub fn add(&mut self, run: &Record) {
        match self.0.iter().position(|known| known.is_same_run(run)) {
            Some(known) if self.0[known].rank() >= run.rank() => return,
            Some(known) if self.0[known].figures.score == run.figures.score => {
                return self.0[known].clone_from(run);
            }
            Some(known) => _ = self.0.remove(known),
            None => {}
        }
        let better = self.0.iter().take_while(|known| known.figures.score >= run.figures.score);
        self.0.insert(better.count(), run.clone());
        let mut in_table = 0;
        self.0.retain(|known| {
            let rival = known.table() == run.table();
            in_table += usize::from(rival);
            !rival || in_table <= RUNS_IN_A_TABLE
        });
    }
}
