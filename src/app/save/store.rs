//! Keeps the save in the host's storage, which may be blocked, full or in use by another tab.
//!
//! Every change reads the storage again first, so that no tab undoes another's better score. A tab
//! that has nothing to add writes nothing, so tabs never wake each other in turn.

use super::contents::{Choices, Save};
use super::read::{self, Fault};
use super::runs::{Record, Table};
use super::write;
use crate::app::host::{Host, Refused};

const KEY: &str = "space-escape:save";
/// The run under way. It is written too often to go in the save, with all the replays.
const LIVE_KEY: &str = "space-escape:live";
/// Damaged saves kept at most. With no place left for another, saving stops.
const SET_ASIDE_PLACES: u32 = 8;
const ALL_REPLAYS: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    On,
    Refused,
    /// A newer version of the game owns what is stored.
    Newer,
}

pub struct Store {
    pub host: Box<dyn Host>,
    save: Save,
    /// The choices as they were last seen in the storage. Any that differ here are newer.
    stored_choices: Choices,
    pub saving: Saving,
    /// A damaged save was found, and the player has not been told.
    pub set_aside: bool,
    /// Another tab may have left a run under [`LIVE_KEY`] since this one looked.
    live_is_unread: bool,
    live_text: String,
}

impl Store {
    pub fn open(host: Box<dyn Host>) -> Self {
        let mut store = Self {
            host,
            save: Save::default(),
            stored_choices: Choices::default(),
            saving: Saving::On,
            set_aside: false,
            live_is_unread: true,
            live_text: String::with_capacity(256),
        };
        store.collect_live_run(None, &mut |_| {});
        store
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn change(&mut self, change: &mut dyn FnMut(&mut Save)) {
        let stored = self.refresh();
        change(&mut self.save);
        self.saving = stored.map_or_else(|off| off, |stored| self.write(&stored));
    }

    /// Takes in another page's change, and puts back what it overwrote or cleared.
    pub fn follow_storage(&mut self) {
        self.live_is_unread = true;
        // Replays are no reason to write: they may have been left out for want of space.
        let bare = |save: &Save| write::without_replays(save, ALL_REPLAYS);
        self.saving = match self.refresh() {
            Ok(stored) => match read::from_text(&stored) {
                (stored, None) if bare(&stored) == bare(&self.save) => Saving::On,
                _ => self.write(&stored),
            },
            Err(off) => off,
        };
    }

    /// Keeps the score of a run under way, in case the page never sees its end.
    pub fn note_live_run(&mut self, run: &Record) {
        if self.live_is_unread {
            self.collect_live_run(Some(run), &mut |_| {});
        }
        write::one_run(&mut self.live_text, run);
        if self.saving != Saving::Newer {
            let _ = self.host.write(LIVE_KEY, &self.live_text);
        }
    }

    /// Makes a change, first entering in its table any run but `own` that was left under way.
    pub fn collect_live_run(&mut self, own: Option<&Record>, change: &mut dyn FnMut(&mut Save)) {
        let text = self.host.read(LIVE_KEY).ok().flatten().unwrap_or_default();
        let (live, today) = (read::from_text(&text).0, self.host.today());
        self.change(&mut |save| {
            for run in live.runs.all() {
                if own.is_none_or(|own| !own.is_same_run(run)) {
                    save.add_result(run, today);
                }
            }
            change(save);
        });
        self.live_is_unread = false;
        if self.saving == Saving::On && !text.is_empty() {
            self.host.remove(LIVE_KEY);
        }
    }

    /// Takes in what is stored, and returns it if it may be written over.
    fn refresh(&mut self) -> Result<String, Saving> {
        let Some(text) = self.host.read(KEY).map_err(|_| Saving::Refused)? else {
            return Ok(String::new());
        };
        let (mut merged, fault) = read::from_text(&text);
        let own = &self.save.choices;
        if fault.is_none() {
            let before = std::mem::replace(&mut self.stored_choices, merged.choices.clone());
            merged.choices.take_changes(&before, own);
            merged.choices.settings.fill_from(&own.settings);
        } else {
            let readable = std::mem::replace(&mut merged.choices, own.clone());
            merged.choices.fill_from(&readable);
        }
        merged.merge_results(&self.save, self.host.today());
        self.save = merged;
        match fault {
            None => {}
            Some(Fault::Newer) => return Err(Saving::Newer),
            Some(_) => {
                set_aside(self.host.as_mut(), &text).map_err(|_| Saving::Refused)?;
                self.set_aside = true;
            }
        }
        Ok(text)
    }

    /// When space is short, replays give way to scores: as few as will do, from the worst run up.
    fn write(&mut self, stored: &str) -> Saving {
        let runs = self.save.runs.of(Table::CLASSIC).count() as u32;
        let lengths: Vec<_> =
            self.save.runs.of(Table::CLASSIC).map(|run| run.replay.len()).collect();
        let mut too_little = None;
        for count in 0..=runs {
            for left_out in (0..1_u32 << runs).filter(|bits| bits.count_ones() == count) {
                let gone =
                    lengths.iter().rev().enumerate().filter(|(bit, _)| left_out >> bit & 1 == 1);
                let freed = Some(gone.map(|(_, length)| length).sum::<usize>());
                if freed <= too_little {
                    continue;
                }
                let text = write::without_replays(&self.save, left_out);
                if text == stored || self.host.write(KEY, &text).is_ok() {
                    self.stored_choices = self.save.choices.clone();
                    return Saving::On;
                }
                too_little = freed;
            }
        }
        Saving::Refused
    }
}

fn set_aside(host: &mut dyn Host, text: &str) -> Result<(), Refused> {
    for place in 1..=SET_ASIDE_PLACES {
        let key = format!("{KEY}:damaged-{place}");
        if host.read(&key)?.is_none_or(|kept| kept == text) {
            return host.write(&key, text);
        }
    }
    Err(Refused)
}
