//! What is kept between visits, and how two such saves become one.

mod format;
mod settings;
mod store;

pub use format::{Fault, is_blank};
pub use settings::{Setting, Settings};
pub use store::{Saving, Store};

use super::Mode;
use super::controls::{Bindings, Control};

const RUNS_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    pub bindings: Bindings,
    /// By mode, best first.
    runs: [Vec<Record>; 2],
    pub daily: Daily,
    pub progress: Progress,
}

/// A finished run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub figures: Figures,
    /// Empty if there is none.
    pub replay: String,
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
    pub difficulty: u32,
    pub chain: u32,
    pub height: u32,
}

/// The latest daily sky played, and the unbroken run of days that ends with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    pub day: u32,
    pub best: u32,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many of Ascent's skies and bosses have been reached, in the order they come.
    pub reached: u32,
    /// 1 once the lesson has been seen through.
    pub taught: u32,
}

impl Save {
    pub fn runs(&self, mode: Mode) -> &[Record] {
        &self.runs[mode as usize]
    }

    pub fn best(&self, mode: Mode) -> u32 {
        self.runs(mode).first().map_or(0, |run| run.figures.score)
    }

    pub fn add_run(&mut self, mode: Mode, run: Record) {
        let runs = &mut self.runs[mode as usize];
        match runs.iter_mut().find(|known| known.figures == run.figures) {
            Some(known) if known.replay.is_empty() => *known = run,
            Some(_) => {}
            None => {
                let place = runs
                    .iter()
                    .take_while(|known| known.figures.score >= run.figures.score)
                    .count();
                runs.insert(place, run);
                runs.truncate(RUNS_KEPT);
            }
        }
    }

    /// Takes the best of both. Where both have chosen a setting, this one's choice stands.
    pub fn merge(&mut self, other: Self) {
        for setting in Setting::all() {
            if let Some(value) = self.settings.chosen(setting).or(other.settings.chosen(setting)) {
                self.settings.choose(setting, value.into());
            }
        }
        // Keys are taken as a set, since halves of two layouts make no layout.
        if Control::ALL.iter().all(|&control| self.bindings.changed(control).is_none()) {
            self.bindings = other.bindings;
        }
        for (mode, runs) in Mode::ALL.into_iter().zip(other.runs) {
            runs.into_iter().for_each(|run| self.add_run(mode, run));
        }
        self.daily.merge(other.daily);
        self.progress.merge(other.progress);
    }

    /// Returns `false` when there is none left to drop.
    fn drop_worst_replay(&mut self) -> bool {
        let worst =
            self.runs[Mode::Classic as usize].iter_mut().rfind(|run| !run.replay.is_empty());
        worst.map(|run| run.replay.clear()).is_some()
    }
}

impl Daily {
    /// A day still to come was saved under a wrong clock, and would hide every day before it.
    pub fn add_run(&mut self, run: Figures, today: u32) {
        if self.day > today + 1 {
            *self = Self::default();
        }
        self.merge(Self { day: run.day, best: run.score, streak: 1 });
    }

    fn merge(&mut self, other: Self) {
        let (earlier, later) = if other.day > self.day { (*self, other) } else { (other, *self) };
        let gap = later.day - earlier.day;
        *self = later;
        if gap <= later.streak {
            self.streak = later.streak.max(gap.saturating_add(earlier.streak));
        }
        if gap == 0 {
            self.best = later.best.max(earlier.best);
        }
    }

    /// Today's best, and the streak, which lasts until a whole day has been missed.
    pub fn on(self, today: u32) -> (u32, u32) {
        match today.checked_sub(self.day) {
            Some(0) => (self.best, self.streak),
            Some(1) => (0, self.streak),
            _ => (0, 0),
        }
    }
}

impl Progress {
    pub fn merge(&mut self, other: Self) {
        *self = Self {
            reached: self.reached.max(other.reached),
            taught: self.taught.max(other.taught),
        };
    }
}
