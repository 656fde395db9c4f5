//! Text as a save. Each function returns all that could be read, and the first fault.

use super::contents::Save;
use super::fields::{Fields, is_blank};
use super::journal::Journal;
use super::runs::Record;
use super::settings::Setting;
use super::unfinished::Unfinished;
use super::version_1;
use super::write::{HEADING, VERSION};
use crate::app::controls::bindings::Binding;
use crate::app::controls::control::Control;
use crate::app::mode::Mode;

// Far more than the game writes. Past them a line is damage, so that no file is slow to merge.
const MOST_LINES: u32 = 2000;
const MOST_WORDS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotASave,
    Newer,
    CutOff,
    Damaged { line: u32 },
}

/// Reads a file in whichever encoding an editor has saved it.
pub fn from_bytes(bytes: &[u8]) -> (Save, Option<Fault>) {
    let (Ok(text) | Err(text)) = wingbeat_text::decode(bytes);
    from_text(&text)
}

pub fn from_text(text: &str) -> (Save, Option<Fault>) {
    let (mut save, mut fault) = (Save::default(), None);
    let (mut version, mut ended, mut lines) = (0, false, 0);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (line, content) in (1..).zip(text.split(line_end)) {
        let words = words_of(content);
        lines += u32::from(!words.is_empty());
        let damage = Some(Fault::Damaged { line });
        let read = match (version, words.as_slice()) {
            (_, []) => Some(()),
            (0, [HEADING, number, ..]) => match number.parse() {
                Ok(known @ 1..=VERSION) => {
                    version = known;
                    Some(())
                }
                Ok(1..) => return (save, Some(Fault::Newer)),
                _ => return (save, damage),
            },
            (0, _) => break,
            _ if lines > MOST_LINES => return (save, fault.or(damage)),
            (_, ["end"]) => {
                ended = true;
                Some(())
            }
            _ if ended || words.len() > MOST_WORDS => None,
            (1, words) => version_1::migrate(words)
                .and_then(|migrated| read_line(&mut save, &words_of(&migrated))),
            (_, words) => read_line(&mut save, words),
        };
        if read.is_none() {
            fault = fault.or(damage);
        }
    }
    match (version, ended) {
        (0, _) => (save, Some(Fault::NotASave)),
        (_, false) => (save, Some(Fault::CutOff)),
        (_, true) => (save, fault),
    }
}

fn words_of(line: &str) -> Vec<&str> {
    line.split(is_blank).filter(|word| !word.is_empty()).take(MOST_WORDS + 1).collect()
}

/// `None` if the line is of a known kind, and wrong.
fn read_line(save: &mut Save, words: &[&str]) -> Option<()> {
    let name = words.get(1).copied();
    let setting = Setting::all().find(|setting| Some(setting.name()) == name);
    let control = Control::ALL.into_iter().find(|control| Some(control.name()) == name);
    let (opening, fields) = match (words, setting, control) {
        (["setting", _, rest @ ..], Some(setting), _) => {
            let (value, rest) = rest.split_first()?;
            save.choices.settings.choose(setting, value.parse().ok()?)?;
            (2, Fields::parse(rest)?)
        }
        (["key", _, rest @ ..], _, Some(control)) => {
            let mut fields = Fields::parse(rest)?;
            let binding = Binding::new(fields.take("code")?, fields.take("label")?)?;
            save.choices.bindings.set(control, binding);
            (2, fields)
        }
        ([kind @ ("daily" | "climb"), rest @ ..], ..) => {
            let mut fields = Fields::parse(rest)?;
            let daily = if *kind == "daily" { &mut save.daily } else { &mut save.climb };
            fields.take_numbers(&mut daily.numbers())?;
            (1, fields)
        }
        (["journal", rest @ ..], ..) => {
            let mut fields = Fields::parse(rest)?;
            save.journal.merge(Journal::read(&mut fields)?);
            (1, fields)
        }
        (["progress", rest @ ..], ..) => {
            let mut fields = Fields::parse(rest)?;
            save.progress.reached = fields.take_names("reached")?;
            fields.take_numbers(&mut [("taught", &mut save.progress.taught)])?;
            (1, fields)
        }
        (["checkpoint", rest @ ..], ..) => {
            save.choices.unfinished = Some(Unfinished::read(Fields::parse(rest)?)?);
            return Some(());
        }
        _ => {
            match Mode::from_name(words[0]) {
                Some(mode) => save.runs.add(&Record::read(mode, Fields::parse(&words[1..])?)?),
                None => save.choices.unknown.lines.push(words.join(" ")),
            }
            return Some(());
        }
    };
    save.choices.unknown.keep_fields(&words[..opening].join(" "), &fields.unknown());
    Some(())
}
