//! What a save holds, and how two become one.

use super::daily::Daily;
use super::journal::Journal;
use super::progress::Progress;
use super::runs::{Record, Runs};
use super::settings::Settings;
use super::unfinished::Unfinished;
use super::unknown::Unknown;
use crate::app::controls::bindings::Bindings;
use crate::app::host::Today;
use crate::app::mode::Mode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub choices: Choices,
    pub runs: Runs,
    pub daily: Daily,
    /// Ascent's daily climb. `daily` is Classic's sky.
    pub climb: Daily,
    pub progress: Progress,
    pub journal: Journal,
}

/// The parts of which the latest is right, rather than the best.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub settings: Settings,
    pub bindings: Bindings,
    pub unfinished: Option<Unfinished>,
    pub unknown: Unknown,
}

impl Save {
    /// The run of Ascent that can be continued.
    pub fn unfinished(&self) -> Option<&Unfinished> {
        self.choices.unfinished.as_ref().filter(|run| run.hearts > 0 && !run.route.is_empty())
    }

    /// Enters a run in its table, and in its streak or the journal.
    pub fn add_result(&mut self, run: &Record, today: Today) {
        if run.figures.score > 0 {
            self.runs.add(run);
        }
        let (figures, journal) = (run.figures, &mut self.journal);
        match run.mode {
            _ if figures.challenge > 0 => {}
            Mode::Classic if figures.day > 0 => {
                self.daily.add_run(figures.day, figures.score, today)
            }
            Mode::Ascent if figures.day > 0 => {
                self.climb.add_run(figures.day, figures.score, today)
            }
            _ if figures.endless > 0 => journal.height = journal.height.max(figures.height),
            _ if figures.won > 0 => {
                journal.cleared = journal.cleared.max(figures.level.saturating_add(1))
            }
            _ => {}
        }
    }

    /// Takes the best of both, and leaves the choices alone.
    pub fn merge_results(&mut self, other: &Self, today: Today) {
        other.runs.all().iter().for_each(|run| self.runs.add(run));
        self.daily.merge(other.daily, today);
        self.climb.merge(other.climb, today);
        self.progress.merge(&other.progress);
        self.journal.merge(other.journal.clone());
    }
}

impl Choices {
    /// Takes from `other` what has not been chosen here.
    pub fn fill_from(&mut self, other: &Self) {
        self.settings.fill_from(&other.settings);
        // Keys are taken as a set, since halves of two layouts make no layout.
        if self.bindings == Bindings::default() {
            self.bindings = other.bindings.clone();
        }
        if self.unfinished.is_none() {
            self.unfinished.clone_from(&other.unfinished);
        }
        self.unknown.merge(&other.unknown);
    }

    /// Takes what changed between `before` and `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        self.settings.take_changes(&before.settings, &after.settings);
        if before.bindings != after.bindings {
            self.bindings = after.bindings.clone();
        }
        if before.unfinished != after.unfinished {
            self.unfinished.clone_from(&after.unfinished);
        }
        if before.unknown != after.unknown {
            self.unknown.merge(&after.unknown);
        }
    }
}
