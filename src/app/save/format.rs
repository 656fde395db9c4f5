//! A save as lines of text, the same in storage and in an exported file. See `docs/saves.md`.

use super::{Daily, Figures, Progress, Record, Save, Setting};
use crate::app::Mode;
use crate::app::controls::{Binding, Control};
use std::fmt::Write;

const HEADING: &str = "space-escape-save";
const VERSION: u32 = 1;
/// More than any line has, so that a line of millions is refused without being gathered.
const MOST_WORDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotASave,
    Newer,
    CutOff,
    Damaged { line: u32 },
}

type Fields<'a> = [(&'static str, &'a mut u32)];

impl Figures {
    fn fields(&mut self) -> [(&'static str, &mut u32); 9] {
        [
            ("score", &mut self.score),
            ("ticks", &mut self.ticks),
            ("kills", &mut self.kills),
            ("seed", &mut self.seed),
            ("day", &mut self.day),
            ("speed", &mut self.speed),
            ("difficulty", &mut self.difficulty),
            ("chain", &mut self.chain),
            ("height", &mut self.height),
        ]
    }
}

impl Daily {
    fn fields(&mut self) -> [(&'static str, &mut u32); 3] {
        [("day", &mut self.day), ("best", &mut self.best), ("streak", &mut self.streak)]
    }
}

impl Progress {
    fn fields(&mut self) -> [(&'static str, &mut u32); 2] {
        [("reached", &mut self.reached), ("taught", &mut self.taught)]
    }
}

impl Save {
    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADING} {VERSION}");
        for setting in Setting::all() {
            if let Some(value) = self.settings.chosen(setting) {
                let _ = write!(text, "\nsetting {} {}", setting.name(), u32::from(value));
            }
        }
        for control in Control::ALL {
            if let Some(key) = self.bindings.changed(control) {
                let _ = write!(text, "\nkey {} {} {}", control.name(), key.code, key.label);
            }
        }
        write_fields(&mut text, "daily", &{ self.daily }.fields());
        write_fields(&mut text, "progress", &{ self.progress }.fields());
        for mode in Mode::ALL {
            for run in self.runs(mode) {
                write_fields(&mut text, mode.name(), &{ run.figures }.fields());
                if !run.replay.is_empty() {
                    let _ = write!(text, " replay={}", run.replay);
                }
            }
        }
        text + "\nend\n"
    }

    /// Reads a file in whichever encoding an editor has saved it.
    pub fn from_bytes(bytes: &[u8]) -> (Self, Option<Fault>) {
        let (Ok(text) | Err(text)) = wingbeat_text::decode(bytes);
        Self::from_text(&text)
    }

    /// Returns all that could be read, and the first fault if there was one.
    pub fn from_text(text: &str) -> (Self, Option<Fault>) {
        let mut save = Self::default();
        let mut fault = None;
        let (mut begun, mut ended) = (false, false);
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        for (line, content) in (1..).zip(text.split(line_end)) {
            let words = content.split(is_blank).filter(|word| !word.is_empty());
            let words: Vec<&str> = words.take(MOST_WORDS).collect();
            match (begun, words.as_slice()) {
                (_, []) => {}
                (false, [HEADING, version, ..]) => match version.parse() {
                    Ok(VERSION) => begun = true,
                    Ok(2..) => return (save, Some(Fault::Newer)),
                    _ => return (save, Some(Fault::Damaged { line })),
                },
                (false, _) => break,
                (true, ["end"]) => ended = true,
                (true, words) if !ended && save.read_line(words).is_some() => {}
                (true, _) => fault = fault.or(Some(Fault::Damaged { line })),
            }
        }
        match (begun, ended) {
            (false, _) => (save, Some(Fault::NotASave)),
            (true, false) => (save, Some(Fault::CutOff)),
            (true, true) => (save, fault),
        }
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        match words {
            ["setting", name, value] => {
                let setting = Setting::all().find(|setting| setting.name() == *name)?;
                self.settings.choose(setting, value.parse().ok()?)?;
            }
            ["key", name, code, label] => {
                let control = Control::ALL.into_iter().find(|control| control.name() == *name)?;
                self.bindings.set(control, Binding::new(code, label)?);
            }
            ["daily", pairs @ ..] => read_fields(pairs, &mut self.daily.fields())?,
            ["progress", pairs @ ..] => read_fields(pairs, &mut self.progress.fields())?,
            [mode, pairs @ .., last] => {
                let mode = Mode::from_name(mode)?;
                let replay = last.strip_prefix("replay=").filter(|_| mode == Mode::Classic);
                let mut figures = Figures::default();
                read_fields(
                    if replay.is_some() { pairs } else { &words[1..] },
                    &mut figures.fields(),
                )?;
                let run = Record { figures, replay: replay.unwrap_or_default().to_owned() };
                self.add_run(mode, run);
            }
            _ => return None,
        }
        Some(())
    }
}

/// Spaces, and what editors, mail and copying leave unseen between words.
pub fn is_blank(letter: char) -> bool {
    letter <= ' ' || matches!(letter, '\u{a0}' | '\u{200b}' | '\u{feff}')
}

fn write_fields(text: &mut String, kind: &str, fields: &Fields) {
    let _ = write!(text, "\n{kind}");
    for (name, value) in fields {
        let _ = write!(text, " {name}={value}");
    }
}

/// Every field must be there, in its place.
fn read_fields(pairs: &[&str], fields: &mut Fields) -> Option<()> {
    (pairs.len() == fields.len()).then_some(())?;
    for (pair, (name, value)) in pairs.iter().zip(fields) {
        **value = pair.strip_prefix(*name)?.strip_prefix('=')?.parse().ok()?;
    }
    Some(())
}
