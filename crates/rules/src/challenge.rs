//! A run of Ascent as a short code: its set-up, its score and its pace. `docs/progress.md` defines
//! the format, and every constant here is part of it.
//!
//! It has a replay's envelope, so it survives what a replay survives. It holds only numbers, and no
//! commands, so its score is taken on trust.

use crate::TICKS_PER_SECOND;
use crate::ascent::{Rulebook, Setup};
use crate::replay::{ReplayError, digits, envelope};

/// Longer input is refused unread. A code has 180 characters at most.
pub const MAX_INPUT_BYTES: usize = 20_000;
/// A score is noted this often.
pub const MARK_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// In the place of a replay's version, so that a game that knows no challenges calls it newer.
const KIND: u8 = 59;
const FORMAT_VERSION: u32 = 1;
const MOST_BIRDS: usize = 2;
const MOST_SKIES: usize = 12;
const MOST_MARKS: usize = 48;
/// A mark is a share of the final score, out of this.
const WHOLE: u64 = 3599;
const SPEEDS: std::ops::RangeInclusive<u32> = 50..=100;

/// Difficulties, birds and skies are places in the tables of the rulebook that `rules` stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// Tells one rulebook from another. It is under 60⁴.
    pub rules: u32,
    pub seed: u32,
    pub score: u32,
    pub cascade: u32,
    /// The slowest game speed used, in percent.
    pub speed: u32,
    pub difficulty: u32,
    pub level: u32,
    pub earned: u32,
    /// Of a daily climb, or 0.
    pub day: u32,
    pub won: bool,
    pub endless: bool,
    pub lesson: bool,
    pub birds: Vec<u32>,
    pub skies: Vec<u32>,
    /// The score at each [`MARK_TICKS`].
    pub pace: Vec<u32>,
}

impl Challenge {
    /// Whether `text` is meant as a challenge, whole or not, rather than as a replay.
    pub fn is_in(text: &str) -> bool {
        const NAME: &[u8] = b"challenge=";
        let is_named = |word: &[u8]| word.eq_ignore_ascii_case(NAME);
        let start = &text.as_bytes()[..text.len().min(MAX_INPUT_BYTES)];
        match envelope::open(start) {
            Ok(body) => body.first() == Some(&KIND),
            Err(_) => start.windows(NAME.len()).any(is_named),
        }
    }

    /// Reads the first intact code in a bare code, a link or a whole message.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(ReplayError::TooLong);
        }
        match envelope::open(text.as_bytes())?.as_slice() {
            [KIND, version, ..] if u32::from(*version) > FORMAT_VERSION => Err(ReplayError::Newer),
            [KIND, 1, body @ ..] => Self::read(&mut &*body).ok_or(ReplayError::Altered),
            _ => Err(ReplayError::NotACode),
        }
    }

    pub fn code(&self) -> String {
        let mut body = vec![KIND];
        let mut write = |number: u32, width: u32| {
            let most = u64::from(digits::BASE).pow(width) - 1;
            digits::write(&mut body, u64::from(number).min(most) as u32, width);
        };
        write(FORMAT_VERSION, 1);
        self.clone().numbers().into_iter().for_each(|(number, width)| write(*number, width));
        write(u32::from(self.won) + 2 * u32::from(self.endless) + 4 * u32::from(self.lesson), 1);
        // A long flight keeps every second mark, or every third, and so on.
        let stride = self.pace.len().div_ceil(MOST_MARKS).clamp(1, digits::BASE as usize - 1);
        write(stride as u32, 1);
        let (score, kept) = (u64::from(self.score), self.pace.iter().skip(stride - 1));
        let share = |&mark: &u32| ((u64::from(mark) * WHOLE + score / 2) / score.max(1)) as u32;
        let shares: Vec<u32> = kept.step_by(stride).map(share).collect();
        for (list, most, width) in
            [(&self.birds, MOST_BIRDS, 1), (&self.skies, MOST_SKIES, 1), (&shares, MOST_MARKS, 2)]
        {
            write(list.len().min(most) as u32, 1);
            list.iter().take(most).for_each(|&number| write(number, width));
        }
        envelope::seal(&body)
    }

    /// The score to beat after this many marks. Past the run's end it is the final one.
    pub fn score_at(&self, marks: usize) -> u32 {
        marks.checked_sub(1).map_or(0, |mark| self.pace.get(mark).copied().unwrap_or(self.score))
    }

    /// What these rules do not have gives way to the usual.
    pub fn setup(&self, book: &Rulebook) -> Setup {
        if self.day > 0 {
            return Setup::daily(book, self.day);
        }
        let usual = Setup::usual(book, self.seed);
        let bird = |&place: &u32| book.birds.ids().nth(place as usize).unwrap_or(book.course.bird);
        let sky = |(leg, &place): (u32, &u32)| {
            let skies = book.skies_at(leg);
            *skies.iter().find(|sky| sky.index() == place as usize).unwrap_or(&skies[0])
        };
        let difficulty = book.difficulties.ids().nth(self.difficulty as usize);
        Setup {
            difficulty: difficulty.unwrap_or(usual.difficulty),
            birds: self.birds.iter().map(bird).collect(),
            skies: (0..).zip(&self.skies).map(sky).collect(),
            lesson: self.lesson,
            endless: self.endless,
            level: self.level.min(book.levels.steps.len() as u32) as u8,
            earned: self.earned as u8,
            ..usual
        }
    }

    /// Each with its width in digits.
    fn numbers(&mut self) -> [(&mut u32, u32); 9] {
        [
            (&mut self.rules, 4),
            (&mut self.seed, 6),
            (&mut self.score, 6),
            (&mut self.cascade, 2),
            (&mut self.speed, 2),
            (&mut self.difficulty, 1),
            (&mut self.level, 1),
            (&mut self.earned, 1),
            (&mut self.day, 3),
        ]
    }

    fn read(body: &mut &[u8]) -> Option<Self> {
        let mut read = Self::default();
        for (number, width) in read.numbers() {
            *number = digits::read(body, width)?;
        }
        let flags = digits::read(body, 1)?;
        [read.won, read.endless, read.lesson] = [1, 2, 4].map(|bit| flags & bit != 0);
        let stride = digits::read(body, 1).filter(|&stride| stride > 0)?;
        let mut list = |most: usize, width: u32| -> Option<Vec<u32>> {
            let count = digits::read(body, 1).filter(|&count| count as usize <= most)?;
            (0..count).map(|_| digits::read(body, width)).collect()
        };
        (read.birds, read.skies) = (list(MOST_BIRDS, 1)?, list(MOST_SKIES, 1)?);
        let mut before = 0;
        for share in list(MOST_MARKS, 2)? {
            let mark = u64::from(share) * u64::from(read.score) / WHOLE;
            let (gain, stride) = (mark.checked_sub(before)?, u64::from(stride));
            read.pace.extend((1..=stride).map(|step| (before + gain * step / stride) as u32));
            before = mark;
        }
        // Digits after these are left for later additions.
        (!read.birds.is_empty() && SPEEDS.contains(&read.speed)).then_some(read)
    }
}
