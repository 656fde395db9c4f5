//! The transition log as the host reads it.

use std::fmt;

use super::Animator;
use super::log::{Log, Record, signals};
use super::visit::Cause;
use crate::condition::{FIRST_LAYER, PREVIOUS, STATECHARTS};
use crate::limits;
use crate::rig::data::Data;
use crate::source::{Exit, Param};

/// A transition that was taken: one of [`Animator::log`].
///
/// It prints with the values that caused it, as `idle -> jump (inputJump=true, isGrounded=true)`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct LogEntry<'a> {
    /// Counts the log's entries from 0, so that a reader can tell which are new.
    pub number: u64,
    /// The animator's time, in whole milliseconds.
    pub ms: u64,
    /// The layer's name.
    pub layer: &'a str,
    /// The state that was left.
    pub from: &'a str,
    /// The state that was entered.
    pub to: &'a str,
    /// Which of the layer's transitions it was, counted from 0, unless it was forced.
    pub transition: Option<usize>,
    rig: &'a Data,
    record: &'a Record,
    values: &'a [f32],
}

impl Animator {
    /// Keeps the last `entries` transitions, up to [`limits::LOG_ENTRIES`], starting afresh.
    /// An animator starts with 0, which costs nothing.
    pub fn set_log_capacity(&mut self, entries: usize) {
        self.log = Log::new(&self.rig.0, entries.min(limits::LOG_ENTRIES));
    }

    /// The last transitions, oldest first.
    ///
    /// ```
    /// # use wingbeat::{Animator, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     params: {"speed": Number(3.5), "grounded": Bool(true)},
    ///     layers: {"legs": (
    ///         states: {"idle": (motion: Nothing), "run": (motion: Nothing)},
    ///         transitions: [(from: "idle", to: "run", when: "speed > 3 && grounded")],
    ///     )},
    /// )"#)?;
    /// let mut hero = Animator::new(&rig);
    /// hero.set_log_capacity(20);
    /// hero.update(0.016);
    /// let lines: Vec<String> = hero.log().map(|entry| entry.to_string()).collect();
    /// assert_eq!(lines, ["idle -> run (speed=3.5, grounded=true)"]);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry<'_>> {
        let (rig, log) = (&*self.rig.0, &self.log);
        let capacity = log.capacity() as u64;
        (log.added.saturating_sub(capacity)..log.added).map(move |number| {
            let slot = (number % capacity) as usize;
            let record = &log.records[slot];
            let layer = &rig.layers[record.layer];
            let (from, to) = (&layer.states[record.from].name, &layer.states[record.to].name);
            let values = &log.values[slot * log.row..];
            LogEntry {
                number,
                ms: record.micros / 1000,
                layer: &layer.name,
                from,
                to,
                transition: record.cause.transition(),
                rig,
                record,
                values,
            }
        })
    }
}

impl fmt::Display for LogEntry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} -> {} (", self.from, self.to)?;
        let layer = &self.rig.layers[self.record.layer];
        let mut separator = "";
        if let Cause::Forced(way) = self.record.cause {
            write!(f, "forced by {}", self.rig.events[layer.forced[way].event])?;
            separator = ", ";
        }
        for (signal, &value) in signals(layer, self.record.cause).zip(self.values) {
            // The layer's own state is named already.
            if signal == FIRST_LAYER + self.record.layer {
                continue;
            } else if STATECHARTS && signal >= PREVIOUS {
                let (name, state) = self.rig.state_read(layer, signal, value);
                write!(f, "{separator}{name}={state}")?;
            } else {
                let (name, kind) = &self.rig.params[signal];
                write!(f, "{separator}{name}={}", Value(*kind, value))?;
            }
            separator = ", ";
        }
        match self.record.cause.transition().and_then(|way| layer.transitions[way].exit) {
            Some(exit) => write!(f, "{separator}{exit})"),
            None if separator.is_empty() => f.write_str("always)"),
            None => f.write_str(")"),
        }
    }
}

impl fmt::Debug for LogEntry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ms, {}: {self}", self.ms, self.layer)
    }
}

/// As the log writes it: `at end`, `at phase 0.75` or `after 500 ms`.
impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::End => f.write_str("at end"),
            Self::Phase(phase) => write!(f, "at phase {}", Value(Param::Number(0.0), phase)),
            Self::Ms(ms) => write!(f, "after {} ms", u64::from(ms)),
        }
    }
}

/// A parameter's value, printed without the standard float formatting, which adds 8 kB to a game.
struct Value(Param, f32);

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(Param::Number(_), number) = *self else {
            return f.write_str(if self.1 == 0.0 { "false" } else { "true" });
        };
        // Three decimals, but more for a small number, which would otherwise read as 0.
        let mut unit: u64 = if number.abs() < 0.01 { 1_000_000 } else { 1000 };
        let scaled = (f64::from(number.abs()) * unit as f64 + 0.5) as u64;
        write!(f, "{}{}", if number < 0.0 { "-" } else { "" }, scaled / unit)?;
        let (mut fraction, mut point) = (scaled % unit, ".");
        while fraction > 0 {
            unit /= 10;
            write!(f, "{point}{}", fraction / unit)?;
            (fraction, point) = (fraction % unit, "");
        }
        Ok(())
    }
}
