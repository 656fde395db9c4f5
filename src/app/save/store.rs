//! Keeps the save in the host's storage, which may be blocked, full or in use by another tab.
//!
//! Every change reads the storage again first, so that no tab undoes another's better score.

use super::{Fault, Save};
use crate::app::{Host, Refused};

const KEY: &str = "space-escape:save";
/// Damaged saves kept at most. With no place left for another, saving stops.
const SET_ASIDE_PLACES: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    On,
    Refused,
    /// A newer version of the game owns what is stored.
    Newer,
}

#[derive(Debug, Default)]
pub struct Store {
    save: Save,
    pub saving: Saving,
    /// A damaged save was found, and the player has not been told.
    pub set_aside: bool,
}

impl Store {
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Takes in what is stored, and writes it back, which shows whether saving works.
    pub fn open(host: &mut dyn Host) -> Self {
        let mut store = Self::default();
        store.change(host, &mut |_| {});
        store
    }

    pub fn change(&mut self, host: &mut dyn Host, change: &mut dyn FnMut(&mut Save)) {
        let mut saving = self.refresh(host);
        change(&mut self.save);
        if saving == Saving::On && self.write(host).is_err() {
            saving = Saving::Refused;
        }
        self.saving = saving;
    }

    /// Takes in what is stored, and returns whether it may be written over.
    fn refresh(&mut self, host: &mut dyn Host) -> Saving {
        let text = match host.read(KEY) {
            Ok(Some(text)) => text,
            Ok(None) => return Saving::On,
            Err(Refused) => return Saving::Refused,
        };
        let (mut stored, fault) = Save::from_text(&text);
        // Choices that never reached the storage are newer than it. Otherwise it is the newer.
        if self.saving == Saving::On && fault.is_none() {
            std::mem::swap(&mut self.save, &mut stored);
            stored.bindings = self.save.bindings.clone();
        }
        self.save.merge(stored);
        match fault {
            None => Saving::On,
            Some(Fault::Newer) => Saving::Newer,
            Some(_) if set_aside(host, &text).is_ok() => {
                self.set_aside = true;
                Saving::On
            }
            Some(_) => Saving::Refused,
        }
    }

    /// When space is short, replays give way to scores, from the worst run up.
    fn write(&self, host: &mut dyn Host) -> Result<(), Refused> {
        let mut lighter = self.save.clone();
        while host.write(KEY, &lighter.to_text()).is_err() {
            if !lighter.drop_worst_replay() {
                return Err(Refused);
            }
        }
        Ok(())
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
