//! Reads the script of `wingbeat trace`: on each line a time, and what changes then.

use super::unknown;
use wingbeat::source::Param;
use wingbeat::{Animator, EventId, ParamId, Rig};
use wingbeat_import::{Position, Problem};

pub const EXAMPLE: &str = "\
A script:
  0     velocity.x=4 isGrounded=true   # times are in ms, or in s as 0.5s
  500   inputJump                      # fires a trigger
  900   force damage                   # forces an event
  2000  end                            # otherwise it ends 1 s after the last line";

const MAX_MS: u32 = 3_600_000;
/// How long a script with no `end` runs on, so that its last change can play out.
const RUN_ON_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub enum Change {
    Bool(ParamId, bool),
    Number(ParamId, f32),
    Fire(ParamId),
    Force(EventId),
}

pub struct Script {
    /// In order of time.
    pub changes: Vec<(u32, Change)>,
    pub end_ms: u32,
}

/// What is wrong, and the word at fault.
type Fault<'a> = (String, &'a str);

impl Change {
    pub fn apply(self, animator: &mut Animator) {
        match self {
            Self::Bool(param, value) => animator.set_bool(param, value),
            Self::Number(param, value) => animator.set_number(param, value),
            Self::Fire(trigger) => animator.fire(trigger),
            Self::Force(event) => animator.force(event),
        }
    }
}

impl Script {
    pub fn parse(text: &str, rig: &Rig) -> Result<Self, Problem> {
        let mut reader = Reader { rig, changes: Vec::new(), now: 0, ended: false };
        for (line, whole) in (1..).zip(text.lines()) {
            let code = whole.split('#').next().and_then(|code| code.split("//").next());
            reader.line(code.unwrap_or_default()).map_err(|(message, word)| {
                let offset = word.as_ptr().addr() - whole.as_ptr().addr();
                let column = whole[..offset].chars().count() + 1;
                Problem { message, at: Some(Position { line, column }) }
            })?;
        }
        let end_ms = reader.now + if reader.ended { 0 } else { RUN_ON_MS };
        Ok(Self { changes: reader.changes, end_ms })
    }
}

struct Reader<'r> {
    rig: &'r Rig,
    changes: Vec<(u32, Change)>,
    now: u32,
    ended: bool,
}

impl Reader<'_> {
    fn line<'a>(&mut self, mut rest: &'a str) -> Result<(), Fault<'a>> {
        let Some(time) = next_word(&mut rest) else { return Ok(()) };
        let ms = milliseconds(time).map_err(|message| (message, time))?;
        if self.ended {
            return Err(("this line comes after `end`".into(), time));
        }
        if ms < self.now {
            return Err((
                format!("{ms} ms is earlier than the line before, at {} ms", self.now),
                time,
            ));
        }
        self.now = ms;
        while let Some(name) = next_word(&mut rest) {
            let value = rest.trim_start().strip_prefix('=').map(|after| {
                rest = after;
                next_word(&mut rest).unwrap_or(after)
            });
            let change = match (name, value, self.rig.param(name)) {
                (_, _, Some(param)) => self.set(param, name, value)?,
                ("end", None, _) => {
                    self.ended = true;
                    continue;
                }
                ("force", None, _) => self.force(std::mem::take(&mut rest).trim())?,
                _ if self.rig.event(name).is_some() => {
                    return Err((format!("`{name}` is an event: write `force {name}`"), name));
                }
                _ => {
                    return Err((
                        unknown("parameter", name, self.rig.params().map(|p| p.name)),
                        name,
                    ));
                }
            };
            self.changes.push((ms, change));
        }
        Ok(())
    }

    fn set<'a>(
        &self,
        id: ParamId,
        name: &'a str,
        value: Option<&'a str>,
    ) -> Result<Change, Fault<'a>> {
        let kind = self.rig.params().find(|param| param.id == id).map(|param| param.kind);
        let truth = value.and_then(|value| value.to_lowercase().parse::<bool>().ok());
        let number = value.and_then(|value| value.parse::<f32>().ok()).filter(|n| n.is_finite());
        let (change, wanted) = match kind {
            Some(Param::Bool(_)) => (
                truth.map(|truth| Change::Bool(id, truth)),
                format!("a boolean: write `{name}=true` or `{name}=false`"),
            ),
            Some(Param::Number(_)) => (
                number.map(|number| Change::Number(id, number)),
                format!("a number: write one, as in `{name}=1.5`"),
            ),
            _ => (
                (value.is_none() || truth == Some(true)).then_some(Change::Fire(id)),
                "a trigger: write its name alone".to_owned(),
            ),
        };
        change.ok_or_else(|| (format!("`{name}` is {wanted}"), value.unwrap_or(name)))
    }

    fn force<'a>(&self, name: &'a str) -> Result<Change, Fault<'a>> {
        let known = || self.rig.events().map(|(_, name)| name);
        self.rig
            .event(name)
            .map(Change::Force)
            .ok_or_else(|| (unknown("event", name, known()), name))
    }
}

/// A comma may follow a word. One inside it stays, so that `1,5` is refused and not read as 1.
fn next_word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let text = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    let ends = |(at, c): &(usize, char)| c.is_whitespace() || (*c == '=' && *at > 0);
    let (word, after) =
        text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at));
    *rest = after;
    Some(word.trim_end_matches([',', ':'])).filter(|_| !word.is_empty())
}

fn milliseconds(word: &str) -> Result<u32, String> {
    let (digits, unit) = match (word.strip_suffix("ms"), word.strip_suffix('s')) {
        (Some(digits), _) => (digits, 1.0),
        (None, Some(digits)) => (digits, 1000.0),
        (None, None) => (word, 1.0),
    };
    match digits.parse::<f64>().map(|number| number * unit) {
        Ok(ms) if ms > f64::from(MAX_MS) => Err("a script may last an hour at most".into()),
        Ok(ms) if ms >= 0.0 && (ms - ms.round()).abs() < 1e-6 => Ok(ms.round() as u32),
        _ => Err(
            "a line starts with its time: whole milliseconds as in `500`, or seconds as in `0.5s`"
                .into(),
        ),
    }
}
