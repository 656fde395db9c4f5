//! Replays and saves on their way in and out, as links, pasted text and files.

use super::at_hand::ReplayAtHand;
use super::calendar::iso_date;
use super::save::{Fault, Save};
use super::text::Text;
use super::{App, FileFault, FileKind, Mode, Panel, Request};
use rules::replay::{MAX_LINK_CHARS, Replay, ReplayError};

impl App {
    pub(super) fn link_opened(&mut self, fragment: &str) {
        if fragment.get(1..7).is_some_and(|start| start.eq_ignore_ascii_case("replay")) {
            self.open_replay(fragment.as_bytes());
            self.requests.push(Request::ForgetLink);
        }
    }

    pub(super) fn open_replay(&mut self, bytes: &[u8]) {
        match Replay::parse_bytes(bytes) {
            Ok(replay) => {
                self.replay = ReplayAtHand::opened(replay);
                self.open(Panel::Offer);
            }
            Err(error) => self.tell(match error {
                ReplayError::NotACode => Text::NotACode,
                ReplayError::CutOff => Text::CutOff,
                ReplayError::Altered => Text::Altered,
                ReplayError::Newer => Text::Newer,
                ReplayError::TooLong => Text::TooLong,
            }),
        }
    }

    pub(super) fn open_best_run(&mut self, place: usize) {
        if let Some(run) = self.store.save().runs(Mode::Classic).get(place).cloned() {
            self.open_replay(run.replay.as_bytes());
        }
    }

    pub(super) fn file_opened(&mut self, kind: FileKind, bytes: Result<Vec<u8>, FileFault>) {
        let bytes = bytes.and_then(|bytes| {
            if bytes.len() > kind.limit() { Err(FileFault::TooLarge) } else { Ok(bytes) }
        });
        match (kind, bytes) {
            (FileKind::Replay, Ok(bytes)) => self.open_replay(&bytes),
            (FileKind::Save, Ok(bytes)) => self.import(&bytes),
            (FileKind::Replay, Err(FileFault::TooLarge)) => self.tell(Text::TooLong),
            (FileKind::Save, Err(FileFault::TooLarge)) => self.tell(Text::SaveTooLarge),
            (_, Err(FileFault::Unreadable)) => self.tell(Text::Unreadable),
        }
    }

    /// A line about the replay and its link, or `None` if it is too long for one.
    pub(super) fn message(&self) -> Option<String> {
        let replay = self.replay.get()?;
        let link = format!("{}#replay={}", self.surroundings.address, replay.code());
        let (score, language) = (replay.outcome().score, self.language());
        let daily = self.store.save().daily;
        let line = match replay.header.day {
            Some(day) if day == daily.day => {
                language.fill(Text::DailyResult, &[&iso_date(day), &score, &daily.streak])
            }
            _ => language.fill(Text::Challenge, &[&score]),
        };
        (link.len() <= MAX_LINK_CHARS).then(|| format!("{line}\n{link}"))
    }

    pub(super) fn begin_sharing(&mut self) {
        self.share(if self.surroundings.share_sheet { Request::Send } else { Request::Copy });
    }

    pub(super) fn share(&mut self, how: fn(String) -> Request) {
        self.requests.extend(self.message().map(how));
    }

    pub(super) fn save_replay(&mut self) {
        if let Some(code) = self.replay.code() {
            self.requests
                .push(Request::Download { name: "space-escape-replay.txt", text: code.to_owned() });
        }
    }

    pub(super) fn export(&mut self) {
        self.requests.push(Request::Download {
            name: "space-escape-save.txt",
            text: self.store.save().to_text(),
        });
    }

    fn import(&mut self, bytes: &[u8]) {
        match Save::from_bytes(bytes) {
            (save, None) if replays_bear_out_scores(&save) => {
                self.change_save(&mut |own| own.merge(save.clone()));
                self.tell(Text::Imported);
            }
            (_, None) => self.tell(Text::SaveAltered),
            (_, Some(Fault::NotASave)) => self.tell(Text::NotASave),
            (_, Some(Fault::Newer)) => self.tell(Text::SaveNewer),
            (_, Some(Fault::CutOff)) => self.tell(Text::SaveCutOff),
            (_, Some(Fault::Damaged { line })) => {
                self.tell_words(self.language().fill(Text::SaveDamaged, &[&line]))
            }
        }
    }
}

fn replays_bear_out_scores(save: &Save) -> bool {
    let mut with_replays = save.runs(Mode::Classic).iter().filter(|run| !run.replay.is_empty());
    with_replays.all(|run| {
        Replay::parse(&run.replay).is_ok_and(|replay| replay.outcome().score == run.figures.score)
    })
}
